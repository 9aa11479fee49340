#pragma once

namespace keyturn::command_line {

/// Makes the standard streams carry UTF-8 and unchanged bytes, as they do on Linux. Call it before they are used.
void prepareStandardStreams();

} // namespace keyturn::command_line
