#include "client/account/local_state.h"

#include "core/base/time.h"
#include "core/json/strict.h"

namespace keyturn::client {
namespace {

const QString lossName = "loss";

} // namespace

LocalState::LocalState(const QString& path, const QByteArray& key) : m_file(path, key) {
    m_retry.setInterval(3s);
    connect(&m_retry, &QTimer::timeout, this, &LocalState::save);
    const EncryptedFile::Content content = m_file.load();
    m_mayWrite = content.condition != EncryptedFile::Condition::Inaccessible;
    for (auto entry = content.values.cbegin(); entry != content.values.cend(); ++entry) {
        m_values[entry.key()] = parseOwnJson(*entry).toObject();
    }
    if (content.condition == EncryptedFile::Condition::Damaged) {
        m_file.remove();
        m_unsaved = m_values;
    }
    for (const QString& name : content.unreadable) {
        m_unsaved[name] = {};
    }
    if (content.condition == EncryptedFile::Condition::Damaged || !content.unreadable.isEmpty()) {
        setHasLostValues(true);
        save();
    }
}

LocalState::~LocalState() {
    if (m_mayWrite && !isSaved()) {
        m_file.store(m_unsaved);
    }
}

void LocalState::set(const QString& name, const QJsonObject& value) {
    if (m_values.value(name) == value) {
        return;
    }
    if (value.isEmpty()) {
        m_values.remove(name);
    } else {
        m_values[name] = value;
    }
    m_unsaved[name] = value;
    // While writes fail, each attempt may be slow, so only the timer tries.
    if (!m_retry.isActive()) {
        save();
    }
}

bool LocalState::hasLostValues() const {
    return m_values.contains(lossName);
}

void LocalState::setHasLostValues(bool hasLost) {
    set(lossName, hasLost ? QJsonObject{{"lost", true}} : QJsonObject());
    emit problemChanged();
}

void LocalState::save() {
    const bool wasFailing = m_retry.isActive();
    if (m_mayWrite && m_file.store(m_unsaved)) {
        m_unsaved.clear();
        m_retry.stop();
    } else {
        m_retry.start();
    }
    if (wasFailing != m_retry.isActive()) {
        emit problemChanged();
    }
}

} // namespace keyturn::client
