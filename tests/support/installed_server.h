#pragma once

#include "support/demo_server.h"
#include "support/program.h"

namespace keyturn::test {

/// A server as an operator sets one up, with `init` and `serve`. It has an agent and an executor, and its only
/// person, "admin", has not yet enrolled.
class InstalledServer : public DemoServer {
public:
    /// `tables` are added to its configuration. With `publicUrl`, it stands behind a proxy.
    explicit InstalledServer(const QByteArray& tables = {}, const QString& publicUrl = {});

    /// A command of keyturn-server's, on this server's folder.
    Finished console(const QStringList& arguments) const;
    /// Its output. Stops the program if the command fails.
    QString consoleOutput(const QStringList& arguments) const;

    /// While it is stopped: moves its data to a new database. It does nothing unless the test runs under
    /// `with-postgres`.
    void moveIfUnderPostgres();

    const QString& firstInvitation() const { return m_firstInvitation; }
    /// Sets a password and an authenticator, and signs in. `reviewer` then knows them as `name`.
    const Reviewer& enrol(const QString& name, const QString& invitation);
    const Reviewer& addPerson(const QString& name, const QString& roles, const QString& tenant = "main");
    /// Anew, with the next code.
    void signInAgain(const QString& name);
    /// The authenticator's, this many steps from the one with which they enrolled.
    QString codeOf(const QString& name, int steps = 1) const;

    QByteArray authenticatorSecretOf(const QString& name) const { return m_authenticators[name].first; }
    QByteArray log() const { return contentOf(m_logs.filePath("log")); }
    /// With SIGTERM. `hasStoppedWell` waits for the end.
    void terminate() { m_process.terminate(); }
    bool hasStoppedWell();

private:
    void start(const QByteArray& policy) override;

    QTemporaryDir m_logs;
    QString m_firstInvitation;
    QMap<QString, std::pair<QByteArray, qint64>> m_authenticators;
};

quint16 freePort();

} // namespace keyturn::test
