#include "server/intake/proposals.h"

#include "core/json/wire.h"
#include "core/rules/evidence.h"
#include "core/rules/intake.h"

namespace keyturn::server {

Result<Proposal> readProposalOf(const TenantReader& reader, const QJsonValue& json, const QString& gatewayToken,
                                const Tool* versioned) {
    auto proposal = readProposal(json, reader.state().policies, versioned);
    if (!proposal) {
        return proposal;
    }
    const auto gateway = gatewayToken.isEmpty() ? std::nullopt : reader.accountWithToken(TokenDigest(gatewayToken));
    const FieldErrors errors = unvouchedItems(proposal->evidence, proposal->action.tool, gateway, reader.now);
    return errors.isEmpty() ? std::move(proposal) : invalid(errors);
}

std::optional<command::File> possibleRepeat(const QString& agent, const QJsonValue& json,
                                            const std::optional<QString>& idempotencyKey, const Problem& fault) {
    const auto isInParams = [](const FieldError& error) { return error.pointer.startsWith("/action/params"); };
    if (!std::ranges::all_of(fault.errors, isInParams)) {
        return std::nullopt;
    }
    command::File unread{agent, {}, idempotencyKey, {}, fault};
    wire::read(json, unread.proposal);
    unread.proposal.takePrints();
    return unread;
}

} // namespace keyturn::server
