#include "core/rules/signatures.h"

#include "core/json/strict.h"
#include "core/schema/schema.h"

namespace keyturn {

command::Decide decisionBy(const QString& reviewer, const QString& statement, const Facts& facts) {
    const auto device = facts.deviceKey(claimedKeyId(statement));
    const auto payload = device ? device->key.verify(statement) : std::nullopt;
    if (!device || !payload) {
        return {reviewer, statement, std::nullopt};
    }
    const auto parsed = parseJson(*payload);
    const QJsonValue json = parsed ? *parsed : QJsonValue();
    return {reviewer, statement,
            command::SignedStatement{device->key.id(), readBody<Statement>("statement", json), digestOf(json)}};
}

const command::SignedStatement* ownStatement(const command::Decide& decision, const Facts& facts) {
    const auto device = decision.verified ? facts.deviceKey(decision.verified->keyId) : std::nullopt;
    return decision.verified && device && device->owner == decision.reviewer && !device->revoked ? &*decision.verified
                                                                                                 : nullptr;
}

bool signaturesHold(const Request& request, const Facts& facts) {
    const auto holds = [&](const Decision& approval) {
        if (approval.isSignatureVerified) {
            return approval.digest == request.current.digest();
        }
        const command::Decide again = decisionBy(approval.reviewer, approval.statement, facts);
        // Not by today's schema, which may be stricter than the one that admitted it.
        const auto statement = ownStatement(again, facts) != nullptr
                                   ? wire::decode<Statement>(parseOwnJson(claimedPayload(approval.statement)))
                                   : std::nullopt;
        return statement && statement->decision == DecisionKind::Approve &&
               statement->digest == request.current.digest();
    };
    const QList<Decision> approvals = request.approvals();
    return request.current.intact() && approvals.size() >= request.binding().approvalsNeeded() &&
           std::ranges::all_of(approvals, holds);
}

} // namespace keyturn
