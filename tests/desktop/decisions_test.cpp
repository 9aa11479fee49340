#include "core/json/canonical.h"
#include "desktop/desk.h"
#include "support/suite.h"

namespace keyturn::test {

/// Each decision from the real window, against the real server and the sandbox's ledger.
class DecisionsTest : public QObject {
    Q_OBJECT

    QJsonArray effectsOf(const QJsonValue& request) {
        QJsonArray found;
        for (const auto& effect : m_server.ledger()) {
            if (effect.toObject().value("idempotency_key").toString().startsWith(request["id"].toString())) {
                found.append(effect);
            }
        }
        return found;
    }

    void stepUp(Desk& desk, const QString& username) {
        desk.type("password", m_server.access().passwords[username]);
        desk.confirmAndClose();
    }

    DemoServer m_server;

private slots:
    void approveRunsOnceAndLeavesAWholeTrail() {
        Desk desk(m_server, "analyst");
        const QJsonValue filed = m_server.file(refund("INV-1"));
        desk.open(filed);
        QCOMPARE(desk.text("headline"), "Refund 480.00 USD on INV-1");
        QCOMPARE(effectsOf(filed).size(), 0);

        desk.click("approve");

        desk.expectText("notice", "Verified.");
        const QJsonArray effects = effectsOf(filed);
        QCOMPARE(effects.size(), 1);
        QCOMPARE(effects[0]["params"], filed["binding"]["params"]);
        QCOMPARE(effects[0]["deliveries"], 1);
        QVERIFY(desk.text("notice").contains(effects[0]["reference"].toString()));
        QStringList trail;
        for (const auto& entry : m_server.entries(filed)) {
            const QJsonObject fields = entry.toObject();
            trail << fields["actor"].toString() + ' ' + fields["state"].toString();
            QCOMPARE(fields["digest"], filed["digest"]);
        }
        QCOMPARE(trail, QStringList({"agent pending", "analyst approved", "(keyturn) executing", "(keyturn) verifying",
                                     "(keyturn) verified"}));
        desk.click("openActivity");
        desk.expectText("events", "Approved by analyst");
    }

    void editThenApproveRunsTheEditedAmount() {
        Desk desk(m_server, "analyst");
        const QJsonValue filed = m_server.file(refund("INV-2"));
        desk.open(filed);

        desk.click("edit");
        desk.type("param.amount", "48,00");
        desk.type("note", "A tenth of it was paid twice.");
        desk.expectText("previewHeadline", "Refund 48.00 USD on INV-2");
        desk.confirmAndClose();

        const QJsonValue done = m_server.waitFor(filed, "verified");
        QCOMPARE(done["version"], 2);
        QCOMPARE(effectsOf(filed).size(), 1);
        QCOMPARE(effectsOf(filed).at(0)["params"], QJsonValue(with(filed["binding"]["params"], "/amount", "48.00")));
        QCOMPARE(done["outcome"]["note"], "A tenth of it was paid twice.");
        desk.expectText("parameters", "Was 480.00; changed by analyst");
    }

    void rejectTakesANoteAndRunsNothing() {
        Desk desk(m_server, "analyst");
        const QJsonValue filed = m_server.file(refund("INV-3"));
        desk.open(filed);

        desk.click("reject");
        desk.get("confirm");
        QVERIFY(!desk.isOn("confirm"));
        desk.type("note", "Already paid to card 4242 4242 4242 4242.");
        desk.confirmAndClose();

        const QJsonValue closed = m_server.reload(filed);
        QCOMPARE(closed["state"], "rejected");
        QCOMPARE(closed["outcome"]["note"], "Already paid to card [card ending 4242].");
        const QByteArray signedPayload =
            QByteArray::fromBase64(closed["decisions"][0]["statement"].toString().section('.', 1, 1).toLatin1(),
                                   QByteArray::Base64UrlEncoding);
        QVERIFY(signedPayload.contains("Already paid") && !signedPayload.contains("4242 4242"));
        QCOMPARE(effectsOf(filed).size(), 0);
    }

    void requestMoreEvidenceGoesToTheAgentAndComesBack() {
        Desk desk(m_server, "analyst");
        const QJsonObject proposed = with(refund("INV-4"), "/evidence/missing", QJsonArray{"bank_statement"});
        const QJsonValue filed = m_server.file(proposed);
        desk.open(filed);

        desk.click("requestEvidence");
        desk.expectText("wanted", "bank_statement");
        desk.confirmAndClose();

        QCOMPARE(m_server.reload(filed)["outcome"]["wanted"], QJsonValue(QJsonArray{"bank_statement"}));
        desk.expectText("notice", "Needs evidence.");
        QVERIFY(!desk.isOn("approve"));
        const QJsonObject revision{{"base_version", 1},
                                   {"proposal", with(proposed, "/evidence/missing", QJsonArray())}};
        QCOMPARE(m_server.post(m_server.access().agentToken, DemoServer::pathOf(filed, "/versions"), revision).status,
                 201);
        desk.expectText("version", "Version 2");
        QVERIFY(!desk.text("notice").contains("Missing evidence"));
        QVERIFY(desk.rows().value(0).contains("New evidence"));
        QCOMPARE(effectsOf(filed).size(), 0);
    }

    void aHighImpactApprovalTakesThePassword() {
        Desk desk(m_server, "analyst");
        const QJsonValue filed = m_server.file(refund("INV-5", "1480.00"));
        desk.open(filed);

        desk.click("approve");
        desk.expectText("stakes", "1,480.00 USD");
        desk.expectText("stakes", "INV-5");
        desk.type("password", "not the password");
        desk.click("confirm");
        desk.expectText("problem", "The password is wrong");
        QCOMPARE(m_server.reload(filed)["state"], "pending");
        stepUp(desk, "analyst");

        QCOMPARE(m_server.waitFor(filed, "verified")["approvals"][0]["stepped_up"], true);
        QCOMPARE(effectsOf(filed).size(), 1);
    }

    void dualControlTakesTwoPeopleAndTheRetypedPayee() {
        Desk desk(m_server, "analyst");
        const QJsonValue filed = m_server.file(payment("BILL-6", "VENDOR-6"));
        desk.open(filed);
        desk.click("approve");
        desk.get("password");
        QVERIFY(!desk.shows("confirmation"));
        stepUp(desk, "analyst");
        desk.expectText("standing", "analyst signed this version. Still needed: finance_lead.");
        QVERIFY(!desk.isOn("approve"));

        desk.switchTo(m_server, "analyst2");
        desk.showQueue("Waiting");
        desk.open(filed);
        desk.expectText("standing", "Only someone with the role finance_lead");
        QCOMPARE(effectsOf(filed).size(), 0);

        desk.switchTo(m_server, "controller");
        desk.showQueue("Second approval");
        desk.open(filed);
        desk.click("approve");
        desk.type("password", m_server.access().passwords["controller"]);
        desk.type("confirmation", "VENDOR-7");
        QVERIFY(!desk.isOn("confirm"));
        desk.press(Qt::Key_Tab);
        desk.expectText("hint", "That is not the payee.");
        desk.type("confirmation", "VENDOR-6");
        QVERIFY(!desk.shows("hint"));
        desk.confirmAndClose();

        QCOMPARE(m_server.waitFor(filed, "verified")["approvals"].toArray().size(), 2);
        QCOMPARE(effectsOf(filed).size(), 1);
    }

    void aRaiseByTheEditorTakesASecondPerson() {
        Desk desk(m_server, "analyst");
        const QJsonValue filed = m_server.file(refund("INV-7"));
        desk.open(filed);
        desk.click("edit");
        desk.type("param.amount", "$1,480.00");
        desk.expectText("preview", "an edit raised the total");
        desk.confirmAndClose();
        stepUp(desk, "analyst");

        const QJsonValue edited = m_server.reload(filed);
        QCOMPARE(edited["state"], "pending");
        QCOMPARE(edited["approvals"].toArray().size(), 1);
        QCOMPARE(effectsOf(filed).size(), 0);
    }

    void aDialogOnAStaleVersionCannotSign() {
        Desk desk(m_server, "analyst");
        const QJsonValue filed = m_server.file(refund("INV-8", "1480.00"));
        desk.open(filed);
        desk.click("approve");
        desk.type("password", m_server.access().passwords["analyst"]);
        QVERIFY(desk.isOn("confirm"));

        QCOMPARE(m_server.reviewer("analyst2").edit(filed, {{"amount", "1400.00"}}).status, 201);

        desk.expectText("overtaken", "There is a new version.");
        QVERIFY(!desk.isOn("confirm"));
        desk.click("cancel");
        desk.expectText("headline", "1,400.00 USD");
        QCOMPARE(m_server.reload(filed)["decisions"].toArray().size(), 0);
    }

    void someoneWithoutAuthorityIsToldWhy_data() {
        QTest::addColumn<QString>("username");
        QTest::addColumn<QString>("why");
        QTest::newRow("an auditor") << "auditor" << "none of your roles reviews its tool";
        QTest::newRow("the requester") << "analyst" << "The agent acts for you";
    }

    void someoneWithoutAuthorityIsToldWhy() {
        QFETCH(QString, username);
        QFETCH(QString, why);
        const QJsonValue filed = m_server.file(with(refund("INV-9"), "/context/on_behalf_of", "Analyst@example.com"));
        Desk desk(m_server, username);
        desk.showQueue("Waiting");
        desk.open(filed);

        desk.expectText("standing", why);
        QVERIFY(!QTest::qWaitFor([&] { return desk.isOn("approve") || desk.isOn("edit"); }, 1500));
    }

    void anotherTeamSeesNothing() {
        m_server.file(refund("INV-10"));
        Desk desk(m_server, "ops");
        desk.expectText("emptyList", "Nothing here");
    }

    void aDoubleClickIsOneDecisionOnOneRequest() {
        const QJsonValue first = m_server.file(refund("INV-1101"));
        const QJsonValue second = m_server.file(refund("INV-1102"));
        Desk desk(m_server, "analyst");
        desk.type("search", "INV-110");
        desk.waitUntil([&] { return desk.rows().size() == 2; }, "for both");
        desk.clickRow("requests", 0);
        desk.expectText("headline", "INV-1101");

        desk.click("approve");
        QTest::mouseClick(desk.get("approve"), Qt::LeftButton);
        desk.expectText("headline", "INV-1102");

        QCOMPARE(m_server.waitFor(first, "verified")["decisions"].toArray().size(), 1);
        QCOMPARE(effectsOf(first).size(), 1);
        QCOMPARE(m_server.reload(second)["state"], "pending");
    }

    void aTamperedPayloadIsNeitherShownNorSigned_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("the amount") << "binding" << "480.00" << "999.00";
        QTest::newRow("the reason") << "card" << "charged twice" << "charged 999 times";
    }

    void aTamperedPayloadIsNeitherShownNorSigned() {
        QFETCH(QString, column);
        QFETCH(QString, from);
        QFETCH(QString, to);
        DemoServer server;
        const QJsonValue filed = server.file(refund("INV-12"));
        server.kill();
        server.sql(
            QString("UPDATE versions SET %1 = CAST(replace(CAST(%1 AS TEXT), ?, ?) AS BLOB) WHERE request_id = ?")
                .arg(column),
            {from, to, filed["id"].toString()});
        server.restart();
        Desk desk(server, "analyst");
        desk.open(filed);

        desk.expectText("notice", "does not match its digest");
        QVERIFY(!desk.shows("parameters"));
        QVERIFY(!desk.text("headline").contains("999") && !desk.text("reason").contains("999"));
        QVERIFY(
            !QTest::qWaitFor([&] { return desk.isOn("approve") || desk.isOn("reject") || desk.isOn("edit"); }, 1500));
        QCOMPARE(server.ledger().size(), 0);
    }
};

KEYTURN_SUITE(DecisionsTest, "decisions");

} // namespace keyturn::test

#include "decisions_test.moc"
