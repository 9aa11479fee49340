#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

struct PolicyChange {
    const char* name;
    /// Keys of the tool that the new policy changes.
    TomlKeys keys;
    const char* end;
};

const QList<PolicyChange> policyChanges{
    {"unchanged", {}, "approved"},
    {"reworded", {{"title", "'New title'"}}, "approved"},
    {"looser", {{"tier", "'auto'"}, {"class", "'read'"}}, "approved"},
    {"bound_elsewhere", {{"bounds", "[{name = 'b', amount_above = {USD = '48'}, tier = 'dual'}]"}}, "approved"},
    {"bound_here", {{"bounds", "[{name = 'b', amount_above = {USD = '47'}, tier = 'dual'}]"}}, "pending"},
    {"dual", {{"tier", "'dual'"}}, "pending"},
    {"step_up", {{"step_up_above", "{USD = '1'}"}}, "pending"},
    {"other_reviewers", {{"reviewers", "['finance']"}}, "pending"},
    {"more_evidence", {{"required_evidence", "['contract']"}}, "pending"},
    {"refused", {{"tier", "'refuse'"}}, "failed now_refused"},
    {"successor", {{"version", "'v2'"}, {"schema", "'{\"required\": [\"more\"]}'"}}, "approved"},
    {"refused_successor", {{"version", "'v2'"}, {"tier", "'refuse'"}}, "failed now_refused"},
    {"schema_in_place", {{"schema", "'{\"required\": [\"more\"]}'"}}, "approved"},
    {"retired", {{"name", "'something_else'"}}, "approved"},
};

QByteArray policyOfChanges(bool isChanged) {
    QByteArray policy = quickPolicy();
    for (const PolicyChange& change : policyChanges) {
        policy += toolTable(change.name, isChanged ? change.keys : TomlKeys());
    }
    return policy;
}

} // namespace

class PolicyChangeTest : public QObject {
    Q_OBJECT
    Driver m_server{policyOfChanges(false)};
    QMap<QString, QJsonObject> m_proposals;
    QMap<QString, QJsonValue> m_approved;
    QJsonValue m_draining;

private slots:
    void initTestCase() {
        for (const PolicyChange& change : policyChanges) {
            m_proposals[change.name] = with(callOf(change.name, "{'amount': 48, 'currency': 'USD'}"),
                                            "/evidence/missing", QJsonArray{"bank", "bank"});
            m_approved[change.name] = m_server.approved(m_proposals[change.name], {"ops"});
        }
        m_draining = m_server.file(callOf("successor"));
        m_server.restart(policyOfChanges(true));
        QCOMPARE(membersOf(m_server.entries(), "event").count("policy_activated"), 2);
    }

    void approvalsStandUnlessPolicyIsNowStricter_data() {
        QTest::addColumn<QString>("end");
        for (const PolicyChange& change : policyChanges) {
            QTest::newRow(change.name) << change.end;
        }
    }

    void approvalsStandUnlessPolicyIsNowStricter() {
        QFETCH(QString, end);
        const QJsonValue request = m_approved[QTest::currentDataTag()];
        QCOMPARE(m_server.reaches(request, end), end);
        QCOMPARE(m_server.claim(request).verdict(), end == "approved" ? "200" : "409 wrong_state");
    }

    // An agent that is told "refused" or "invalid" would take it that nothing ran.
    void aRepeatFindsItsRequestWhateverPolicySaysNow_data() { approvalsStandUnlessPolicyIsNowStricter_data(); }

    void aRepeatFindsItsRequestWhateverPolicySaysNow() {
        const Answer again = m_server.submit(m_proposals[QTest::currentDataTag()]);
        QCOMPARE(again.verdict(), "200");
        QCOMPARE(again.json["id"], m_approved[QTest::currentDataTag()]["id"]);
    }

    void aRetiredVersionDrainsAndTakesNoNewRequest() {
        QCOMPARE(m_server.submit(callOf("successor")).pointers(), QStringList{"/action/params_schema_ref"});
        QCOMPARE(m_server.submit(callOf("retired")).verdict(), "403 refused");
        const QJsonValue edited = m_server.reviewer("ops").edit(m_draining, {{"n", 1}}).json;
        QCOMPARE(edited["binding"]["params_schema_ref"], "successor@v1");
        QCOMPARE(m_server.reviewer("ops").approve(edited).status, 200);
        QCOMPARE(m_server.claim(edited).status, 200);
    }

    void aRestartWithNoPolicyKeepsTheOneInForce() {
        m_server.restart();
        QCOMPARE(m_server.file(callOf("dual"))["tier"], "dual");
    }
};

KEYTURN_SUITE(PolicyChangeTest, "policy_change");

} // namespace keyturn::test

#include "policy_change_test.moc"
