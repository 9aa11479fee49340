#include "core/rules/signatures.h"

#include "core/json/strict.h"

namespace keyturn {

command::Decide decisionBy(const QString& reviewer, const QString& statement, const Facts& facts) {
    const auto device = facts.deviceKey(claimedKeyId(statement));
    const bool isSigned = device && device->key.verify(statement);
    return {reviewer, statement, isSigned ? std::optional(device->key.id()) : std::nullopt};
}

std::optional<QJsonValue> signedPayload(const command::Decide& decision, const Facts& facts) {
    const auto device = decision.signedByKey ? facts.deviceKey(*decision.signedByKey) : std::nullopt;
    if (!device || device->owner != decision.reviewer || device->revoked) {
        return std::nullopt;
    }
    const auto json = parseJson(claimedPayload(decision.statement));
    return json ? *json : QJsonValue();
}

bool signaturesHold(const Request& request, const Facts& facts) {
    const auto holds = [&](const Decision& approval) {
        if (approval.isSignatureVerified) {
            return approval.digest == request.current.digest();
        }
        const auto payload = signedPayload(decisionBy(approval.reviewer, approval.statement, facts), facts);
        const auto statement = payload ? wire::decode<Statement>(*payload) : std::nullopt;
        return statement && statement->decision == DecisionKind::Approve &&
               statement->digest == request.current.digest();
    };
    const QList<Decision> approvals = request.approvals();
    return request.current.intact() && approvals.size() >= request.binding().approvalsNeeded() &&
           std::ranges::all_of(approvals, holds);
}

} // namespace keyturn
