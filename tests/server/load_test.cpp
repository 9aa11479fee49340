#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/json/wire_text.h"
#include "server/driver.h"
#include "support/fake_connector.h"
#include "support/large_proposals.h"
#include "support/line.h"
#include "support/suite.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace keyturn::test {
namespace {

/// With 1 GiB for its heap and stacks, and descriptors for 200 connections.
class ConfinedServer : public Driver {
public:
    explicit ConfinedServer(const QStringList& arguments = {"--empty"})
        : Driver(quickPolicy() + toolTable("own"), arguments) {
        m_process.setChildProcessModifier([] {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            const rlimit descriptors{400, 400};
            setrlimit(RLIMIT_NOFILE, &descriptors);
#ifndef __SANITIZE_ADDRESS__
            const rlimit memory{rlim_t{1} << 30, rlim_t{1} << 30};
            setrlimit(RLIMIT_DATA, &memory);
#endif
        });
        restart();
    }

    /// From filing to outcome.
    bool servesACycle() {
        const QJsonValue request = approved(callOf("own"), {"ops"});
        return claim(request).status == 200 && report(request, "succeeded").json["state"] == "reported";
    }

    std::vector<Line> linesThatSent(int count, const QByteArray& bytes, const char* from = "127.0.0.1") {
        std::vector<Line> lines;
        while (std::ssize(lines) < count) {
            lines.emplace_back(access(), from).send(bytes);
        }
        return lines;
    }
};

} // namespace

/// Whoever misbehaves is refused, and the others are served.
class LoadTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsPastALimitOfHttpIsRefusedBeforeItsEnd_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<int>("status");
        const QByteArray post = "POST /v1/requests HTTP/1.1\r\n";
        const QByteArray chunked = post + "Transfer-Encoding: chunked\r\n\r\n";
        QTest::newRow("a terabyte announced") << post + "Content-Length: 1000000000000\r\n\r\n" << 413;
        QTest::newRow("endless chunks") << chunked + ("1000\r\n" + QByteArray(4096, ' ') + "\r\n").repeated(1025)
                                        << 413;
        QTest::newRow("an endless chunk header") << chunked + "1;" + QByteArray(40'000, 'a') << 413;
        QTest::newRow("endless headers") << post + QByteArray("A: b\r\n").repeated(3000) << 413;
        QTest::newRow("an endless address") << "GET /" + QByteArray(17'000, 'a') << 413;
        QTest::newRow("two lengths") << post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\n" << 400;
        QTest::newRow("no HTTP") << QByteArray("\1\2\3\r\n\r\n") << 400;
    }

    void whatIsPastALimitOfHttpIsRefusedBeforeItsEnd() {
        QFETCH(const QByteArray, start);
        ConfinedServer server;
        QTEST(server.linesThatSent(1, start)[0].receive().status, "status");
    }

    void callsInPiecesAndInARowAreAnswered() {
        ConfinedServer server;
        Line line(server.access());
        const QByteArray filing =
            Line::request(server.access().agentToken, "/v1/requests", canonicalJson(callOf("own")));
        for (const char byte : filing) {
            line.send(QByteArray(1, byte));
        }
        line.send(filing + Line::request({}, "/v1/tools"));
        QCOMPARE((QList{line.receive().status, line.receive().status, line.receive().status}), (QList{201, 200, 401}));
    }

    void theAnswerToHeadEndsWithItsHeaders() {
        ConfinedServer server;
        auto lines = server.linesThatSent(1, "HEAD /healthz HTTP/1.1\r\n\r\n" + Line::request({}, "/v1/tools"));
        // This client takes the announced length for a body.
        QCOMPARE(lines[0].receive().body.left(12), "HTTP/1.1 401");
    }

    void whatIsJustWithinALimitIsFiledAndRead() {
        ConfinedServer server;
        Line line(server.access());
        const auto proposals = largeProposals(1);
        for (const QString& name : proposals.keys()) {
            const Line::Reply filed = line.call(server.access().agentToken, "/v1/requests", proposals[name]);
            QVERIFY2(filed.status == 201, name.toUtf8() + filed.body.left(500));
            QCOMPARE(line.call(server.access().agentToken, "/v1/requests/" + filed.text("request_id")).status, 200);
        }
    }

    void whatIsPastALimitOfJsonIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("limit");
        const QByteArray lists = '[' + QByteArray("[[[[]]]],").repeated(9000) + "0],";
        QTest::newRow("depth") << QByteArray(limits::bodyBytes, '[') << QByteArray("32 levels");
        QTest::newRow("length") << '[' + QByteArray("0,").repeated(2000000) << QByteArray("10000 entries");
        QTest::newRow("lists") << '[' + lists.repeated(50) << QByteArray("200000 in all");
    }

    void whatIsPastALimitOfJsonIsRefusedByName() {
        QFETCH(const QByteArray, body);
        QFETCH(const QByteArray, limit);
        ConfinedServer server;
        for (Line& line : server.linesThatSent(8, Line::request(server.access().agentToken, "/v1/requests", body))) {
            QVERIFY(line.receive().body.contains(limit));
        }
    }

    void largeProposalsAtOnceAreFiledOrToldToWait() {
        ConfinedServer server;
        const QByteArray filing =
            Line::request(server.access().agentToken, "/v1/requests", largeProposals(1)["deep lists"]);
        QSet<int> statuses;
        for (Line& line : server.linesThatSent(8, filing)) {
            statuses << line.receive().status;
        }
        QCOMPARE(statuses - (QSet{200, 503}), QSet{201});
        QVERIFY(server.servesACycle());
    }

    void slowClientsLoseTheirPlaces() {
        ConfinedServer server;
        auto slow = server.linesThatSent(500, "POST /v1/requests HTTP/1.1\r\nContent-Le");
        QVERIFY(server.servesACycle());
        slow.front().send("ngth: 0\r\n\r\n");
        QCOMPARE(slow.front().receive().status, 0);
    }

    void unfinishedBodiesShareABudget() {
        ConfinedServer server;
        auto senders =
            server.linesThatSent(24, Line::request({}, "/v1/requests", QByteArray(limits::bodyBytes, ' ')).chopped(1));
        QVERIFY(server.servesACycle());
        QSet<int> statuses;
        for (Line& line : senders) {
            line.send(" ");
            statuses << line.receive().status;
        }
        QCOMPARE(statuses, (QSet{401, 503}));
    }

    void theOldestUnfinishedBodyMakesRoom() {
        ConfinedServer server;
        const QByteArray whole = Line::request({}, "/v1/requests", QByteArray(limits::bodyBytes, ' '));
        auto slow = server.linesThatSent(24, whole.chopped(1));
        QCOMPARE(slow.front().receive().status, 503);
        QCOMPARE(server.linesThatSent(1, whole)[0].receive().status, 401);
    }

    void aFloodOfSignInsLeavesRoomForAnotherAddress() {
        ConfinedServer server;
        const QByteArray guess = Line::request(
            {}, "/v1/sign-in", wire::text(SignInBody{"nobody", "guess", SigningKey::generate().publicKey().jwk()}));
        auto flood = server.linesThatSent(100, {}, "127.0.0.2");
        for (Line& line : flood) {
            line.send(guess);
        }
        QVERIFY(std::any_of(flood.rbegin(), flood.rend(), [](Line& line) { return line.receive().status == 503; }));
        QVERIFY(!server.reviewer("analyst").token.isEmpty());
    }

    void anAgentThatWaitsOnEveryConnectionLeavesSome() {
        ConfinedServer server;
        const QJsonValue request = server.file(callOf("own"));
        auto waits =
            server.linesThatSent(250, Line::request(server.access().agentToken,
                                                    DemoServer::pathOf(request, "?wait=300&state=pending").toLatin1()));
        QCOMPARE(waits.back().receive().status, 503);
        QCOMPARE(server.reviewer("ops").approve(request).status, 200);
        QCOMPARE(waits.front().receive().status, 200);
    }

    void anAgentStuckOnAConnectorLeavesThreadsToOthers() {
        FakeConnector connector;
        connector.preview = [](const FakeConnector::Call&) { return FakeConnector::Reply{.delay = 1h}; };
        ConfinedServer server(connector.arguments() + QStringList{"--connector-timeout", "1h"});
        const QJsonValue request = server.approved(callOf("own"), {"ops"});
        const auto stuck = server.linesThatSent(
            30, Line::request(server.access().agentToken, "/v1/requests", canonicalJson(refund(freshInvoice()))));
        KEYTURN_EVENTUALLY(connector.callsTo("/preview").size() >= 12);
        QCOMPARE(server.claim(request).status, 200);
    }

    void anOversizedPreviewIsRefused() {
        FakeConnector connector;
        connector.preview = [usual = connector.preview](const FakeConnector::Call& call) {
            return FakeConnector::Reply{.body = with(usual(call).body, "/detail", QString(20'000'000, 'x'))};
        };
        ConfinedServer server(connector.arguments());
        const QJsonValue request = server.file(refund(freshInvoice(), "1.00"));
        QCOMPARE(tierAndRule(request), "invalid");
        QVERIFY(server.servesACycle());
    }
};

KEYTURN_SUITE(LoadTest, "load");

} // namespace keyturn::test

#include "load_test.moc"
