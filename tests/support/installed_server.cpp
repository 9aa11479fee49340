#include "support/installed_server.h"

#include "core/crypto/totp.h"
#include "core/identity/invitation.h"
#include "server/base/private_file.h"
#include "support/postgres.h"

#include <QTcpServer>
#include <QTest>

namespace keyturn::test {

InstalledServer::InstalledServer(const QByteArray& tables, const QString& publicUrl)
    : DemoServer(std::make_shared<QTemporaryDir>()) {
    const QString listen = "127.0.0.1:" + QString::number(freePort());
    m_access = {.url = "https://" + listen, .caPath = path("ca.pem"), .connectorToken = "secret-of-the-connector"};
    m_firstInvitation = consoleOutput(
        {"init", "--url", publicUrl.isEmpty() ? m_access.url : publicUrl, "--listen", listen, "--admin", "admin"});
    server::writePrivateFile(path("secret"), m_access.connectorToken.toUtf8() + '\n');
    saved(path("keyturn.toml"), "metrics_token_file = 'secret'\n" + contentOf(path("keyturn.toml")) + tables);
    m_access.agentToken = consoleOutput({"agent", "add", "agent", "--tools", "*"});
    m_access.executorToken = consoleOutput({"agent", "add", "executor", "--executor", "--tools", "*"});
    m_process.setProcessChannelMode(QProcess::SeparateChannels);
    m_process.setStandardErrorFile(m_logs.filePath("log"), QIODevice::Append);
    InstalledServer::start({});
}

Finished InstalledServer::console(const QStringList& arguments) const {
    return Program("keyturn-server", arguments + QStringList{"--data", path({})}).finish();
}

QString InstalledServer::consoleOutput(const QStringList& arguments) const {
    const Finished finished = console(arguments);
    if (finished.exitCode != 0) {
        qFatal("%s: %s", qPrintable(arguments.join(' ')), finished.err.constData());
    }
    return finished.out.trimmed();
}

void InstalledServer::moveIfUnderPostgres() {
    m_databaseUrl = freshPostgresDatabase();
    if (!m_databaseUrl.isEmpty()) {
        QByteArray configuration = contentOf(path("keyturn.toml"));
        configuration.remove(0, configuration.indexOf("metrics_token_file"));
        saved(path("keyturn.toml"), "database = '" + m_databaseUrl.toUtf8() + "'\n" + configuration);
        consoleOutput({"database", "move"});
    }
}

const Reviewer& InstalledServer::enrol(const QString& name, const QString& invitation) {
    const Invitation read = Invitation::fromText(invitation).value();
    const QString tenant = read.url.contains("/t/") ? read.url.mid(read.url.indexOf("/t/")) : QString();
    const QJsonValue opened = post({}, tenant + "/v1/invitation/open", {{"code", read.code}}).json;
    m_authenticators[name] = {QByteArray::fromHex(opened["totp_secret"].toString().toLatin1()),
                              totp::stepAt(systemTime())};
    m_access.passwords[name] = "the password of " + name;
    const SigningKey key = SigningKey::generate();
    const Answer answer =
        post({}, tenant + "/v1/invitation/accept",
             wire::object(EnrolmentBody{read.code, m_access.passwords[name], codeOf(name, 0), key.publicKey().jwk()}));
    if (answer.status != 200) {
        qFatal("%s could not enrol: %s", qPrintable(name), qPrintable(answer.verdict()));
    }
    return m_reviewers.insert_or_assign(name, Reviewer{this, name, answer.json["token"].toString(), key}).first->second;
}

const Reviewer& InstalledServer::addPerson(const QString& name, const QString& roles, const QString& tenant) {
    return enrol(name, consoleOutput({"user", "add", name, "--roles", roles, "--tenant", tenant}));
}

void InstalledServer::signInAgain(const QString& name) {
    Reviewer& person = m_reviewers.at(name);
    const SignInBody body{name, m_access.passwords[name], person.key.publicKey().jwk(), codeOf(name)};
    person.token = post({}, "/v1/sign-in", wire::object(body)).json["token"].toString();
}

QString InstalledServer::codeOf(const QString& name, int steps) const {
    const auto [secret, first] = m_authenticators[name];
    return totp::codeAt(secret, steps == 0 ? first : std::max(first + steps, totp::stepAt(systemTime())));
}

bool InstalledServer::hasStoppedWell() {
    return QTest::qWaitFor([this] { return m_process.state() == QProcess::NotRunning; }, 60'000) &&
           m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
}

void InstalledServer::start(const QByteArray& policy) {
    if (!policy.isEmpty()) {
        consoleOutput({"policy", "activate", saved(m_logs.filePath("policy.toml"), policy)});
    }
    const qsizetype starts = log().count("Serving");
    m_process.start(KEYTURN_BIN_DIR "/keyturn-server", {"serve", "--data", path({})});
    if (!QTest::qWaitFor([&] { return log().count("Serving") > starts || m_process.state() == QProcess::NotRunning; },
                         60'000) ||
        m_process.state() == QProcess::NotRunning) {
        qFatal("The server did not start: %s", log().constData());
    }
}

quint16 freePort() {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

} // namespace keyturn::test
