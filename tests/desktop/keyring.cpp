#include "desktop/keyring.h"

#include <QTest>

namespace keyturn::test {
namespace {

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

QByteArray askSecretService(const QStringList& call) {
    return outputOf("dbus-send", QStringList{"--session", "--print-reply", "--dest=org.freedesktop.secrets"} + call);
}

const QString loginCollection = "/org/freedesktop/secrets/collection/login";

} // namespace

void Keyring::lock() {
    askSecretService(
        {"/org/freedesktop/secrets", "org.freedesktop.Secret.Service.Lock", "array:objpath:" + loginCollection});
}

// With no prompter on the bus, the password can be given only at the start.
void Keyring::unlock() {
    stop();
    start();
}

QByteArrayList Keyring::secrets() {
    QByteArrayList found;
    for (const QByteArray& line : outputOf("secret-tool", {"search", "--all", "server", "Keyturn"}).split('\n')) {
        if (line.startsWith("secret = ")) {
            found << line.mid(9);
        }
    }
    return found;
}

void Keyring::start() {
    m_daemon.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
    m_daemon.write("keyring password");
    m_daemon.closeWriteChannel();
    const auto isUnlocked = [] {
        return askSecretService({loginCollection, "org.freedesktop.DBus.Properties.Get",
                                 "string:org.freedesktop.Secret.Collection", "string:Locked"})
            .contains("false");
    };
    if (!QTest::qWaitFor(isUnlocked, 60'000)) {
        qFatal("gnome-keyring did not start: %s", m_daemon.readAllStandardError().constData());
    }
}

void Keyring::stop() {
    m_daemon.terminate();
    m_daemon.waitForFinished();
}

} // namespace keyturn::test
