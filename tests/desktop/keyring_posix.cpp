#include "desktop/keyring.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QTest>
#include <csignal>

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

// What gnome-keyring's own prompt would bring about.
void Keyring::unlock() {
    const auto call = [](const QString& interface, const QString& method, const QVariantList& arguments) {
        auto message =
            QDBusMessage::createMethodCall("org.freedesktop.secrets", "/org/freedesktop/secrets", interface, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().call(message).arguments();
    };
    const QVariant session =
        call("org.freedesktop.Secret.Service", "OpenSession", {"plain", QVariant::fromValue(QDBusVariant(""))})
            .value(1);
    QDBusArgument secret;
    secret.beginStructure();
    secret << session.value<QDBusObjectPath>() << QByteArray() << QByteArray("keyring password")
           << QString("text/plain");
    secret.endStructure();
    call("org.gnome.keyring.InternalUnsupportedGuiltRiddenInterface", "UnlockWithMasterPassword",
         {QVariant::fromValue(QDBusObjectPath(loginCollection)), QVariant::fromValue(secret)});
}

void Keyring::setPaused(bool isPaused) {
    ::kill(static_cast<pid_t>(m_daemon.processId()), isPaused ? SIGSTOP : SIGCONT);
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
