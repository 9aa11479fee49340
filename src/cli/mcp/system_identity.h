#pragma once

#include "cli/mcp/channel.h"

namespace keyturn::mcp {

/// The system that a gateway's calls act on, such as staging or production.
struct SystemIdentity {
    /// From `--name`. It may be empty.
    QString name;
    /// Gateways share their open requests only if this is equal.
    QString digest;
    /// A local server's environment lacks any variable that might select a system and is not in the digest.
    ServerLocation location;
};

/// The digest covers the command and the working folder, or the URL. It also covers the name or, with no name, the
/// environment or the headers.
SystemIdentity identifySystem(const QString& name, const ServerLocation& location);

} // namespace keyturn::mcp
