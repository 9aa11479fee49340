#pragma once

namespace keyturn::server {

/// Runs the command that the arguments name, and gives its exit code. Throws std::invalid_argument for wrong usage.
int runCommandLine();

} // namespace keyturn::server
