#include "server/driver.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class RedirectionTest : public QObject {
    Q_OBJECT

    Driver m_server{
        quickPolicy() +
        toolTable(
            "pay",
            {{"class", "'money_out'"},
             {"edit_alone", "['memo', '/meta/note']"},
             {"impact", "{amount = '/sum/value', currency = '/sum/code', target = 'id', records = 'lines'}"},
             {"schema",
              R"('{"properties": {"id": true, "memo": true, "iban": true, "lines": true, "rush": true, "sum": true, "meta": true, "speed": {"enum": [1, 2]}}}')"}}) +
        toolTable("wire", {{"impact", "{payee = 'id', account = 'iban'}"}}) +
        toolTable("key", {{"class", "'credentials'"}}) + toolTable("mail", {{"class", "'communication'"}}) +
        toolTable(
            "cents",
            {{"impact", "{amount = 'amount', currency = 'currency', minor_units = true}"},
             {"schema",
              R"('{"properties": {"amount": {"type": "integer"}, "currency": {"enum": ["usd", "jpy", "kwd"]}, "id": true}}')"}}) +
        toolTable("own", {{"requester", "'must_approve'"}})};

private slots:
    void noOneRedirectsAlone_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QByteArray>("edit");
        QTest::addColumn<QString>("tier");
        const auto row = [](const char* tool, const QByteArray& edit, const char* tier) {
            QTest::addRow("%s %s", tool, edit.constData()) << QString(tool) << edit << QString(tier);
        };
        row("pay", "{'iban': 'LT12'}", "dual edit_changes_param");
        row("pay", "{'meta': {'note': 'a', 'route': 'b'}}", "dual edit_changes_param");
        row("pay", "{'beneficiary': 'Other'}", "dual edit_changes_param");
        row("pay", "{'sum': {'value': '90001.00', 'code': 'EUR'}}", "dual edit_raises_total");
        row("pay", "{'sum': {'value': '9.00', 'code': 'EUR'}}", "review tool_tier");
        row("pay", "{'memo': 'b', 'meta': {'note': 'b', 'route': 'a'}}", "review tool_tier");
        row("pay", "{'rush': true, 'speed': 2}", "review tool_tier");
        row("pay", "{'lines': ['b']}", "review tool_tier");
        row("wire", "{'iban': 'LT12'}", "dual edit_changes_account");
        row("wire", "{'iban': 'de 02', 'memo': 'b'}", "review tool_tier");
        row("key", "{'memo': 'b'}", "dual edit_changes_param");
        row("mail", "{'lines': ['a', 'c']}", "dual edit_adds_recipient");
        row("mail", "{'meta': {'bcc': ['c']}}", "dual edit_adds_recipient");
        row("mail", "{'lines': ['b'], 'memo': 'b'}", "review tool_tier");
    }

    void noOneRedirectsAlone() {
        QFETCH(const QString, tool);
        QFETCH(const QByteArray, edit);
        const QJsonValue request = m_server.file(
            callOf(tool, "{'sum': {'value': '90000.00', 'code': 'EUR'}, 'iban': 'DE02', 'memo': 'a', 'rush': false, "
                         "'speed': 1, 'lines': ['a', 'b'], 'meta': {'note': 'a', 'route': 'a'}}"));
        QTEST(tierAndRule(m_server.reviewer("ops").edit(request, json(edit).toObject()).json), "tier");
    }

    void theStartersSettingTakesTwoToChange() {
        const auto edited = [this](const QJsonObject& changes) {
            const QJsonValue request = m_server.file(
                proposal("deploy.set_config@v1", {{"service", freshInvoice()}, {"setting", "pool"}, {"value", 5}}));
            return m_server.reviewer("ops").edit(request, changes).json["tier"];
        };
        QCOMPARE(edited({{"setting", "require_auth"}}), "dual");
        QCOMPARE(edited({{"value", 6}}), "review");
    }

    void amountsComeAsToolsGiveThem() {
        const auto money = [this](const QString& tool, const QByteArray& params) {
            const QJsonValue impact = m_server.file(callOf(tool, params))["binding"]["impact"];
            return impact["amount"].toString() + ' ' + impact["currency"].toString();
        };
        QCOMPARE(money("cents", "{'amount': 4800, 'currency': 'usd'}"), "48.00 USD");
        QCOMPARE(money("cents", "{'amount': 4800, 'currency': 'jpy'}"), "4800 JPY");
        QCOMPARE(money("cents", "{'amount': 4800, 'currency': 'kwd'}"), "4.800 KWD");
        QCOMPARE(money("pay", "{'sum': {'value': '9100.00', 'code': 'eur'}}"), "9100.00 EUR");
        QCOMPARE(m_server.submit(callOf("pay", "{'sum': {'value': '-1', 'code': 'EUR'}}")).pointers(),
                 QStringList{"/action/params/1/value/value"});
    }

    void theRequesterIsBarredHoweverTheyAreWritten_data() {
        QTest::addColumn<QString>("requester");
        for (const char* text :
             {"Ops <ops@example.com>", "\"Ops, Team\" <OPS@example.com>", "@ops", "mailto:ops@example.com?subject=Hi",
              "<mailto:ops@example.com|Ops>", "Olga (ops@example.com)", "ops2, ops", "Ops <olga@example.org>"}) {
            QTest::newRow(text) << QString(text).replace("ops2", "analyst");
        }
    }

    void theRequesterIsBarredHoweverTheyAreWritten() {
        QFETCH(const QString, requester);
        const QJsonValue request = m_server.file(with(callOf("wire"), "/context/on_behalf_of", requester));
        QCOMPARE(m_server.reviewer("ops").approve(request).verdict(), "403 forbidden");
        QCOMPARE(m_server.getAs("ops2", Driver::pathOf(request)).json["requester_unknown"], false);
        QCOMPARE(m_server.reviewer("ops2").approve(request).verdict(), "200");
    }

    void theCardSaysWhenTheRequesterHasNoAccount() {
        const QJsonValue request = m_server.file(with(callOf("wire"), "/context/on_behalf_of", "U024BE7LH"));
        QCOMPARE(m_server.getAs("ops", Driver::pathOf(request)).json["requester_unknown"], true);
        QCOMPARE(request["requester_unknown"], false);
    }

    void aDisplayNameGivesNoRequiredApproval() {
        const QJsonValue request =
            m_server.file(with(callOf("own"), "/context/on_behalf_of", "ops2 <ops@example.com>"));
        QCOMPARE(m_server.reviewer("ops2").approve(request).verdict(), "403 forbidden");
        QCOMPARE(m_server.reviewer("ops").approve(request).verdict(), "200");
    }

    void anApprovalIsTakenBackByItsSignerOnly() {
        const QJsonValue request = m_server.approved(callOf("wire"), {"ops"});
        QCOMPARE(m_server.reviewer("ops2").decide(request, "retract").verdict(), "409 wrong_state");
        const QJsonValue back = m_server.reviewer("ops").decide(request, "retract").json;
        QCOMPARE((QJsonArray{back["state"], back["approvals"], back["not_before"]}),
                 json("['pending', [], null]").toArray());
        QCOMPARE(m_server.claim(request).verdict(), "409 wrong_state");
        // The first statement, sent again, is not a new approval.
        QCOMPARE(m_server.reviewer("ops").send(request, back["decisions"][0]["statement"].toString()).json["state"],
                 "pending");

        QCOMPARE(m_server.reviewer("ops").approve(request).json["state"], "approved");
        QCOMPARE(m_server.claim(request).status, 200);
        QCOMPARE(m_server.reviewer("ops").decide(request, "retract").verdict(), "409 wrong_state");
    }

    void aChallengeIsUsedOnce() {
        const QJsonValue request = m_server.file(refund(freshInvoice(), "6000.00"));
        const Reviewer& first = m_server.reviewer("analyst");
        const QString challenge = first.challenge(request);
        first.decide(request, "approve", {{"challenge", challenge}});
        QCOMPARE(first.decide(request, "retract").json["approvals"], QJsonArray());
        QCOMPARE(first.decide(request, "approve", {{"challenge", challenge}}).verdict(), "401 step_up_required");
        QCOMPARE(
            membersOf(m_server.reviewer("analyst2").approve(m_server.reload(request)).json["approvals"], "reviewer"),
            QStringList{"analyst2"});
    }
};

KEYTURN_SUITE(RedirectionTest, "redirection");

} // namespace keyturn::test

#include "redirection_test.moc"
