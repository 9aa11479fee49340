#pragma once

#include "client/account/storage.h"

#include <QSettings>

namespace keyturn::desktop {

using client::Storage;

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
