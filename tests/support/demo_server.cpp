#include "support/demo_server.h"

#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/keys/server_keys.h"
#include "server/store/database.h"
#include "server/store/heads.h"
#include "server/store/upgrading.h"
#include "support/postgres.h"

#include <QEventLoop>
#include <QNetworkProxy>
#include <QTest>
#include <filesystem>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace keyturn::test {

QString Answer::verdict() const {
    return (QString::number(status) + ' ' + json["code"].toString()).trimmed();
}

QStringList Answer::pointers() const {
    QStringList found;
    for (const auto& error : json["errors"].toArray()) {
        found << error.toObject().value("pointer").toString();
    }
    found.sort();
    return found;
}

QString Reviewer::statement(const QJsonValue& request, const QString& decision, const QJsonObject& extra) const {
    QJsonObject payload{{"jti", randomHex(8)},         {"iat", epochSeconds(systemTime())},
                        {"request_id", request["id"]}, {"version", request["version"]},
                        {"digest", request["digest"]}, {"decision", decision}};
    for (const QString& member : extra.keys()) {
        payload[member] = extra[member];
    }
    return key.sign(payload);
}

Answer Reviewer::send(const QJsonValue& request, const QString& statement) const {
    return server->post(token, DemoServer::pathOf(request, "/decisions"), {{"statement", statement}});
}

Answer Reviewer::decide(const QJsonValue& request, const QString& decision, const QJsonObject& extra) const {
    return send(request, statement(request, decision, extra));
}

QString Reviewer::challenge(const QJsonValue& request) const {
    const QJsonObject body{{"digest", request["digest"]}, {"password", server->access().passwords[name]}};
    return server->post(token, DemoServer::pathOf(request, "/challenges"), body).json["challenge"].toString();
}

Answer Reviewer::approve(const QJsonValue& request) const {
    if (!request["high_impact"].toBool()) {
        return decide(request, "approve");
    }
    const QJsonValue binding = request["binding"];
    const QString retyped =
        binding["impact"]["payee"].toString(binding["impact"]["target"].toString(binding["tool"].toString()));
    return decide(request, "approve", {{"challenge", challenge(request)}, {"confirmation", retyped}});
}

Answer Reviewer::edit(const QJsonValue& request, const QJsonObject& changes) const {
    QJsonObject params = request["binding"]["params"].toObject();
    for (const QString& param : changes.keys()) {
        params[param] = changes[param];
    }
    return server->post(token, DemoServer::pathOf(request, "/versions"),
                        {{"base_version", request["version"]}, {"params", params}, {"note", "Corrected."}});
}

DemoServer::DemoServer(const QByteArray& policy, QStringList arguments, const QString& original)
    : DemoServer(std::make_shared<QTemporaryDir>()) {
    m_databaseUrl = freshPostgresDatabase();
    m_arguments =
        std::move(arguments) + (m_databaseUrl.isEmpty() ? QStringList() : QStringList{"--database", m_databaseUrl});
    if (!original.isEmpty()) {
        std::filesystem::copy(original.toStdU16String(), m_folder->path().toStdU16String(),
                              std::filesystem::copy_options::recursive);
    }
    DemoServer::start(policy);
}

DemoServer::DemoServer(std::shared_ptr<QTemporaryDir> folder) : m_folder(std::move(folder)) {
    m_network.setProxy(QNetworkProxy::NoProxy);
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
#ifdef Q_OS_LINUX
    // A test that crashes must not leave its server behind.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
}

std::unique_ptr<DemoServer> DemoServer::anotherNode() const {
    std::unique_ptr<DemoServer> node(new DemoServer(m_folder));
    node->m_arguments = m_arguments;
    node->m_databaseUrl = m_databaseUrl;
    node->start({});
    return node;
}

DemoServer::~DemoServer() {
    kill();
}

void DemoServer::kill() {
    m_process.kill();
    m_process.waitForFinished();
    m_network.clearConnectionCache();
}

void DemoServer::restart(const QByteArray& policy) {
    kill();
    start(policy);
}

void DemoServer::start(const QByteArray& policy) {
    QStringList arguments{"demo", "--data", m_folder->path(), "--listen",
                          "127.0.0.1:" + QString::number(QUrl(m_access.url).port(0))};
    if (QFile file(path("policy.toml")); !policy.isEmpty() && file.open(QIODevice::WriteOnly)) {
        file.write(policy);
        arguments << "--policy" << file.fileName();
    }
    QFile::remove(path("demo.json"));
    m_process.start(KEYTURN_BIN_DIR "/keyturn-server", arguments + m_arguments);
    const auto hasAnswer = [this] {
        // Windows may refuse to open a file for a moment after it has been renamed.
        return QFile(path("demo.json")).open(QIODevice::ReadOnly) || m_process.state() == QProcess::NotRunning;
    };
    if (!QTest::qWaitFor(hasAnswer, 3'600'000) || !wire::read(parseOwnJson(contentOf(path("demo.json"))), m_access)) {
        qFatal("The server did not start.");
    }
}

Answer PendingCall::answer() const {
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    if (!reply->isFinished()) {
        loop.exec();
    }
    const QByteArray body = reply->readAll();
    Answer answer{reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), parseOwnJson(body), {}, body};
    for (const auto& [name, value] : reply->rawHeaderPairs()) {
        answer.headers[name.toLower()] = value;
    }
    return answer;
}

QNetworkRequest DemoServer::requestFor(const QString& token, const QString& path,
                                       const QByteArray& idempotencyKey) const {
    QNetworkRequest request(QUrl(m_access.url + path));
    QSslConfiguration tls = request.sslConfiguration();
    tls.setCaCertificates(QSslCertificate::fromPath(m_access.caPath));
    request.setSslConfiguration(tls);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setRawHeader("Authorization", "Bearer " + token.toUtf8());
    if (!idempotencyKey.isEmpty()) {
        request.setRawHeader("Idempotency-Key", idempotencyKey);
    }
    return request;
}

Answer DemoServer::call(const QString& token, const QString& path, const std::optional<QByteArray>& body,
                        const QByteArray& idempotencyKey) {
    const QNetworkRequest request = requestFor(token, path, idempotencyKey);
    PendingCall pending;
    pending.reply.reset(body ? m_network.post(request, *body) : m_network.get(request));
    return pending.answer();
}

Answer DemoServer::remove(const QString& token, const QString& path) {
    PendingCall pending;
    pending.reply.reset(m_network.deleteResource(requestFor(token, path, {})));
    return pending.answer();
}

PendingCall DemoServer::begin(const QString& token, const QString& path, const std::optional<QJsonObject>& body) const {
    const QNetworkRequest request = requestFor(token, path, {});
    // One manager would queue all but six calls.
    PendingCall pending{std::make_unique<QNetworkAccessManager>(), {}};
    pending.network->setProxy(QNetworkProxy::NoProxy);
    pending.reply.reset(body ? pending.network->post(request, canonicalJson(*body)) : pending.network->get(request));
    return pending;
}

Answer DemoServer::post(const QString& token, const QString& path, const QJsonObject& body,
                        const QByteArray& idempotencyKey) {
    return call(token, path, canonicalJson(body), idempotencyKey);
}

QJsonValue DemoServer::waitFor(const QJsonValue& request, const QString& state) {
    QJsonValue latest = reload(request);
    for (const QDeadlineTimer deadline(60s);
         latest["state"] != state && latest["id"].isString() && !deadline.hasExpired();) {
        latest = get(m_access.executorToken, pathOf(request, "?wait=5&state=" + latest["state"].toString())).json;
    }
    return latest;
}

const Reviewer& DemoServer::reviewer(const QString& name) {
    if (!m_reviewers.contains(name)) {
        const SigningKey key = SigningKey::generate();
        const Answer answer =
            post({}, "/v1/sign-in", wire::object(SignInBody{name, m_access.passwords[name], key.publicKey().jwk()}));
        m_reviewers.emplace(name, Reviewer{this, name, answer.json["token"].toString(), key});
    }
    return m_reviewers.at(name);
}

QJsonValue DemoServer::approved(const QJsonObject& proposal, const QStringList& approvers) {
    QJsonValue request = file(proposal);
    for (const QString& name : approvers) {
        request = request["id"].isString() ? reviewer(name).approve(request).json : request;
    }
    if (request["state"] != "approved") {
        qFatal("It was not approved: %s", canonicalJson(request).constData());
    }
    return request;
}

QJsonArray DemoServer::ledger() {
    const Answer answer = get(m_access.connectorToken, "/sandbox/ledger");
    if (answer.status != 200) {
        qFatal("The ledger cannot be read, and must not pass for an empty one.");
    }
    return answer.json["items"].toArray();
}

QList<QVariantList> DemoServer::sql(const QString& statement, const QVariantList& values) const {
    return server::Database(database()).query(statement, values);
}

void DemoServer::sqlWithKeys(const QString& statement, const QVariantList& values) const {
    const server::StateKey key(server::ServerKeys::in(path("keys.json")).secrets.key());
    server::Database connection(database());
    server::Transaction transaction(connection, server::Transaction::Mode::Write);
    connection.query(statement, values);
    for (const QString& tenant : server::store::revisions(connection).keys()) {
        server::store::signAllRows({connection, tenant, key});
    }
    transaction.commit();
}

QJsonArray DemoServer::entries(const QJsonValue& request) const {
    QJsonArray found;
    for (const QVariantList& row : sql("SELECT body FROM entries ORDER BY number")) {
        const QJsonValue entry = parseOwnJson(row[0].toByteArray());
        if (request.isNull() || entry["request_id"] == request["id"]) {
            found.append(entry);
        }
    }
    return found;
}

} // namespace keyturn::test
