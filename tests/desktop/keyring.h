#pragma once

#include <QProcess>

namespace keyturn::test {

/// A real gnome-keyring on the test's session bus, unlocked. On Windows the Credential Manager, which has no lock.
class Keyring {
public:
    Keyring() { start(); }
    ~Keyring() { stop(); }
    Q_DISABLE_COPY_MOVE(Keyring)

    void lock();
    void unlock();
    /// While it is paused, no call gets an answer, just as while its prompt waits for the password.
    void setPaused(bool isPaused);
    /// Keyturn's entries, as another program of the user's would read them.
    static QByteArrayList secrets();

private:
    void start();
    void stop();

    QProcess m_daemon;
};

} // namespace keyturn::test
