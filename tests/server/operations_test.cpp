#include "core/identity/invitation.h"
#include "core/json/strict.h"
#include "server/base/private_file.h"
#include "server/driver.h"
#include "server/keys/certificates.h"
#include "support/fake_connector.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <sys/resource.h>

namespace keyturn::test {

class OperationsTest : public QObject {
    Q_OBJECT
    FakeConnector m_connector;
    InstalledServer m_server{m_connector.configuration()};

    QSslCertificate servedCertificate() const {
        QSslSocket socket;
        QSslConfiguration tls = socket.sslConfiguration();
        tls.setCaCertificates(QSslCertificate::fromPath(m_server.access().caPath));
        socket.setSslConfiguration(tls);
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHostEncrypted("127.0.0.1", static_cast<quint16>(QUrl(m_server.access().url).port()));
        return socket.waitForEncrypted() ? socket.peerCertificate() : QSslCertificate();
    }

    void limitFileSize(rlim_t bytes) const {
        const rlimit limit{bytes, RLIM_INFINITY};
        QCOMPARE(prlimit(static_cast<pid_t>(m_server.processId()), RLIMIT_FSIZE, &limit, nullptr), 0);
    }

private slots:
    void initTestCase() {
        m_server.restart(quickPolicy());
        m_server.addPerson("analyst", "finance");
    }

    void healthAndMetricsAreServed() {
        m_server.file(refund(freshInvoice()));
        QCOMPARE(QList({m_server.get({}, "/healthz").status, m_server.get({}, "/readyz").status}), QList({200, 200}));
        QCOMPARE(m_server.get(m_server.access().agentToken, "/metrics").status, 401);
        const QByteArray text = m_server.get(m_server.access().connectorToken, "/metrics").body;
        QVERIFY2(text.contains("\nkeyturn_open_requests{tenant=\"main\",state=\"pending\"} 1\n"), text);
        QVERIFY2(text.contains("\nkeyturn_answer_seconds_count{route=\"POST /v1/requests\",status=\"201\"} 1\n"), text);
    }

    void aConnectorsFailureIsLoggedAndCounted() {
        const auto usual =
            std::exchange(m_connector.preview, [](const auto&) { return FakeConnector::Reply{.status = 401}; });
        m_server.file(refund(freshInvoice()));
        m_connector.preview = usual;
        QVERIFY(
            m_server.log().contains("The connector sandbox of the tenant main failed at preview. HTTP status 401."));
        const QByteArray text = m_server.get(m_server.access().connectorToken, "/metrics").body;
        QVERIFY2(
            text.contains(R"(keyturn_connector_failures_total{tenant="main",connector="sandbox",call="preview"} )"),
            text);
    }

    void theLogIsJsonAndHoldsNoSecret() {
        m_server.waitFor(m_server.approved(refund("INV-4711", "2000.00")), "verified");
        m_server.get("kt_mistyped", "/v1/search?q=Quillfeather");
        const QByteArray log = m_server.log();
        for (const QByteArray& line : log.trimmed().split('\n')) {
            QVERIFY2(parseInstant(parseOwnJson(line)["time"].toString()), line);
        }
        QVERIFY(log.contains("POST /v1/requests/{id}/decisions") && log.contains("unauthenticated"));
        for (const char* secret : {"kt_", "password of", "secret-of", "INV-4711", "Quillfeather"}) {
            QVERIFY2(!log.contains(secret), secret);
        }
    }

    void aStopLetsWhatHasBegunFinish() {
        m_connector.execute = [pays = m_connector.execute](const FakeConnector::Call& call) {
            FakeConnector::Reply reply = pays(call);
            reply.delay = 1s;
            return reply;
        };
        const QJsonValue waitedFor = m_server.file(refund(freshInvoice()));
        const QString route = "GET /v1/requests/{id}\",status=\"200\"} ";
        const auto looks = [&] {
            return QString(m_server.get(m_server.access().connectorToken, "/metrics").body)
                .section(route, 1, 1)
                .section('\n', 0, 0);
        };
        const QString before = looks();
        const PendingCall waiting =
            m_server.begin(m_server.access().agentToken, DemoServer::pathOf(waitedFor, "?wait=300"));
        KEYTURN_EVENTUALLY(looks() != before);
        const qsizetype effects = m_connector.effects.size();
        const QJsonValue request = m_server.approved(refund(freshInvoice()));
        KEYTURN_EVENTUALLY(m_connector.effects.size() > effects);
        m_server.terminate();
        QCOMPARE(waiting.answer().json["state"], "pending");
        QVERIFY(m_server.hasStoppedWell());
        QVERIFY(membersOf(m_server.entries(request), "state").contains("verifying"));
        m_server.restart();
        QCOMPARE(m_server.waitFor(request, "verified")["state"], "verified");
    }

    void aCertificateIsRenewedAndReplacedWithNoRestart() {
        const server::http::TlsIdentity authority{contentOf(m_server.path("ca.pem")),
                                                  contentOf(m_server.path("ca.key"))};
        const auto install = [&](Duration validFor) {
            const auto issued = server::issueCertificate(authority, {"127.0.0.1"}, systemTime() + validFor,
                                                         contentOf(m_server.path("server.key")));
            server::writePrivateFile(m_server.path("server.pem"), issued.certificatePem);
            return QSslCertificate(issued.certificatePem);
        };
        const QSslCertificate replacement = install(60 * 24h);
        KEYTURN_EVENTUALLY(servedCertificate() == replacement);
        install(24h);
        KEYTURN_EVENTUALLY(servedCertificate().expiryDate() > QDateTime::currentDateTime().addDays(300));
    }

    void aFullDiskIsAnErrorAndLosesNothingAcknowledged() {
        limitFileSize(static_cast<rlim_t>(QFileInfo(m_server.path("keyturn.sqlite-wal")).size() + 500'000));
        QJsonArray acknowledged;
        QJsonObject last;
        Answer answer;
        do {
            last = refund(freshInvoice());
            answer = m_server.post(m_server.access().agentToken, "/v1/requests", last);
            acknowledged << answer.json;
        } while (answer.status == 201);
        acknowledged.removeLast();
        QCOMPARE(answer.verdict(), "500 internal");
        QVERIFY(!acknowledged.isEmpty());
        QCOMPARE(m_server.reload(acknowledged.first())["state"], "pending");

        limitFileSize(RLIM_INFINITY);
        QCOMPARE(m_server.post(m_server.access().agentToken, "/v1/requests", last).status, 201);
        m_server.restart();
        for (const auto& request : acknowledged) {
            QCOMPARE(m_server.reload(request)["digest"], request.toObject().value("digest"));
        }
    }

    void itWorksBehindTheGuidesProxyWithAPathPrefix() {
        const QString port = QString::number(freePort());
        const QString url = "https://localhost:" + port + "/keyturn";
        InstalledServer behind({}, url);
        const QByteArray guide = contentOf(KEYTURN_SOURCE_DIR "/docs/operating.md");
        QString block = QString::fromUtf8(guide).section("```nginx\n", 1).section("```", 0, 0);
        block.replace("https://127.0.0.1:8443", behind.access().url)
            .replace("/etc/nginx/keyturn-ca.pem", behind.path("ca.pem"))
            .replace("apps.example.com", "localhost");
        QString temporary;
        for (const QString& kind : QStringList{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"}) {
            temporary += kind + "_temp_path " + kind + ';';
        }
        const QString configuration = QString("daemon off; master_process off; pid pid; events {} http { access_log "
                                              "off; %1 server { listen 127.0.0.1:%2 ssl; "
                                              "ssl_certificate server.pem; ssl_certificate_key server.key; %3 } }")
                                          .arg(temporary, port, block);
        QProcess nginx;
        nginx.start("/usr/sbin/nginx", {"-p", behind.path({}), "-e", "stderr", "-c",
                                        saved(behind.path("nginx.conf"), configuration.toUtf8())});
        const auto stop = qScopeGuard([&nginx] {
            nginx.kill();
            nginx.waitForFinished();
        });
        behind.reachAt(url);
        QVERIFY2(QTest::qWaitFor([&] { return behind.get({}, "/readyz").status == 200; }, 30'000),
                 nginx.readAllStandardError());
        QCOMPARE(Invitation::fromText(behind.firstInvitation()).value().url, url);
        const Reviewer& ops = behind.addPerson("ops", "ops,auditor");
        const QJsonValue request = behind.file(
            proposal("deploy.set_config@v1", {{"service", "a"}, {"setting", "b"}, {"value", QString(2'000'000, 'x')}}));
        const PendingCall waiting =
            behind.begin(behind.access().agentToken, DemoServer::pathOf(request, "?wait=300&state=pending"));
        QCOMPARE(ops.approve(request).status, 200);
        QCOMPARE(waiting.answer().json["state"], "approved");
        QVERIFY(behind.get(ops.token, "/v1/audit/export").body.contains("checkpoint"));
    }
};

KEYTURN_SUITE(OperationsTest, "operations");

} // namespace keyturn::test

#include "operations_test.moc"
