#pragma once

#include <QJsonObject>
#include <QStringList>

namespace keyturn::mcp {

struct EnforceableSchema {
    QJsonObject schema;
    /// JSON Pointers to the keywords that were left out or loosened.
    QStringList dropped;
};

/// A policy admits only the keywords that Keyturn enforces. This gives a schema of such keywords that accepts every
/// value that `schema` accepts. The upstream still checks the rest itself.
EnforceableSchema enforceablePart(const QJsonObject& schema);

} // namespace keyturn::mcp
