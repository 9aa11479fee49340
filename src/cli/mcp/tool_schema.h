#pragma once

#include <QJsonObject>
#include <optional>

/// How an upstream's tool is recognised as the one in the policy.
namespace keyturn::mcp {

/// Holds `shapeDigest` of the upstream's schema, so that a person may narrow the policy's.
inline const QString upstreamPin = "x-upstream-sha256";

/// Equal for schemas that differ only in their prose, or in the order of `required`.
QString shapeDigest(const QJsonObject& schema);

bool isSameTool(const QJsonObject& policySchema, const QJsonObject& upstreamSchema);

/// Why the gateway cannot call this tool of the upstream's, whatever the policy says. None if it can.
std::optional<QString> whyUnsupported(const QJsonObject& upstreamTool);

} // namespace keyturn::mcp
