#pragma once

namespace keyturn::server {

/// From here on, each message is one JSON object on standard error, and calls that change or fail are logged too.
void logAsJsonLines();

} // namespace keyturn::server
