#pragma once

#include <QJsonObject>
#include <QStringList>

/// How an MCP tool's schema becomes a policy's, and is recognised again.
namespace keyturn::mcp {

/// Holds `shapeDigest` of the upstream's schema, so that a person may narrow the policy's.
inline const QString upstreamPin = "x-upstream-sha256";

/// Equal for schemas that differ only in their prose, or in the order of `required`.
QString shapeDigest(const QJsonObject& schema);

bool isSameTool(const QJsonObject& policySchema, const QJsonObject& upstreamSchema);

struct EnforceableSchema {
    QJsonObject schema;
    /// JSON Pointers to what was taken out.
    QStringList dropped;
};

/// A policy admits no keyword that Keyturn would not enforce. The upstream still checks those itself.
EnforceableSchema enforceablePart(const QJsonObject& schema);

} // namespace keyturn::mcp
