#pragma once

#include <QProcessEnvironment>

namespace keyturn::mcp {

/// The system that a gateway's calls act on, such as staging or production.
struct SystemIdentity {
    /// From `--name`. It may be empty.
    QString name;
    /// Gateways share their open requests only if this is equal.
    QString digest;
    /// For the upstream. It lacks any variable that might select a system and is not in the digest.
    QProcessEnvironment environment;
};

/// The digest covers the command, the working folder, and either the name or, with no name, the environment.
SystemIdentity identifySystem(const QString& name, const QStringList& command);

} // namespace keyturn::mcp
