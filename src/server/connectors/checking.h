#pragma once

#include "server/connectors/connector.h"

namespace keyturn::server {

struct CheckFinding {
    QString subject;
    /// None if it is as it should be.
    std::optional<QString> fault;
};

/// Tries a built-in connector's preview and second read with this call. It executes nothing.
QList<CheckFinding> checkBuiltIn(Connector& connector, const ConnectorCall& call, const QStringList& ignoredFields);

CheckFinding checkEvidence(Connector& connector, FetchedSource& source);

} // namespace keyturn::server
