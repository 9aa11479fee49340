#pragma once

#include "core/rules/commands.h"
#include "server/engine/tenant_reader.h"

namespace keyturn::server {

/// Validates a proposal, and holds what it says a gateway saw against that gateway's token. `versioned` is the tool of
/// the request that it revises.
Result<Proposal> readProposalOf(const TenantReader& reader, const QJsonValue& json, const QString& gatewayToken,
                                const Tool* versioned = nullptr);

/// A filing whose parameters today's schema turns down. It may still repeat one that an earlier schema took.
std::optional<command::File> possibleRepeat(const QString& agent, const QJsonValue& json,
                                            const std::optional<QString>& idempotencyKey, const Problem& fault);

} // namespace keyturn::server
