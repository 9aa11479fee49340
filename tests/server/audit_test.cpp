#include "core/json/canonical.h"
#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

class AuditTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("manual")};

private slots:
    void everyStepOfARequestIsAnEntry() {
        const QJsonObject first = payment("INV-4711", "Quillfeather Ltd", "8123.45");
        const Reviewer& analyst = m_server.reviewer("analyst");
        const QJsonValue filed = m_server.file(first);
        analyst.decide(filed, "request_evidence", {{"note", "Which contract?"}});
        const QJsonValue revised = m_server.revise(filed, with(first, "/evidence/items/0/id", "contract")).json;
        const QJsonValue edited = analyst.edit(revised, {{"amount", "8000.00"}}).json;
        analyst.decide(revised, "approve");
        analyst.approve(edited);
        m_server.reviewer("controller").approve(edited);
        m_server.waitFor(filed, "verified");

        QCOMPARE(m_server.trail(filed),
                 (QStringList{"filed pending", "decided needs_evidence", "new_version pending", "new_version pending",
                              "decision_refused stale_version", "stepped_up", "decided pending", "stepped_up",
                              "decided approved", "state_changed executing", "state_changed verifying",
                              "state_changed verified"}));
        const QJsonArray entries = m_server.entries(filed);
        QCOMPARE(
            membersOf(entries, "actor").join(' '),
            "agent analyst agent analyst analyst analyst analyst controller controller (keyturn) (keyturn) (keyturn)");
        QCOMPARE(entries.first()["digest"], filed["digest"]);
        QCOMPARE(entries.last()["digest"], edited["digest"]);
        const QByteArray log = canonicalJson(m_server.entries());
        for (const char* text :
             {"Quillfeather", "INV-4711", "8123.45", "Which contract", "charged twice", "Corrected"}) {
            QVERIFY2(!log.contains(text), text);
        }
    }

    void aChangeWithoutItsEntryDoesNotHappen() {
        const QJsonValue request = m_server.file(callOf("manual"));
        const Reviewer& ops = m_server.reviewer("ops");
        const QString statement = ops.statement(request, "approve");
        m_server.sql("CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'the test refuses this "
                     "entry'); END");
        const int status = ops.send(request, statement).status;
        m_server.sql("DROP TRIGGER full");
        QCOMPARE(status, 500);
        QCOMPARE(m_server.reload(request)["decisions"], QJsonArray());
        QCOMPARE(ops.send(request, statement).json["state"], "approved");
    }

    void entriesAreNumberedWithoutGapsAcrossARestart() {
        const QJsonArray before = m_server.entries();
        m_server.restart();
        m_server.file(callOf("manual"));
        const QJsonArray entries = m_server.entries();
        QCOMPARE(entries.size(), before.size() + 1);
        for (qsizetype index = 0; index < entries.size(); ++index) {
            QCOMPARE(entries[index]["number"], index + 1);
            QCOMPARE(entries[index]["format"], 1);
        }
    }
};

KEYTURN_SUITE(AuditTest, "audit");

} // namespace keyturn::test

#include "audit_test.moc"
