#pragma once

#include "cli/printer.h"

namespace keyturn::cli {

/// Checks an audit export or a receipt against the saved answer of /v1/keys, with no server.
ExitCode verify(const QString& path, const QString& keysPath, Printer& printer);

} // namespace keyturn::cli
