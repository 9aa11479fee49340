#include "cli/cli.h"
#include "server/store/columns.h"
#include "support/relay.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace keyturn::test {

class CommandsTest : public QObject {
    Q_OBJECT
    DemoServer m_server{quickPolicy() + toolTable("manual")};

    QJsonValue fileManual() { return m_server.file(proposal("manual@v1", {{"id", freshInvoice()}})); }

    Finished listWith(const QString& variable, const QString& value) {
        auto environment = agentEnvironment(m_server);
        environment[variable] = value;
        return Program("keyturn-cli", {"list"}, {}, environment).finish();
    }

private slots:
    void helpNamesCommandsSettingsAndExitCodes() {
        const Finished help = Program("keyturn-cli", {"--help"}).finish();
        QCOMPARE(help.exitCode, 0);
        for (const char* word :
             {"submit FILE", "example TOOL", "show ID", "wait ID", "withdraw ID", "KEYTURN_CA", "Exit codes"}) {
            QVERIFY2(help.out.contains(word), word);
        }
    }

    void eachCommandHasHelpWithItsOwnOptions() {
        const QByteArray wait = Program("keyturn-cli", {"wait", "--help"}).finish().out;
        QVERIFY2(wait.contains("Usage: keyturn-cli wait [OPTIONS] ID") && wait.contains("--timeout") &&
                     !wait.contains("--state"),
                 wait);
        const QByteArray add = Program("keyturn-server", {"user", "add", "-h"}).finish().out;
        QVERIFY2(add.contains("Usage: keyturn-server user add") && add.contains("--roles") && !add.contains("--tools"),
                 add);
    }

    void theClientsLinkNoLibraryOfTheServers() {
#ifndef Q_OS_LINUX
        QSKIP("It takes ldd.");
#endif
        for (const char* program : {"keyturn", "keyturn-cli"}) {
            QProcess ldd;
            ldd.start("ldd", {QString(KEYTURN_BIN_DIR "/") + program});
            QVERIFY(ldd.waitForFinished());
            const QByteArray libraries = ldd.readAll();
            QVERIFY2(libraries.contains("libQt6Core"), libraries);
            for (const char* name : {"cjose", "jansson", "toml", "libpq"}) {
                QVERIFY2(!libraries.contains(name), name);
            }
        }
    }

    void outputGoesToTheFileThatIsNamed() {
        const Finished written = cli(m_server, {"keys", "--output", m_server.path("public keys.json")});
        QCOMPARE(written.out, "");
        QCOMPARE(contentOf(m_server.path("public keys.json")), m_server.get({}, "/v1/keys").body);
        const Finished refused = cli(m_server, {"keys", "--output", m_server.path("none/keys.json")});
        QVERIFY2(refused.exitCode == 2 && refused.err.contains("cannot be written"), refused.err);
    }

    void aCommandThatFailsLeavesTheEarlierFile() {
        const QString path = saved(m_server.path("last month.jsonl"), "kept");
        for (const QStringList& command : QList<QStringList>{{"export"}, {"dataset"}, {"receipt", "req_none"}}) {
            const Finished refused = cli(m_server, command + QStringList{"--output", path});
            QVERIFY2(refused.exitCode == 1, refused.err);
            QCOMPARE(contentOf(path), "kept");
        }
    }

    void waitGoesOnThroughAProxys502() {
        const QJsonValue request = fileManual();
        Relay proxy(m_server);
        proxy.fails = [&proxy](const QString&) { return proxy.paths.size() > 1 && proxy.paths.size() <= 4; };
        auto environment = agentEnvironment(m_server);
        environment["KEYTURN_URL"] = proxy.access().url;
        Program waiting("keyturn-cli", {"wait", request["id"].toString()}, {}, environment);
        QTRY_VERIFY_WITH_TIMEOUT(proxy.paths.size() > 4, 60'000);
        m_server.reviewer("ops").decide(request, "reject", {{"note", "No."}});
        QCOMPARE(waiting.finish().exitCode, 4);
    }

    void filesThatPowerShellWroteAreOrdinaryFiles() {
        // As Windows PowerShell's ConvertTo-Json and > leave a text.
        const auto save = [this](const QString& name, QString text) {
            text.replace('\'', "\\u0027").replace('\n', "\r\n");
            return saved(m_server.path(name),
                         QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text));
        };
        const QString now =
            QDateTime::currentDateTimeUtc().toOffsetFromUtc(3600).toString("yyyy-MM-ddTHH:mm:ss.zzz") + "4567+01:00";
        const QJsonObject given =
            with(with(refund(freshInvoice()), "/reason/summary", "Müller's card was charged twice."),
                 "/evidence/items/0/retrieved_at", now);
        const Finished filed =
            cli(m_server, {"submit", save("proposal.json", QJsonDocument(given).toJson()), "--json"});
        QVERIFY2(filed.exitCode == 0, filed.out + filed.err);
        const QJsonValue request = filed.jsonLines()[0];
        QCOMPARE(request["card"]["reason"]["summary"], "Müller's card was charged twice.");

        const QString keys = save("public.json", cli(m_server, {"keys"}).out);
        for (const QStringList& command : {QStringList{"export"}, {"receipt", request["id"].toString()}}) {
            const Finished verified =
                cli(m_server, {"verify", save("file", cliAs(m_server, "auditor", command).out), "--keys", keys});
            QVERIFY2(verified.exitCode == 0, verified.out + verified.err);
        }
        QCOMPARE(listWith("KEYTURN_CA", save("ca.txt", contentOf(m_server.access().caPath))).exitCode, 0);
        QCOMPARE(Program("keyturn-server", {"policy", "check", save("p.toml", "format = 1\n[roles.ops]\n")})
                     .finish()
                     .exitCode,
                 0);
    }

    void aMistakeNamesItsCause_data() {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("approve x") << 2 << "Give a command";
        QTest::newRow("show") << 2 << "show ID";
        QTest::newRow("list pending") << 2 << "Usage";
        QTest::newRow("list --all") << 2 << "all";
        QTest::newRow("list --state done") << 2 << "needs_evidence";
        QTest::newRow("wait x --timeout soon") << 2 << "90s";
        QTest::newRow("withdraw x --validate") << 2 << "--validate does not go with withdraw";
        QTest::newRow("submit none.json") << 2 << "none.json";
        QTest::newRow("submit -") << 2 << "no proposal";
        QTest::newRow("example refund") << 1 << "billing.refund@v2";
        QTest::newRow("show req_none") << 1 << "not_found";
        QTest::newRow("wait req_none") << 1 << "not_found";
        QTest::newRow("withdraw ../sign-out") << 1 << "no such request";
    }

    void aMistakeNamesItsCause() {
        QFETCH(QString, cause);
        const Finished finished = cli(m_server, QString(QTest::currentDataTag()).split(' '));
        QTEST(finished.exitCode, "exitCode");
        QVERIFY2(finished.err.contains(cause.toUtf8()), finished.err);
        QCOMPARE(finished.out, "");
    }

    void aWrongSettingNamesItsCause_data() {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no address") << "KEYTURN_URL" << "" << 2 << "KEYTURN_URL";
        QTest::newRow("no TLS") << "KEYTURN_URL" << QString(m_server.access().url).replace("https", "http") << 2
                                << "https://";
        QTest::newRow("no token") << "KEYTURN_TOKEN" << "" << 2 << "KEYTURN_TOKEN";
        QTest::newRow("wrong token") << "KEYTURN_TOKEN" << "kt_wrong" << 1 << "unauthenticated";
        QTest::newRow("no CA") << "KEYTURN_CA" << "" << 3 << "issuer";
        QTest::newRow("missing CA file") << "KEYTURN_CA" << m_server.path("none.pem") << 2 << "none.pem";
        QTest::newRow("no certificate") << "KEYTURN_CA" << m_server.path("policy.toml") << 2 << "PEM";
    }

    void aWrongSettingNamesItsCause() {
        QFETCH(QString, variable);
        QFETCH(QString, value);
        QFETCH(QString, cause);
        const Finished finished = listWith(variable, value);
        QTEST(finished.exitCode, "exitCode");
        QVERIFY2(finished.err.contains(cause.toUtf8()), finished.err);
    }

    void anotherServersCaIsNotTrustedAndAServerThatIsDownIsNamed() {
        DemoServer other;
        const Finished untrusted = listWith("KEYTURN_CA", other.access().caPath);
        QCOMPARE(untrusted.exitCode, 3);
        QVERIFY(untrusted.err.contains("issuer"));
        other.kill();
        const Finished down = cli(other, {"wait", "req_1"});
        QCOMPARE(down.exitCode, 3);
        QVERIFY(down.err.contains("not running"));
        QCOMPARE(cli(other, {"list", "--json"}).jsonLines().at(0)["code"], "unreachable");
    }

    void showsListsAndWithdraws() {
        const QJsonValue request = m_server.file(with(refund("INV-1"), "/reason/summary", "Tw\x1b[2Jice, für"));
        const QString id = request["id"].toString();
        const Finished shown = cli(m_server, {"show", id});
        QCOMPARE(shown.exitCode, 0);
        for (const char* text :
             {"Refund of 480.00 USD on INV-1 has not run", "amount = \"480.00\"", "Tw⟦U+001B⟧[2Jice, für"}) {
            QVERIFY2(shown.out.contains(text), shown.out);
        }
        QCOMPARE(cli(m_server, {"show", id, "--json"}).jsonLines(), QJsonArray{request});
        QVERIFY(cli(m_server, {"list", "--state", "pending"}).out.contains(id.toUtf8()));

        QCOMPARE(cli(m_server, {"withdraw", id}).exitCode, 0);
        QVERIFY(!cli(m_server, {"list", "--state", "pending"}).out.contains(id.toUtf8()));
        QCOMPARE(cli(m_server, {"--json", "list", "--state", "withdrawn"}).jsonLines().at(0)["id"], id);
    }

    void waitTellsTheEndByItsExitCode_data() {
        QTest::addColumn<QString>("decision");
        QTest::addColumn<QString>("report");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("reported") << "approve" << "succeeded" << 0;
        QTest::newRow("failed") << "approve" << "failed" << 4;
        QTest::newRow("rejected") << "reject" << "" << 4;
        QTest::newRow("needs_evidence") << "request_evidence" << "" << 6;
        QTest::newRow("unknown") << "approve" << "unknown" << 7;
    }

    void waitTellsTheEndByItsExitCode() {
        QFETCH(QString, decision);
        QFETCH(QString, report);
        const QJsonValue request = fileManual();
        Program waiting("keyturn-cli", {"wait", request["id"].toString(), "--json"}, {}, agentEnvironment(m_server));
        m_server.reviewer("ops").decide(request, decision, {{"note", "Seen."}});
        if (!report.isEmpty()) {
            const QString executor = m_server.access().executorToken;
            m_server.post(executor, DemoServer::pathOf(request, "/claim"),
                          {{"tool", "manual"}, {"params", request["binding"]["params"]}});
            m_server.post(executor, DemoServer::pathOf(request, "/outcome"), {{"status", report}});
        }
        const Finished finished = waiting.finish();
        QTEST(finished.exitCode, "exitCode");
        QCOMPARE(finished.jsonLines().at(0)["state"], QTest::currentDataTag());
    }

    void waitGivesUpAtItsTimeout() {
        const Finished finished = cli(m_server, {"wait", fileManual()["id"].toString(), "--timeout", "1"});
        QCOMPARE(finished.exitCode, 5);
        QVERIFY(finished.out.contains("waits for approval"));
    }
};

KEYTURN_SUITE(CommandsTest, "commands");

} // namespace keyturn::test

#include "commands_test.moc"
