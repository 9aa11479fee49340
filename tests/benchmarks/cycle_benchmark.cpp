#include "benchmarks/figures.h"
#include "benchmarks/load.h"
#include "support/suite.h"

#include <thread>

namespace keyturn::test {

/// On an empty store, with durable commits. Under `with-postgres` the store is that.
class CycleBenchmark : public QObject {
    Q_OBJECT
    static constexpr int atOnce = 16;
    std::unique_ptr<DemoServer> m_server;

    std::vector<Line> connect() const {
        std::vector<Line> lines;
        std::generate_n(std::back_inserter(lines), atOnce, [this] { return Line(m_server->access()); });
        return lines;
    }

    static void inParallel(std::vector<Line>& lines, int count, const std::function<void(Line&)>& step) {
        std::atomic<int> left = count;
        std::vector<std::jthread> threads;
        for (Line& line : lines) {
            threads.emplace_back([&] {
                while (left-- > 0) {
                    step(line);
                }
            });
        }
    }

    void measure(const char* name, int count, const std::function<void(Line&)>& cycle) const {
        std::vector<Line> lines = connect();
        inParallel(lines, count / 10, cycle);

        if (qEnvironmentVariableIsSet("KEYTURN_TEST_POSTGRES")) {
            // Autovacuum would take a minute to replace the plans that were made for empty tables.
            m_server->sql("ANALYZE");
        }
        const auto cpu = [this] {
            return std::pair(cpuMillisecondsOf(m_server->processId()),
                             cpuMillisecondsOf(QCoreApplication::applicationPid()));
        };
        const auto before = cpu();
        QElapsedTimer timer;
        timer.start();
        inParallel(lines, count, cycle);
        qInfo("%-20s %6.0f cycles/s; CPU a cycle: server %.3f ms, generator %.3f ms", name,
              count * 1000 / millisecondsOf(timer), (cpu().first - before.first) / count,
              (cpu().second - before.second) / count);
    }

    /// KEYTURN_PEER is a command to run in turn with each round, for comparing under the same conditions.
    void measureInTurns(const char* name, const std::function<void(Line&)>& cycle) const {
        for (int round = 0; round < 3; ++round) {
            measure(name, 3000, cycle);
            if (const QString peer = qEnvironmentVariable("KEYTURN_PEER"); !peer.isEmpty()) {
                QCOMPARE(QProcess::execute("sh", {"-c", peer}), 0);
            }
        }
    }

    /// Gives its port.
    static QString start(QProcess& connector, const QStringList& arguments) {
        connector.start(KEYTURN_BIN_DIR "/lean_connector", arguments);
        connector.waitForReadyRead();
        return QString::fromLatin1(connector.readLine().trimmed());
    }

    void measureLatency(Load& load) const {
        Line line(m_server->access());
        Line waiter(m_server->access());
        report("Decision sent to the waiting agent's answer", 500, [&](int) {
            const Load::Filed filed = load.file(line);
            waiter.send(Line::request(m_server->access().agentToken, filed.path("?wait=30&state=pending")));
            // Time for the wait to be parked.
            std::this_thread::sleep_for(5ms);
            QElapsedTimer timer;
            timer.start();
            const std::jthread reviewer([&] { load.approve(line, filed); });
            return waiter.receive().body.contains(R"("state":"approved")") ? millisecondsOf(timer) : HUGE_VAL;
        });
        report("One cycle", 200, [&](int) { return millisecondsFor([&] { load.cycle(line); }); });
    }

private slots:
    void init() { m_server = std::make_unique<DemoServer>(Load::policy()); }

    void cycles() {
        Load load(*m_server);
        measureInTurns("Executor", [&](Line& line) { load.cycle(line); });
    }

    void cyclesForOnePayee() {
        Load load(*m_server, 1);
        measure("Executor, one payee", 1000, [&](Line& line) { load.cycle(line); });
    }

    void cyclesThroughConnector() {
        QProcess connector;
        m_server = std::make_unique<DemoServer>(
            Load::policy(), QStringList{"--empty", "--connector", "sandbox=http://127.0.0.1:" + start(connector, {})});
        Load load(*m_server);
        measureInTurns("Connector", [&](Line& line) { load.cycleThroughConnector(line); });
        m_server->kill();
        connector.closeWriteChannel();
        connector.waitForFinished();
    }

    void cyclesThroughHttpsConnector() {
        QProcess connector;
        const auto certified = std::move(m_server);
        const QString port = start(connector, {certified->path("server.pem"), certified->path("server.key")});
        // The demo trusts only the system's CAs for a connector of the user's.
        qputenv("SSL_CERT_FILE", certified->access().caPath.toUtf8());
        m_server = std::make_unique<DemoServer>(
            Load::policy(), QStringList{"--empty", "--connector", "sandbox=https://127.0.0.1:" + port});
        Load load(*m_server);
        measureInTurns("Connector, HTTPS", [&](Line& line) { load.cycleThroughConnector(line); });
        m_server->kill();
        connector.closeWriteChannel();
        connector.waitForFinished();
    }

    void latency() {
        Load load(*m_server);
        measureLatency(load);
        qInfo("While %d cycles run at once:", atOnce);
        std::atomic<bool> isDone = false;
        const std::jthread others([&] {
            std::vector<Line> lines = connect();
            inParallel(lines, atOnce, [&](Line& line) {
                while (!isDone) {
                    load.cycle(line);
                }
            });
        });
        measureLatency(load);
        isDone = true;
    }

    void longPolls() {
        Load load(*m_server, 1000000);
        Line line(m_server->access());
        std::vector<Load::Filed> open(5000);
        std::ranges::generate(open, [&] { return load.file(line); });
        qInfo("With %zu requests open:", open.size());
        measureLatency(load);
        std::vector<std::pair<Load::Filed, Line>> waiting;
        for (const Load::Filed& filed : open) {
            waiting.emplace_back(filed, m_server->access())
                .second.send(Line::request(m_server->access().agentToken, filed.path("?wait=300&state=pending")));
        }
        qInfo("With %zu agents waiting: RSS %.0f MiB", waiting.size(),
              memoryOf(m_server->processId(), "status", "VmRSS"));
        measureLatency(load);
        for (auto& [filed, waiter] : waiting) {
            load.approve(line, filed);
            QVERIFY(waiter.receive().body.contains(R"("state":"approved")"));
        }
    }
};

KEYTURN_SUITE(CycleBenchmark, "cycle");

} // namespace keyturn::test

#include "cycle_benchmark.moc"
