#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/driver.h"
#include "support/fake_connector.h"
#include "support/line.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class IsolationTest : public QObject {
    Q_OBJECT

    FakeConnector m_hanging;
    FakeConnector m_healthy;
    Driver m_server{policy(),
                    {"--empty", "--connector", "sandbox=" + urlOf(m_healthy), "--connector",
                     "first=" + urlOf(m_hanging), "--connector", "second=" + urlOf(m_hanging), "--connector-timeout",
                     "10m"}};

    static QString urlOf(const FakeConnector& connector) { return connector.arguments().last().section('=', 1); }

    static QByteArray policy() {
        return quickPolicy() + toolTable("manual") + toolTable("other") +
               toolTable("healthy", {{"connector", "'sandbox'"}}) + toolTable("first", {{"connector", "'first'"}}) +
               toolTable("second", {{"connector", "'second'"}});
    }

    /// Each request's MAC changes whenever it is written.
    QList<QVariantList> rowsOf(const QString& tool) const {
        return m_server.sql("SELECT mac FROM requests WHERE tool = ? ORDER BY id", {tool});
    }

private slots:
    void connectorsThatHangDelayNoOtherWork() {
        QJsonArray stuck;
        for (int count = 0; count < 40; ++count) {
            stuck << m_server.file(callOf(count % 2 == 0 ? "first" : "second"));
        }
        m_hanging.execute = [](const auto&) { return FakeConnector::Reply{.delay = 1h}; };
        for (const auto& request : std::as_const(stuck)) {
            m_server.reviewer("ops").approve(request);
        }
        KEYTURN_EVENTUALLY(m_hanging.callsTo("/execute").size() >= 24);
        const qsizetype previews = m_hanging.callsTo("/preview").size();
        m_hanging.preview = m_hanging.execute;
        std::vector<PendingCall> filings;
        for (int count = 0; count < 40; ++count) {
            filings.push_back(m_server.begin(m_server.access().agentToken, "/v1/requests",
                                             callOf(count % 2 == 0 ? "first" : "second")));
        }
        KEYTURN_EVENTUALLY(m_hanging.callsTo("/preview").size() >= previews + 24);

        const QJsonValue manual = m_server.file(callOf("manual"));
        const QJsonValue edited = m_server.reviewer("ops").edit(manual, {{"note", "other"}}).json;
        QCOMPARE(m_server.claim(m_server.reviewer("ops").approve(edited).json).status, 200);
        QCOMPARE(m_server.reaches(m_server.approved(callOf("healthy"), {"ops"}), "verified"), "verified");
        // Their previews end only at their timeout, which is after all of this.
        QVERIFY(std::ranges::none_of(filings, [](const PendingCall& call) { return call.reply->isFinished(); }));
        m_server.restart();
    }

    void eachSecondReadFollowsItsSend() {
        constexpr int count = 40;
        m_server.postAs("admin", "/v1/freeze", {{"scope", "everything"}});
        for (int number = 0; number < count; ++number) {
            m_server.approved(callOf("healthy"), {"ops"});
        }
        const qsizetype before = m_healthy.effects.size();
        const qsizetype readsBefore = m_healthy.callsTo("/verify").size();
        qsizetype mostUnread = 0;
        m_healthy.execute = [&, pays = m_healthy.execute](const FakeConnector::Call& call) {
            FakeConnector::Reply reply = pays(call);
            mostUnread = std::max(mostUnread, m_healthy.effects.size() - before -
                                                  (m_healthy.callsTo("/verify").size() - readsBefore));
            reply.delay = 200ms;
            return reply;
        };
        m_server.postAs("admin", "/v1/thaw", {{"scope", "everything"}});
        KEYTURN_EVENTUALLY(m_healthy.callsTo("/verify").size() - readsBefore >= count);
        m_healthy.execute = {};
        QVERIFY2(mostUnread <= 16, qPrintable(QString::number(mostUnread)));
    }

    void onlyAffectedRequestsAreTouched() {
        const QJsonValue manual = m_server.file(callOf("manual"));
        const QJsonValue other = m_server.file(callOf("other"));
        const auto rows = rowsOf("other");
        m_server.postAs("admin", "/v1/freeze", {{"scope", "tool"}, {"name", "manual"}});
        m_server.postAs("admin", "/v1/thaw", {{"scope", "tool"}, {"name", "manual"}});
        m_server.restart("# A comment.\n" + policy());
        m_server.restart(replaced(policy(), toolTable("manual"), toolTable("manual", {{"tier", "'dual'"}})));
        KEYTURN_EVENTUALLY(m_server.reload(manual)["tier"] == "dual");
        QCOMPARE(rowsOf("other"), rows);
        QCOMPARE(m_server.reviewer("ops").approve(other).json["state"], "approved");
    }

    void aLongPollEndsOnlyForWhatConcernsItsViewer() {
        Driver server{quickPolicy() + toolTable("manual")};
        server.reviewer("ops");
        const QString token = server.reviewer("analyst").token;
        const QString cursor = QString::number(server.get(token, "/v1/changes").json["cursor"].toInteger());
        const PendingCall waiting = server.begin(token, "/v1/changes?wait=300&cursor=" + cursor);
        server.approved(callOf("manual"), {"ops"});
        server.reviewer("auditor");
        QTest::qWait(300);
        const QJsonValue own = server.file(refund(freshInvoice()));
        QCOMPARE(membersOf(waiting.answer().json["items"], "id"), QStringList{own["id"].toString()});
    }

    void aProgramThatRunsIntoARefusalCannotFillTheLog() {
        Driver server{replaced(quickPolicy(), "max_open_requests = 500", "max_open_requests = 1") +
                      toolTable("manual")};
        server.file(callOf("manual"));
        for (int count = 0; count < 60; ++count) {
            QCOMPARE(server.submit(callOf("manual")).verdict(), "429 too_many_open");
        }
        server.postAs("admin", "/v1/accounts/executor/revoke");
        for (int count = 0; count < 60; ++count) {
            QCOMPARE(server.post(server.access().executorToken, "/v1/requests/req_1/claim").status, 401);
        }
        const QStringList events = membersOf(server.entries(), "event");
        for (const char* kind : {"filing_refused", "claim_refused"}) {
            QVERIFY2(events.count(kind) >= 20 && events.count(kind) < 25, kind);
        }
    }

    void aCallerMayAskForAShortAnswer() {
        const QByteArray body = canonicalJson(callOf("other"));
        Line line(m_server.access());
        line.send(replaced(Line::request(m_server.access().agentToken, "/v1/requests", body),
                           "Host:", "Prefer: wait=5, Return=minimal\r\nHost:"));
        const Line::Reply reply = line.receive();
        const QJsonObject answer = parseOwnJson(reply.body).toObject();
        QCOMPARE(reply.status, 201);
        QCOMPARE(answer.keys(), (QStringList{"digest", "id", "outcome", "state", "version"}));
        QCOMPARE(m_server.reload(answer)["digest"], answer["digest"]);
    }
};

KEYTURN_SUITE(IsolationTest, "isolation");

} // namespace keyturn::test

#include "isolation_test.moc"
