#include "core/request/view.h"
#include "core/rules/undo.h"
#include "server/driver.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

bool takesOneClick(const QJsonValue& original, const QJsonValue& undo) {
    return isOneClickUndo(wire::decode<RequestView>(original).value().open(),
                          wire::decode<RequestView>(undo).value().open());
}

} // namespace

class UndoTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("partial", {{"connector", "'sandbox'"},
                                                          {"undo", "{tool = 'partial@v1', params = ['id']}"}})};

    Answer undo(const QJsonValue& request, const QString& person = "analyst") {
        return m_server.postAs(person, Driver::pathOf(request, "/undo"));
    }

private slots:
    void anUndoIsOneNewLinkedRequest() {
        const QJsonValue pending = m_server.file(refund(freshInvoice()));
        QCOMPARE(undo(pending).verdict(), "409 wrong_state");
        m_server.reviewer("analyst").approve(pending);
        const QJsonValue paid = m_server.waitFor(pending, "verified");
        QCOMPARE(m_server.getAs("analyst", Driver::pathOf(paid)).json["can_undo"], true);
        QCOMPARE(undo(paid, "ops").verdict(), "404 not_found");

        const Answer filed = undo(paid);
        QCOMPARE(filed.status, 201);
        QCOMPARE(filed.json["state"], "pending");
        QCOMPARE(filed.json["card"]["undoes"], paid["id"]);
        QVERIFY(!takesOneClick(paid, filed.json));
        QCOMPARE(undo(paid, "analyst2").json["id"], filed.json["id"]);

        m_server.reviewer("analyst").approve(filed.json);
        QCOMPARE(m_server.reaches(filed.json, "verified"), "verified");
        QCOMPARE(membersOf(m_server.effects(filed.json), "tool"), QStringList{"billing.reverse_refund"});
        QCOMPARE(m_server.effects(filed.json).at(0)["params"]["amount"], "480.00");
        QCOMPARE(m_server.reload(paid)["undone_by"], filed.json["id"]);
        QCOMPARE(undo(paid).status, 200);
    }

    void aNotifyActionRunsAndIsUndoneWithOneSignature() {
        const QJsonValue ticket = m_server.file(
            proposal("tickets.create@v1", {{"reference", "T-9"}, {"queue", "billing"}, {"title", "Late"}}));
        QCOMPARE(ticket["tier"], "notify");
        QCOMPARE(m_server.reaches(ticket, "verified"), "verified");
        const QJsonValue first = undo(ticket).json;
        m_server.reviewer("ops").decide(first, "reject", {{"note", "Keep it."}});
        const Answer second = undo(ticket);
        QCOMPARE(second.status, 201);
        QVERIFY(takesOneClick(ticket, second.json));
        m_server.reviewer("analyst").approve(second.json);
        QCOMPARE(m_server.reaches(second.json, "verified"), "verified");
    }

    void anUndoGetsTheRecordedBeforeValues() {
        const QJsonValue change = m_server.approved(
            proposal("inventory.adjust_stock@v1", json("{'warehouse': 'W', 'reason_code': 'DAMAGED', 'changes': "
                                                       "[{'sku': 'a', 'by': -3}, {'sku': 'b', 'by': 2}]}")
                                                      .toObject()));
        m_server.waitFor(change, "verified");
        const QJsonValue restored = undo(change).json["card"]["dry_run"]["diff"]["records"];
        const QJsonValue changed = change["card"]["dry_run"]["diff"]["records"];
        QCOMPARE(restored.toArray().size(), 2);
        QCOMPARE(membersOf(restored, "after"), membersOf(changed, "before"));
        QCOMPARE(membersOf(restored, "before"), membersOf(changed, "after"));
    }

    void undoIsOfferedOnlyWhenItCoversEveryRecord() {
        const QJsonValue request = m_server.approved(callOf("partial", "{'records': ['a', 'b']}"), {"ops"});
        QCOMPARE(m_server.reaches(request, "verified"), "verified");
        QCOMPARE(m_server.getAs("ops", Driver::pathOf(request)).json["can_undo"], false);
        QCOMPARE(undo(request, "ops").verdict(), "409 wrong_state");
    }
};

KEYTURN_SUITE(UndoTest, "undo");

} // namespace keyturn::test

#include "undo_test.moc"
