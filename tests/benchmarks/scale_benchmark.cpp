#include "benchmarks/figures.h"
#include "benchmarks/load.h"
#include "server/store/database.h"
#include "support/fake_connector.h"
#include "support/installed_server.h"
#include "support/large_proposals.h"
#include "support/suite.h"

namespace keyturn::test {

/// How cost grows with history, and with the size of a proposal.
class ScaleBenchmark : public QObject {
    Q_OBJECT

    static void measureLookups(DemoServer& server, const QByteArray& payment) {
        qInfo("Requests: %lld", server.sql("SELECT COUNT(*) FROM requests")[0][0].toLongLong());
        Load load(server);
        const QString analyst = server.reviewer("analyst").token;
        Line line(server.access());
        const auto timed = [&](const QByteArray& path) {
            return millisecondsFor([&] { QCOMPARE(line.call(analyst, path).status, 200); });
        };
        QList<Load::Filed> filed;
        report("Filing", 300, [&](int) { return millisecondsFor([&] { filed << load.file(line); }); });
        report("Inbox: the first 100 pending", 51, [&](int) { return timed("/v1/requests?state=pending"); });
        report("Inbox: a desktop's first page of changes", 51, [&](int) { return timed("/v1/changes"); });
        report("A payment with its related requests", 301, [&](int) { return timed(payment); });
        for (const Load::Filed& request : filed) {
            line.call(server.access().agentToken, request.path("/withdraw"), "{}");
        }
    }

private slots:
    void history() {
        DemoServer server(Load::policy(), {"--empty"}, longHistory());
        const QString payee = server
                                  .sql("SELECT subject FROM subjects WHERE subject LIKE 'payee%' "
                                       "GROUP BY subject ORDER BY COUNT(*) DESC")[0][0]
                                  .toString();
        const QByteArray path =
            DemoServer::pathOf(server.file(payment(freshInvoice(), payee.mid(6).toUpper()))).toLatin1();
        measureLookups(server, path);
        server.kill();

        DemoServer million(Load::policy(), {"--empty"}, millionRequests());
        const QByteArray samePayee =
            DemoServer::pathOf(million.file(payment(freshInvoice(), payee.mid(6).toUpper()))).toLatin1();

        report("Start to ready, with 10,000 open", 5, [&](int) {
            million.kill();
            return millisecondsFor([&] {
                million.restart();
                QCOMPARE(million.get({}, "/readyz").status, 200);
            });
        });
        QTest::qWait(5000);
        qInfo("Idle: RSS %.0f MiB", memoryOf(million.processId(), "status", "VmRSS"));
        measureLookups(million, samePayee);
    }

    void manyReviewers() {
        FakeConnector connector;
        InstalledServer server(connector.configuration());
        server.restart(Load::policy());
        for (int count = 0; count < 400; ++count) {
            server.consoleOutput({"user", "add", "reviewer" + QString::number(count), "--roles", "finance"});
        }
        report("A dual filing with 400 reviewers and no owner", 21, [&](int) {
            return millisecondsFor([&] {
                QCOMPARE(server.post(server.access().agentToken, "/v1/requests", payment(freshInvoice())).status, 403);
            });
        });
    }

    void changesOfPolicy() {
        FakeConnector connector;
        InstalledServer server(connector.configuration());
        QByteArray policy = Load::policy();
        for (int count = 0; count < 1000; ++count) {
            policy += toolTable("tool" + QByteArray::number(count), {{"reviewers", "['finance']"}});
        }
        server.restart(policy);
        server.addPerson("analyst", "finance");
        Load load(server);
        Line line(server.access());
        for (int count = 0; count < 3000; ++count) {
            load.file(line);
        }
        const auto printMemory = [&](const char* when) {
            qInfo("%s: RSS %.0f MiB", when, memoryOf(server.processId(), "status", "VmRSS"));
        };
        printMemory("1,000 tools and 3,000 open requests");
        for (const int round : {1, 2}) {
            report("A cycle just after a change of policy", 10, [&](int) {
                server.consoleOutput({"policy", "activate", saved(server.path("new.toml"), policy += "# More.\n")});
                return millisecondsFor([&] { load.cycle(line); });
            });
            printMemory(round == 1 ? "After ten changes" : "After twenty");
        }
    }

    void requestsOnTheSameRecords() {
        DemoServer server(quickPolicy() + toolTable("own"));
        QJsonArray records;
        for (int count = 0; count < 10'000; ++count) {
            records.append("SKU-" + QString::number(count));
        }
        for (int count = 1; count <= 24; ++count) {
            const double taken = millisecondsFor([&] { server.file(proposal("own@v1", {{"records", records}})); });
            if (count % 12 == 0) {
                qInfo("Request %d on the same 10,000 records: %.0f ms, peak RSS %.0f MiB", count, taken,
                      memoryOf(server.processId(), "status", "VmHWM"));
            }
        }
    }

    void proposals() {
        DemoServer server(quickPolicy() + toolTable("own"));
        for (const QString& name : largeProposals(1).keys()) {
            QString figures;
            for (const double share : {0.25, 1.0}) {
                server.restart();
                Line line(server.access());
                const QByteArray body = largeProposals(share)[name];
                const double before = memoryOf(server.processId(), "status", "VmHWM");
                const double taken = millisecondsFor(
                    [&] { QCOMPARE(line.call(server.access().agentToken, "/v1/requests", body).status, 201); });
                figures += QString::asprintf("  %4lld KiB: %5.0f ms, +%3.0f MiB", body.size() / 1024, taken,
                                             memoryOf(server.processId(), "status", "VmHWM") - before);
            }
            qInfo("%-18s%s", qPrintable(name), qPrintable(figures));
        }
    }
};

KEYTURN_SUITE(ScaleBenchmark, "scale");

} // namespace keyturn::test

#include "scale_benchmark.moc"
