#include "desktop/workstation/idle_lock.h"

#include <QCoreApplication>

namespace keyturn::desktop {
namespace {

const QString idleLimitKey = "idle_lock";
const QString lastInputDraft = "last_input";

} // namespace

IdleLock::IdleLock(client::Session& session, const Preferences& preferences)
    : m_session(session), m_preferences(preferences), m_limit(limitIn(preferences)),
      m_lastInput(parseInstant(session.draft(lastInputDraft)["at"].toString()).value_or(Instant())),
      m_lastSaved(m_lastInput), m_isLocked(hasLapsed()) {
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [this] {
        m_limit = limitIn(m_preferences);
        if (hasLapsed()) {
            lock();
        }
    });
    clock->start(1s);
    QCoreApplication::instance()->installEventFilter(this);
}

Duration IdleLock::limitIn(const Preferences& preferences) {
    return std::clamp<Duration>(parseDuration(preferences.value(idleLimitKey).toString()).value_or(longestIdleTime), 2s,
                                longestIdleTime);
}

void IdleLock::setLimit(Preferences& preferences, Duration limit) {
    preferences.set(idleLimitKey, formatDuration(limit));
}

void IdleLock::markPresent(client::Session& session) {
    session.saveDraft(lastInputDraft, {{"at", formatInstant(systemTime())}});
}

void IdleLock::markAbsent(client::Session& session) {
    session.saveDraft(lastInputDraft, {});
}

void IdleLock::lock() {
    if (!std::exchange(m_isLocked, true)) {
        markAbsent(m_session);
        emit changed();
    }
}

void IdleLock::unlock(const FreshCredentials& credentials, const QObject* owner,
                      const std::function<void(const Problem&)>& refused) {
    m_session.api().unlock(credentials, {owner, [this, refused](const Result<QJsonObject>& answer) {
                                             if (!answer) {
                                                 refused(answer.error());
                                                 return;
                                             }
                                             m_lastInput = systemTime();
                                             m_isLocked = false;
                                             markPresent(m_session);
                                             emit changed();
                                         }});
}

bool IdleLock::eventFilter(QObject*, QEvent* event) {
    if (m_isLocked ||
        !isOneOf(event->type(), QEvent::KeyPress, QEvent::Shortcut, QEvent::MouseButtonPress, QEvent::Wheel)) {
        return false;
    }
    // The key that wakes the computer comes before the timer, and must not count as its user's presence.
    if (hasLapsed()) {
        return true;
    }
    m_lastInput = systemTime();
    if (m_lastInput - m_lastSaved > m_limit / 60) {
        m_lastSaved = m_lastInput;
        markPresent(m_session);
    }
    return false;
}

// Setting the clock back gains nothing.
bool IdleLock::hasLapsed() const {
    const Duration idle = systemTime() - m_lastInput;
    return idle > m_limit || idle < -1min;
}

} // namespace keyturn::desktop
