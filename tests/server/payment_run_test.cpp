#include "core/json/canonical.h"
#include "server/driver.h"
#include "support/suite.h"
#include "support/team_policy.h"

namespace keyturn::test {

class PaymentRunTest : public QObject {
    Q_OBJECT

    Driver m_server{teamPolicy({{"reversible", "false"}, {"rollback_tested", "true"}})};

    Answer stepUp(const QList<QJsonValue>& requests, const QString& person = "controller") {
        QJsonArray digests;
        for (const QJsonValue& request : requests) {
            digests << request["digest"];
        }
        return m_server.postAs(person, "/v1/challenges",
                               {{"digests", digests}, {"password", m_server.access().passwords[person]}});
    }

    QString approve(const QJsonValue& request, const Answer& stepUp, const QString& confirmation,
                    const QString& person = "controller") {
        return m_server.reviewer(person)
            .decide(request, "approve", {{"challenge", stepUp.json["challenge"]}, {"confirmation", confirmation}})
            .verdict();
    }

    QJsonValue checked(const QString& entity, const QString& amount) {
        return m_server.reviewer(entity == "de" ? "analyst" : "ops").approve(m_server.file(bill(entity, amount))).json;
    }

private slots:
    void onePasswordCoversExactlyItsDigests() {
        const QList<QJsonValue> run{checked("us", "2000.00"), checked("us", "3000.50"), checked("de", "1500.00")};
        const QJsonValue other = checked("us", "4000.00");
        const Answer challenge = stepUp(run);
        const QString total = "1500.00 EUR + 5000.50 USD";
        QCOMPARE(approve(other, challenge, total), "401 step_up_required");
        QCOMPARE(approve(run[0], challenge, "1500.00 EUR + 5000.00 USD"), "422 invalid");
        QCOMPARE(approve(run[0], challenge, "5000.50 USD"), "422 invalid");
        for (const QJsonValue& request : run) {
            QCOMPARE(approve(request, challenge, total), "200");
        }
    }

    void itIsGoodOnceForEachAndForItsOwnerAlone() {
        const QList<QJsonValue> run{m_server.file(bill("us", "200.00")), m_server.file(bill("us", "300.00"))};
        const Answer challenge = stepUp(run, "ops");
        QCOMPARE(approve(run[1], challenge, "500.00 USD", "ops2"), "401 step_up_required");
        QCOMPARE(approve(run[0], challenge, "500.00 USD", "ops"), "200");
        QCOMPARE(m_server.reviewer("ops").decide(run[0], "retract").status, 200);
        QCOMPARE(approve(run[0], challenge, "500.00 USD", "ops"), "401 step_up_required");
        QCOMPARE(approve(run[1], challenge, "500.00 USD", "ops"), "200");
    }

    void aPaymentThatChangesAfterTheStepUpIsNotCovered() {
        const QJsonValue filed = m_server.file(bill("us", "200.00"));
        const Answer challenge = stepUp({filed}, "ops");
        const QJsonValue revised =
            m_server.revise(filed, bill("us", "900.00", filed["binding"]["params"]["id"].toString())).json;
        QCOMPARE(approve(revised, challenge, "200.00 USD", "ops"), "401 step_up_required");
    }

    void aWrongPasswordOrTooManyDigestsGiveNoChallenge() {
        const QJsonValue filed = m_server.file(bill("us", "200.00"));
        QVERIFY(
            m_server.postAs("ops2", "/v1/challenges", {{"digests", QJsonArray{filed["digest"]}}, {"password", "wrong"}})
                .json["challenge"]
                .isUndefined());
        QCOMPARE(stepUp(QList<QJsonValue>(201, filed)).pointers(), QStringList{"/digests"});
    }
};

KEYTURN_SUITE(PaymentRunTest, "payment_run");

} // namespace keyturn::test

#include "payment_run_test.moc"
