#pragma once

#include "core/base/problem.h"
#include "core/proposal/blocks.h"

/// The three arguments that a gated tool gains.
namespace keyturn::mcp {

struct GatedArguments {
    /// Without the gateway's own.
    QJsonObject upstream;
    QString reason;
    /// What the agent states, as against what the gateway saw.
    Evidence stated;
};

bool usesGateArguments(const QJsonObject& schema);
QJsonObject withGateArguments(QJsonObject schema);

/// Checks the gateway's arguments and the tool's, with every error at once.
Result<GatedArguments, FieldErrors> readGatedArguments(const QJsonObject& arguments, const QJsonObject& toolSchema,
                                                       Instant now);
FieldErrors argumentErrors(const QJsonObject& arguments, const QJsonObject& toolSchema);

} // namespace keyturn::mcp
