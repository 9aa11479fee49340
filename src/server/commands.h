#pragma once

#include "command_line/command_line.h"

namespace keyturn::server {

/// Runs the command that the arguments name, and gives its exit code. Throws command_line::WrongUsage for wrong usage.
int runCommandLine();

} // namespace keyturn::server
