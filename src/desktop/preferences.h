#pragma once

#include <QSettings>

namespace keyturn::desktop {

enum class Storage {
    /// The OS keychain, the settings, and an encrypted cache.
    Lasting,
    /// For the demo, which touches none of these.
    MemoryOnly,
};

/// How the user has set the window up. It holds nothing of any request.
class Preferences {
public:
    explicit Preferences(Storage storage) : m_storage(storage) {}

    QVariant value(const QString& key) const {
        return m_storage == Storage::Lasting ? QSettings().value(key) : m_inMemory.value(key);
    }

    void set(const QString& key, const QVariant& value) {
        m_storage == Storage::Lasting ? QSettings().setValue(key, value) : void(m_inMemory.insert(key, value));
    }

private:
    Storage m_storage;
    QVariantMap m_inMemory;
};

} // namespace keyturn::desktop
