#include "benchmarks/figures.h"
#include "cli/cli.h"
#include "core/crypto/digest.h"
#include "server/engine/engine.h"
#include "support/suite.h"

namespace keyturn::test {

/// With 100,000 requests, and sign-ins added until the log has a million entries.
class AuditBenchmark : public QObject {
    Q_OBJECT
    static constexpr qint64 entries = 1'000'000;
    DemoServer m_server{quickPolicy(), {"--empty"}, longHistory()};

    double timed(const QString& path) {
        const QString token = m_server.reviewer("auditor").token;
        QElapsedTimer timer;
        timer.start();
        if (m_server.get(token, path).status != 200) {
            qFatal("%s failed.", qPrintable(path));
        }
        return millisecondsOf(timer);
    }

    /// Prints the time and the peak memory of the CLI.
    void measure(const QStringList& arguments, const QString& output) {
        QProcessEnvironment environment;
        environment.insert("KEYTURN_URL", m_server.access().url);
        environment.insert("KEYTURN_CA", m_server.access().caPath);
        environment.insert("KEYTURN_TOKEN", m_server.reviewer("auditor").token);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setStandardOutputFile(m_server.path(output));
        QElapsedTimer timer;
        timer.start();
        program.start(KEYTURN_BIN_DIR "/keyturn-cli", arguments);
        double peak = 0;
        while (!program.waitForFinished(20) && program.state() != QProcess::NotRunning) {
            peak = std::max(peak, memoryOf(program.processId(), "status", "VmHWM"));
        }
        QCOMPARE(program.exitCode(), 0);
        qInfo("%-10s %8.0f ms; peak RSS: CLI %.0f MiB, server %.0f MiB", qPrintable(arguments[0]),
              millisecondsOf(timer), peak, memoryOf(m_server.processId(), "status", "VmHWM"));
    }

private slots:
    void initTestCase() {
        m_server.kill();
        const server::Connectors none;
        server::Engine({m_server.database(), m_server.path("last-commits"), "console"},
                       server::ServerKeys::in(m_server.path("keys.json")), none)
            .run("demo", [](server::Write& write) {
                qInfo("Entries of the requests themselves: %lld", write.state().head.entry);
                while (write.append({.kind = EventKind::SignedIn, .actor = "analyst", .subject = randomHex(21)}) <
                       entries) {
                }
                write.setIndexedEntry(entries);
            });
        m_server.restart();
        m_server.reviewer("auditor");
        // Hashing that password took 64 MiB, which would hide what the export takes.
        saved(QString("/proc/%1/clear_refs").arg(m_server.processId()), "5");
    }

    void exportAndVerify() {
        measure({"keys"}, "public.json");
        measure({"export"}, "log.jsonl");
        measure({"verify", m_server.path("log.jsonl"), "--keys", m_server.path("public.json")}, "verdict");
        qInfo("%s", contentOf(m_server.path("verdict")).trimmed().constData());
    }

    void proofs() {
        report("Checkpoint with a consistency proof", 101,
               [&](int run) { return timed("/v1/audit/checkpoint?size=" + QString::number(1 + (run * 9973))); });
        const auto ids = m_server.sql("SELECT id FROM requests ORDER BY id LIMIT 101");
        report("Receipt with its inclusion proofs", 101,
               [&](int run) { return timed("/v1/requests/" + ids[run][0].toString() + "/receipt"); });
    }

    void insightsAndBacktest() {
        report("Insights", 5,
               [&](int) { return timed("/v1/insights?from=" + formatInstant(systemTime() - 365 * 24h)); });
        measure({"backtest", m_server.path("policy.toml")}, "backtest");
        qInfo("%s", contentOf(m_server.path("backtest")).trimmed().constData());
    }
};

KEYTURN_SUITE(AuditBenchmark, "audit");

} // namespace keyturn::test

#include "audit_benchmark.moc"
