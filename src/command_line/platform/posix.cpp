#include "command_line/platform/console.h"

namespace keyturn::command_line {

void prepareStandardStreams() {}

} // namespace keyturn::command_line
