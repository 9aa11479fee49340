#pragma once

namespace keyturn::client {

enum class Storage {
    /// The OS keychain, the settings, and an encrypted cache.
    Lasting,
    /// For the demo, which touches none of these.
    MemoryOnly,
};

} // namespace keyturn::client
