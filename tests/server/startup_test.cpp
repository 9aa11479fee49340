#include "server/base/addresses.h"
#include "server/connectors/http/http_connector.h"
#include "server/driver.h"
#include "server/store/columns.h"
#include "support/program.h"
#include "support/suite.h"

namespace keyturn::test {

class StartupTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    QString fileWith(const QByteArray& content) {
        QFile file(m_folder.filePath("policy.toml"));
        return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() ? file.fileName() : QString();
    }

    static Finished run(const QStringList& arguments) { return Program("keyturn-server", arguments).finish(); }

private slots:
    void policyCheckPassesThePrintedStarter() {
        const Finished checked = run({"policy", "check", fileWith(run({"policy", "starter"}).out)});
        QCOMPARE(checked.exitCode, 0);
        QVERIFY(checked.out.endsWith("warnings: 0\n"));
    }

    void policyCheckReportsByLineAndKey() {
        const Finished failed = run({"policy", "check", fileWith("format = 1\n[agents]\nmax_open = 5\n")});
        QCOMPARE(failed.exitCode, 1);
        QVERIFY(failed.out.contains("policy.toml:3: error: agents.max_open: "));
        const Finished warned = run({"policy", "check", fileWith("format = 1" + toolTable("t", {{"reviewers", ""}}))});
        QCOMPARE(warned.exitCode, 0);
        QVERIFY(warned.out.contains("policy.toml:2: warning: tools.reviewers: t@v1"));
        const Finished absentFile = run({"policy", "check", m_folder.filePath("none.toml")});
        QCOMPARE(absentFile.exitCode, 1);
        QVERIFY(absentFile.out.contains("none.toml"));
    }

    void aBadStartNamesItsCause_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QByteArray>("policy");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        const auto usage = [](const char* name, const QStringList& options, const char* cause) {
            QTest::newRow(name) << options << quickPolicy() << 2 << cause;
        };
        usage("unknown option", {"--port", "1"}, "port");
        usage("no port", {"--listen", "127.0.0.1"}, "127.0.0.1:8443");
        usage("no host", {"--listen", ":0"}, "loopback only");
        usage("connector with no address", {"--connector", "billing"}, "NAME=URL");
        usage("connector with no scheme", {"--connector", "billing=/refunds"}, "HTTPS");
        usage("unknown connector", {"--verify-only", "billing"}, "billing");
        usage("timeout with no unit", {"--connector-timeout", "20"}, "20s");
        QTest::newRow("bad policy") << QStringList() << QByteArray("format = 1\ntier = 2\n") << 1
                                    << "policy.toml:2: error: tier";
        QTest::newRow("policy names no connector")
            << QStringList() << quickPolicy() + toolTable("t", {{"connector", "'bank'"}}) << 1
            << "--connector bank=URL";
    }

    void aBadStartNamesItsCause() {
        QFETCH(QStringList, options);
        QFETCH(QByteArray, policy);
        QFETCH(QString, cause);
        const QStringList usual{"demo",     "--empty",     "--data",   m_folder.filePath("data"),
                                "--listen", "127.0.0.1:0", "--policy", fileWith(policy)};
        const Finished finished = run(usual + options);
        QTEST(finished.exitCode, "exitCode");
        QVERIFY2(finished.err.contains(cause.toUtf8()), finished.err);
        QVERIFY(!QFile::exists(m_folder.filePath("data/demo.json")));
    }

    // Judged as text, so that a broken check sends nothing anywhere.
    void plainHttpIsForLoopbackOnly() {
        const auto isSafe = [](const char* url) { return server::isSafeAddress(QUrl(url)); };
        QVERIFY(isSafe("https://billing.invalid") && isSafe("http://localhost:1") && isSafe("http://[::1]:1"));
        QVERIFY(!isSafe("http://billing.invalid") && !isSafe("http://127.0.0.1.invalid") && !isSafe("ftp://localhost"));
    }

    void aSecondServerANewerDatabaseAndABadPolicyLeaveTheDataAlone() {
        Driver server;
        const QJsonValue request = server.file(refund("INV-1"));
        const QStringList sameFolder{"demo", "--data", server.path("."), "--listen", "127.0.0.1:0"};
        QVERIFY(run(sameFolder).err.contains("in use"));
        QVERIFY(run({"demo", "--data", m_folder.filePath("other"), "--listen", QUrl(server.access().url).authority()})
                    .err.contains("Cannot listen"));

        server.kill();
        QCOMPARE(run(sameFolder + QStringList{"--policy", fileWith("format = 2")}).exitCode, 1);
        server.sql("INSERT INTO migrations (number) VALUES (999)");
        QVERIFY(run(sameFolder).err.contains("newer server"));
        server.sql("DELETE FROM migrations WHERE number = 999");
        server.restart();
        QCOMPARE(server.reload(request), request);
        for (const char* name : {"demo.json", "secrets.json", "server.key", "keys.json", "keyturn.sqlite"}) {
            QCOMPARE(QFile::permissions(server.path(name)) & (QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther),
                     QFile::ReadOwner);
        }
    }

    void aPrivateDemoEndsWithItsInputAndLeavesNothing() {
        const Finished finished = run({"demo", "--private", "--empty", "--listen", "127.0.0.1:0"});
        QCOMPARE(finished.exitCode, 0);
        const QString authority = finished.jsonLines().at(0)["ca"].toString();
        QVERIFY(authority.endsWith("ca.pem"));
        QVERIFY(!QFile::exists(QFileInfo(authority).path()));
    }
};

KEYTURN_SUITE(StartupTest, "startup");

} // namespace keyturn::test

#include "startup_test.moc"
