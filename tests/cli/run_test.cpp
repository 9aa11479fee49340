#include "cli/cli.h"
#include "core/json/canonical.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class RunTest : public QObject {
    Q_OBJECT

    DemoServer m_server{quickPolicy() + toolTable("job", {{"recall_window", "'1s'"}}) +
                        toolTable("careful", {{"errors_mean_not_run", "true"}})};
    QTemporaryDir m_folder;

    QJsonValue fileJob(const QString& tool = "job") {
        return m_server.file(proposal(tool + "@v1", {{"id", freshInvoice()}, {"size", 1}}));
    }

    QString trace() const { return m_folder.filePath("trace"); }

    /// The script gets the path of `trace` as $0.
    std::unique_ptr<Program> start(const QJsonValue& request, const QString& script, const QStringList& options = {}) {
        auto environment = agentEnvironment(m_server);
        environment["KEYTURN_EXECUTOR_TOKEN"] = m_server.access().executorToken;
        return std::make_unique<Program>("keyturn-cli",
                                         QStringList{"run", request["id"].toString()} + options +
                                             QStringList{"--", "sh", "-c", script, trace()},
                                         QByteArray("typed"), environment);
    }

    QJsonValue approvedJob(const QString& tool = "job") { return m_server.reviewer("ops").approve(fileJob(tool)).json; }

private slots:
    void init() { saved(trace(), {}); }

    void ofTwoThatWaitOneRunsTheCommand() {
        const QJsonValue request = fileJob();
        const QString script =
            R"(echo "$KEYTURN_IDEMPOTENCY_KEY $(cat "$KEYTURN_PARAMS_FILE") $(cat) [$KEYTURN_TOKEN$KEYTURN_EXECUTOR_TOKEN]" >>"$0")";
        const auto first = start(request, script);
        const auto second = start(request, script);
        m_server.reviewer("ops").approve(request);
        QList<int> codes{first->finish().exitCode, second->finish().exitCode};
        std::ranges::sort(codes);
        QCOMPARE(codes, (QList{0, 1}));
        QCOMPARE(contentOf(trace()), request["id"].toString().toUtf8() + "-v1 " +
                                         canonicalJson(request["binding"]["params"]) + " typed []\n");
        QCOMPARE(m_server.reload(request)["state"], "reported");
    }

    void theOutcomeSaysOnlyWhatIsKnown_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("state");
        QTest::newRow("success") << "job" << "true" << 0 << "reported";
        QTest::newRow("error") << "job" << "exit 3" << 7 << "unknown";
        QTest::newRow("error that policy vouches for") << "careful" << "exit 3" << 4 << "failed";
        QTest::newRow("killed") << "careful" << "kill -9 $$" << 7 << "unknown";
    }

    void theOutcomeSaysOnlyWhatIsKnown() {
        QFETCH(const QString, tool);
        QFETCH(const QString, script);
        const QJsonValue request = approvedJob(tool);
        QTEST(start(request, script)->finish().exitCode, "exitCode");
        QTEST(m_server.reload(request)["state"].toString(), "state");
    }

    void nothingRunsWithoutAnApprovalThatHolds() {
        const QString script = R"(echo ran >>"$0")";
        const QJsonValue request = fileJob();
        QCOMPARE(start(request, script, {"--timeout", "1s"})->finish().exitCode, 5);
        m_server.reviewer("ops").decide(request, "reject", {{"note", "No."}});
        QCOMPARE(start(request, script)->finish().exitCode, 4);

        const QJsonObject freeze{{"scope", "tool"}, {"name", "careful"}};
        m_server.post(m_server.reviewer("admin").token, "/v1/freeze", freeze);
        const QJsonValue frozen = approvedJob("careful");
        QCOMPARE(start(frozen, script, {"--timeout", "1s"})->finish().exitCode, 5);
        QCOMPARE(contentOf(trace()), "");
        const auto waiting = start(frozen, script);
        m_server.post(m_server.reviewer("admin").token, "/v1/thaw", freeze);
        QCOMPARE(waiting->finish().exitCode, 0);
        QCOMPARE(contentOf(trace()), "ran\n");
    }

    void anEditRunsOnlyACommandThatReadsTheParameters() {
        const Reviewer& ops = m_server.reviewer("ops");
        const QJsonValue request = ops.approve(ops.edit(fileJob("careful"), {{"size", 2}}).json).json;
        const QString script = R"(cat "$KEYTURN_PARAMS_FILE" >>"$0")";
        const Finished refused = start(request, script)->finish();
        QVERIFY2(refused.exitCode == 1 && refused.err.contains("--reads-params"), refused.err);
        QCOMPARE(start(request, script, {"--reads-params"})->finish().exitCode, 0);
        QCOMPARE(contentOf(trace()), canonicalJson(request["binding"]["params"]));
    }

    void aMissingProgramCostsNoApproval() {
        const QJsonValue request = approvedJob();
        auto environment = agentEnvironment(m_server);
        environment["KEYTURN_TOKEN"] = m_server.access().executorToken;
        QCOMPARE(Program("keyturn-cli", {"run", request["id"].toString(), "--", "./none"}, {}, environment)
                     .finish()
                     .exitCode,
                 2);
        QCOMPARE(
            Program("keyturn-cli", {"run", request["id"].toString(), "--", "true"}, {}, environment).finish().exitCode,
            0);
    }
};

KEYTURN_SUITE(RunTest, "run");

} // namespace keyturn::test

#include "run_test.moc"
