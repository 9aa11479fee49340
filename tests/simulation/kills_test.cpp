#include "simulation/dice.h"
#include "simulation/treacherous_connector.h"
#include "simulation/workload.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

using Habit = TreacherousConnector::Habit;

constexpr int refundCount = 96;
constexpr int timeoutMs = 240'000;

bool wasPaidAsApproved(const Workload::Refund& refund, const TreacherousConnector& connector) {
    return connector.amountsPaid.value(refund.invoice) == QStringList{refund.amount};
}

/// Where a request may come to rest, given what really happened to it.
QStringList restingStates(const Workload::Refund& refund, const TreacherousConnector& connector) {
    if (refund.decision == "reject") {
        return {"rejected"};
    }
    if (wasPaidAsApproved(refund, connector)) {
        return {"verified"};
    }
    const QList<Habit> sends = connector.sends.value(refund.invoice);
    // On a busy machine a dry run can time out at filing. The one that comes later sends the request back to review.
    if (sends.isEmpty() && refund.request["card"]["dry_run"]["run_by"] != "keyturn") {
        return {"pending", "unknown"};
    }
    return sends.contains(Habit::Declines) ? QStringList{"failed", "unknown"} : QStringList{"unknown"};
}

} // namespace

/// One run of the real server, killed again and again under load. Each test judges what that left.
class KillsTest : public QObject {
    Q_OBJECT

    void kill() {
        if (std::exchange(m_isExposed, false)) {
            m_server.kill();
            ++m_kills;
        }
    }

    /// Kills come by the count of calls and answers, so a slow machine gets as many as a fast one.
    void countDown() {
        if (--m_eventsUntilKill <= 0) {
            kill();
        }
    }

    QStringList requestsNotAtRest() const {
        QMap<QString, QString> states;
        for (const QVariantList& row : m_server.sql("SELECT id, state FROM requests")) {
            states[row[0].toString()] = row[1].toString();
        }
        QStringList found;
        for (const Workload::Refund& refund : m_load.refunds) {
            const QString state = states.value(refund.request["id"].toString(), "lost");
            if (!restingStates(refund, m_connector).contains(state)) {
                found << refund.invoice + " is " + state;
            }
        }
        return found;
    }

    /// The values of one member in a request's entries.
    QStringList logged(const Workload::Refund& refund, const QString& member) const {
        QStringList values;
        for (const auto& entry : m_entries) {
            if (const QJsonValue json = entry; json["request_id"] == refund.request["id"] && json[member].isString()) {
                values << json[member].toString();
            }
        }
        return values;
    }

    bool m_isExposed = false;
    int m_eventsUntilKill = 0;
    int m_kills = 0;
    TreacherousConnector m_connector{[this] { countDown(); }, [this] { kill(); }};
    DemoServer m_server{quickPolicy(), m_connector.serverArguments()};
    Workload m_load{m_server, refundCount, [this] { countDown(); }};
    QJsonArray m_entries;

private slots:
    void initTestCase() {
        simulation::Dice dice(1);
        while (!m_load.isDone()) {
            m_eventsUntilKill = 10 + dice.below(50);
            m_isExposed = true;
            const auto isRoundOver = [this] {
                if (m_isExposed && m_load.refusals.isEmpty()) {
                    m_load.proceed();
                }
                return m_load.isIdle();
            };
            QVERIFY(QTest::qWaitFor(isRoundOver, timeoutMs));
            QCOMPARE(m_load.refusals, QStringList());
            kill();
            m_server.restart();
        }
        m_connector.dropsReads = false;
        for (const QDeadlineTimer deadline(timeoutMs / 2);
             (m_connector.hasEffectsOnTheWay() || !requestsNotAtRest().isEmpty()) && !deadline.hasExpired();) {
            QTest::qWait(250);
        }
        m_entries = m_server.entries();
        qInfo("%d kills, %d unanswered calls, %lld requests sent, %lld paid, %lld entries", m_kills,
              m_load.unansweredCalls, m_connector.sends.size(), m_connector.amountsPaid.size(), m_entries.size());
    }

    void theRunMetKillsAndEveryBadHabit() {
        QVERIFY(m_kills >= 5);
        QVERIFY(m_load.unansweredCalls > 0);
        QVERIFY(m_connector.sends.size() >= TreacherousConnector::habitCount);
    }

    void nothingIsSentTwiceOrWithoutApproval() {
        for (const Workload::Refund& refund : m_load.refunds) {
            const qsizetype allowed = refund.decision == "approve" ? 1 : 0;
            QVERIFY2(m_connector.sends.value(refund.invoice).size() <= allowed, qPrintable(refund.invoice));
        }
        QVERIFY(!m_connector.wasRedirectFollowed());
    }

    void eachAcknowledgedFilingAndDecisionIsKeptOnce() {
        QCOMPARE(m_server.sql("SELECT COUNT(*) FROM requests")[0][0], refundCount);
        for (const Workload::Refund& refund : m_load.refunds) {
            const QJsonArray decisions = m_server.reload(refund.request)["decisions"].toArray();
            QCOMPARE(decisions.size(), 1);
            QCOMPARE(decisions[0]["decision"], refund.decision);
            QCOMPARE(logged(refund, "decision"), QStringList{refund.decision});
        }
    }

    void nothingWasEverWronglyVerifiedOrFailed() {
        for (const Workload::Refund& refund : m_load.refunds) {
            const QStringList states = logged(refund, "state");
            const bool wasDeclined = m_connector.sends.value(refund.invoice).contains(Habit::Declines);
            QVERIFY2(states.contains("verified") == wasPaidAsApproved(refund, m_connector), qPrintable(refund.invoice));
            QVERIFY2(wasDeclined || !states.contains("failed"), qPrintable(refund.invoice));
        }
    }

    void everyRequestComesToRestWhereItBelongs() { QCOMPARE(requestsNotAtRest(), QStringList()); }

    void theLogHasNoGap() {
        QVERIFY(m_entries.size() >= 2 * refundCount);
        for (qsizetype index = 0; index < m_entries.size(); ++index) {
            QCOMPARE(m_entries.at(index)["number"], index + 1);
        }
    }
};

KEYTURN_SUITE(KillsTest, "kills");

} // namespace keyturn::test

#include "kills_test.moc"
