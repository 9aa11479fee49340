#include "cli/cli.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "support/suite.h"

#include <windows.h>

namespace keyturn::test {

class WindowsTest : public QObject {
    Q_OBJECT

    DemoServer m_server{quickPolicy() + toolTable("job")};
    QTemporaryDir m_folder{QDir::tempPath() + "/Büro 財務 (1)-XXXXXX"};

    QMap<QString, QString> environment() const {
        auto variables = agentEnvironment(m_server);
        variables["KEYTURN_EXECUTOR_TOKEN"] = m_server.access().executorToken;
        variables["PATH"] = QDir::toNativeSeparators(m_folder.path() + ';' + QCoreApplication::applicationDirPath()) +
                            ';' + qEnvironmentVariable("PATH");
        return variables;
    }

    Finished runApproved(const QStringList& command) {
        const QJsonValue request = m_server.approved(proposal("job@v1", {{"id", freshInvoice()}}), {"ops"});
        return Program("keyturn-cli", QStringList{"run", request["id"].toString(), "--json", "--"} + command, {},
                       environment())
            .finish();
    }

private slots:
    // As npm installs npx: a shell script with the bare name, and a batch file beside it.
    void initTestCase() {
        saved(m_folder.filePath("tool"), "#!/bin/sh\n");
        saved(m_folder.filePath("tool.cmd"), "@echo off\r\necho_tool.exe %*\r\n");
    }

    void argumentsArriveAsTheyWere_data() {
        QTest::addColumn<QString>("program");
        QTest::newRow("a program") << "echo_tool";
        QTest::newRow("a batch file on the PATH") << "tool";
        QTest::newRow("a batch file by its path") << m_folder.filePath("tool");
    }

    void argumentsArriveAsTheyWere() {
        QFETCH(const QString, program);
        const QStringList arguments{"-y",
                                    "two words",
                                    "",
                                    "a&echo b",
                                    "x|y>z^",
                                    "p%40ss %PATH% !PATH!",
                                    R"(C:\My files\)",
                                    R"({"a": "b & c"})",
                                    "Müller 東京",
                                    "*"};
        const Finished run = runApproved(QStringList{program} + arguments);
        QVERIFY2(run.exitCode == 0, run.out + run.err);
        QCOMPARE(canonicalJson(run.jsonLines()[0].toObject()["arguments"]),
                 canonicalJson(QJsonArray::fromStringList(arguments)));
    }

    void aBatchFileIsNotGivenALineBreak() {
        const Finished run = runApproved({"tool", "one\necho two"});
        QVERIFY2(run.exitCode == 4 && run.out.contains("line break"), run.out + run.err);
    }

    void pathsAndTextBeyondTheCodePageGoInAndOutUnchanged() {
        const QString summary = "Für Müller, 東京";
        const QString path = saved(m_folder.filePath("提案.json"),
                                   canonicalJson(with(refund(freshInvoice()), "/reason/summary", summary)));
        const Finished filed = cli(m_server, {"submit", path, "--json"});
        QVERIFY2(filed.exitCode == 0, filed.err);
        const Finished shown = cli(m_server, {"show", filed.jsonLines()[0].toObject()["id"].toString(), "--json"});
        QVERIFY2(shown.out.contains(summary.toUtf8()) && !shown.out.contains('\r'), shown.out);

        const QByteArray report = cliAs(m_server, "auditor", {"report"}).out;
        QVERIFY2(report.endsWith("\r\n") && !report.contains("\r\r"), report);
        QCOMPARE(cliAs(m_server, "auditor", {"report", "--output", m_folder.filePath("報告.csv")}).exitCode, 0);
        QCOMPARE(contentOf(m_folder.filePath("報告.csv")), report);
    }

    void theGatewayRunsAnApprovedCallThroughABatchFileAndLeavesNoProcess() {
        auto variables = environment();
        variables["KEEP_RUNNING"] = "1";
        const Finished draft = Program("keyturn-cli", {"mcp-policy", "--", "tool"}, {}, variables).finish();
        QVERIFY2(draft.exitCode == 0, draft.err);
        m_server.restart(quickPolicy() + draft.out.mid(draft.out.indexOf("[[tools]]")));

        QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
        for (const auto& [name, value] : variables.asKeyValueRange()) {
            all.insert(name, value);
        }
        QProcess gateway;
        gateway.setProcessEnvironment(all);
        gateway.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        gateway.start(KEYTURN_BIN_DIR "/keyturn-cli", {"mcp", "--", "tool"});
        gateway.write(
            R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{}}})"
            "\r\n");
        QTRY_VERIFY_WITH_TIMEOUT(gateway.canReadLine(), 60'000);
        gateway.readLine();
        gateway.write(
            R"({"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"echo","arguments":{"text":"東京","keyturn_reason":"Asked for."}}})"
            "\r\n");
        const auto pending = [this] {
            return m_server.get(m_server.access().agentToken, "/v1/search?state=pending&tool=echo").json["items"][0];
        };
        QVERIFY2(QTest::qWaitFor([&] { return pending().isObject(); }, 60'000), gateway.readAll());
        for (const char* name : {"ops", "ops2"}) {
            const Answer decided = m_server.reviewer(name).approve(m_server.reload(pending()));
            QVERIFY2(decided.status == 200, decided.body);
        }
        QTRY_VERIFY_WITH_TIMEOUT(gateway.canReadLine(), 120'000);
        const QStringList answer =
            parseOwnJson(gateway.readLine())["result"]["content"][0]["text"].toString().split(' ');
        QVERIFY2(answer.value(1) == "東京", qPrintable(answer.join(' ')));

        const HANDLE upstream = OpenProcess(SYNCHRONIZE, FALSE, answer[0].toUInt());
        QVERIFY(upstream != nullptr);
        gateway.closeWriteChannel();
        QVERIFY(gateway.waitForFinished(60'000));
        QCOMPARE(gateway.exitCode(), 0);
        QCOMPARE(WaitForSingleObject(upstream, 60'000), WAIT_OBJECT_0);
    }
};

KEYTURN_SUITE(WindowsTest, "windows");

} // namespace keyturn::test

#include "windows_test.moc"
