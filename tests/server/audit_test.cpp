#include "core/json/canonical.h"
#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

class AuditTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("manual")};

    void overwrite(const QJsonValue& request, const QString& column, const QVariant& value) {
        m_server.sql("UPDATE versions SET " + column + " = ? WHERE request_id = ?", {value, request["id"].toString()});
    }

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

    void aTamperedPayloadNeverRuns_data() {
        QTest::addColumn<QString>("tampering");
        for (const char* tampering : {"amount", "card", "amount and digest", "amount, tier and digest", "approval"}) {
            QTest::newRow(tampering) << tampering;
        }
    }

    void aTamperedPayloadNeverRuns() {
        QFETCH(QString, tampering);
        const QJsonObject everything{{"scope", "everything"}};
        m_server.postAs("admin", "/v1/freeze", everything);
        const QJsonValue request = m_server.approved(refund(freshInvoice()));
        QJsonObject binding = with(request["binding"], "/params/amount", "490.00");
        if (tampering.contains("tier")) {
            binding["tier"] = "auto";
        }
        if (tampering.contains("digest")) {
            m_server.sql("UPDATE versions SET binding = ?, digest = ? WHERE request_id = ?",
                         {canonicalJson(binding), digestOf(binding), request["id"].toString()});
        } else if (tampering == "amount") {
            overwrite(request, "binding", canonicalJson(binding));
        } else if (tampering == "card") {
            overwrite(request, "card", canonicalJson(with(request["card"], "/reason/summary", "Other.")));
        } else {
            m_server.sql("DELETE FROM decisions WHERE request_id = ?", {request["id"].toString()});
        }
        m_server.postAs("admin", "/v1/thaw", everything);
        QCOMPARE(m_server.reaches(request, "failed tampered"), "failed tampered");
        QCOMPARE(m_server.effects(request).size(), 0);
    }

    void aTamperedCardCannotBeApproved() {
        const QJsonValue request = m_server.file(callOf("manual"));
        overwrite(request, "binding", QByteArray("damaged"));
        QCOMPARE(m_server.reviewer("ops").approve(request).verdict(), "409 wrong_state");
        QCOMPARE(m_server.getAs("ops", Driver::pathOf(request)).json["outcome"]["cause"], "tampered");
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
