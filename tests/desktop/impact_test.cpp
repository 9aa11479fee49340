#include "desktop/desk.h"
#include "support/fake_connector.h"
#include "support/suite.h"

namespace keyturn::test {
namespace {

QByteArray moneyTool(const QByteArray& name, const QByteArray& impact, TomlKeys changes = {}) {
    changes.insert({{"class", "'money_out'"}, {"connector", "'sandbox'"}, {"impact", impact}});
    return toolTable(name, changes);
}

QByteArray moneyPolicy() {
    const QByteArray toAccount =
        "{amount = 'amount', currency = 'currency', target = 'id', payee = 'payee', account = 'iban'}";
    return quickPolicy() + moneyTool("wire", toAccount) + moneyTool("cheque", toAccount) +
           moneyTool("hidden", toAccount, {{"reviewers", "['finance']"}}) +
           moneyTool("cents", "{amount = 'amount', currency = 'currency', target = 'id', minor_units = true}") +
           moneyTool("nested", "{amount = '/sum/value', currency = '/sum/code', target = 'id'}") +
           "[[tools.bounds]]\nname = 'Large'\namount_above = {EUR = '5000.00'}\n" +
           moneyTool("stamp", "{target = 'id'}", {{"ignore_fields", "['updated_at']"}});
}

QJsonObject transfer(const QString& tool, const QString& bill, const QString& payee, const QString& iban) {
    return proposal(tool + "@v1",
                    {{"id", bill}, {"payee", payee}, {"iban", iban}, {"amount", "700.00"}, {"currency", "EUR"}});
}

QJsonObject inCents(int amount, const QString& currency = "USD") {
    return proposal("cents@v1", {{"id", freshInvoice()}, {"amount", amount}, {"currency", currency}});
}

QJsonObject nestedSum(const QString& value) {
    return proposal("nested@v1", {{"id", freshInvoice()}, {"sum", QJsonObject{{"value", value}, {"code", "EUR"}}}});
}

} // namespace

/// Amounts, accounts and totals, as the card, the editor and the batch show them.
class ImpactTest : public QObject {
    Q_OBJECT

    FakeConnector m_connector;
    DemoServer m_server{moneyPolicy(), m_connector.arguments()};

private slots:
    void theAccountStandsBesideThePayeeAndAChangedOneIsNamed() {
        m_server.waitFor(m_server.approved(transfer("wire", "B-11", "Alder", "DE00 1111"), {"ops2"}), "verified");
        Desk desk(m_server, "ops");
        desk.open(m_server.file(transfer("wire", "B-12", "Alder", "LT00 2222")));

        QCOMPARE(desk.text("headline"), "wire 700.00 EUR to Alder (LT00 2222) on B-12");
        desk.expectText("notice", "Account changed. This goes to LT00 2222. The other request went to DE00 1111");
        QVERIFY(desk.rows().first().contains("Account changed"));
    }

    void aRequestOfAnotherToolIsNamed() {
        m_server.file(transfer("cheque", "B-21", "Birch", "DE00 3333"));
        m_server.file(transfer("hidden", "B-31", "Cedar", "DE00 4444"));
        Desk desk(m_server, "ops");

        desk.open(m_server.file(transfer("wire", "B-21", "Birch", "DE00 3333")));
        desk.expectText("notice", "Duplicate. The other request, of the tool cheque: 700.00 EUR to Birch");
        QVERIFY(desk.shows("compare"));

        desk.open(m_server.file(transfer("wire", "B-31", "Cedar", "DE00 4444")));
        desk.expectText("notice", "Duplicate. The other request, of the tool hidden: not yours to see, filed");
        QVERIFY(!desk.shows("compare"));
    }

    void theTotalOnATargetIsShown() {
        m_server.file(refund("INV-41", "900.00"));
        Desk desk(m_server, "analyst");
        desk.open(m_server.file(refund("INV-41", "200.00")));

        desk.expectText("notice", "1,100.00 USD in all on this target.");
        desk.click("approve");
        desk.expectText("stakes", "1,100.00 USD");
    }

    void ignoredFieldsSystemsAndAnUnknownRequesterAreShown() {
        const QJsonObject proposed =
            with(proposal("stamp@v1", {{"id", "S-1"}}), "/risk/systems_touched", QJsonArray{"crm-staging"});
        Desk desk(m_server, "ops");
        desk.open(m_server.file(with(proposed, "/context/on_behalf_of", "nobody@example.com")));

        desk.expectText("dryRun", "May have other values when it runs: updated_at");
        desk.expectText("provenance", "in crm-staging");
        desk.expectText("notice", "nobody@example.com names no account.");
    }

    void aDryRunOfNoRowsIsZeroRecords() {
        FakeConnector connector;
        connector.preview = [](const FakeConnector::Call&) {
            return FakeConnector::Reply{.body = json("{'status': 'passed', 'diff': {'records': []}}")};
        };
        DemoServer server(moneyPolicy(), connector.arguments());
        Desk desk(server, "ops");
        desk.open(server.file(with(proposal("stamp@v1", {{"id", "S-2"}}), "/risk/records_affected", 0)));

        desk.expectText("risk", "Touches\n0 records");
        desk.expectText("dryRun", "It changes no record.");
    }

    void anAmountInCentsIsReadAndEditedAsMoney() {
        const QJsonValue filed = m_server.file(inCents(4800));
        Desk desk(m_server, "ops");
        desk.open(filed);
        desk.expectText("parameters", "amount | 48.00 USD (sent as 4800) | integer");

        desk.click("edit");
        QCOMPARE(desk.text("param.amount"), "48.00");
        desk.expectText("previewNotice", "Nothing is changed yet.");
        desk.type("param.amount", "12.345,678");
        desk.expectText("reading.amount", "Nothing is rounded.");
        desk.type("param.amount", "12,50");
        desk.expectText("reading.amount", "Read as 12.50 USD (sent as 1250)");
        desk.expectText("previewHeadline", "12.50 USD");
        desk.expectText("preview", "amount | 48.00 | 12.50");
        desk.confirmAndClose();

        QCOMPARE(m_server.waitFor(filed, "verified")["binding"]["params"]["amount"], 1250);
        desk.expectText("parameters", "Was 48.00 USD; changed by ops");
    }

    void anAmountInCentsKeepsItsValueInAnotherCurrency() {
        Desk desk(m_server, "ops");
        desk.open(m_server.file(inCents(4800)));
        desk.click("edit");

        desk.type("param.currency", "JPY");

        desk.expectText("reading.amount", "Read as 48 JPY (sent as 48)");
    }

    void aNestedAmountIsReadAndEditedAsMoney() {
        const QJsonValue filed = m_server.file(nestedSum("9100.00"));
        Desk desk(m_server, "ops");
        desk.open(filed);
        desk.expectText("parameters", "value 9,100.00");
        desk.expectText("parameters", "● Large");

        desk.click("edit");
        desk.type("param.value", "$4");
        desk.expectText("reading.value", "another currency than EUR");
        desk.type("param.value", "1.480,50");
        desk.expectText("reading.value", "Read as 1,480.50 EUR");
        desk.confirmAndClose();

        QCOMPARE(m_server.waitFor(filed, "verified")["binding"]["params"]["sum"]["value"], "1480.50");
    }

    void aBatchShowsCentsAndNestedAmountsAsMoney_data() {
        QTest::addColumn<bool>("isNested");
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("total");
        QTest::newRow("cents") << false << "| 48.00 |" << "144.00 USD";
        QTest::newRow("nested") << true << "| EUR | 1,200.00 |" << "3,600.00 EUR";
    }

    void aBatchShowsCentsAndNestedAmountsAsMoney() {
        QFETCH(bool, isNested);
        QFETCH(QString, cell);
        QFETCH(QString, total);
        DemoServer server(moneyPolicy(), m_connector.arguments());
        for (int count = 0; count < 3; ++count) {
            server.file(isNested ? nestedSum("1200.00") : inCents(4800));
        }
        Desk desk(server, "ops");

        desk.click("openBatch");

        desk.expectText("batch", cell);
        desk.expectText("batchTotals", total);
    }
};

KEYTURN_SUITE(ImpactTest, "impact");

} // namespace keyturn::test

#include "impact_test.moc"
