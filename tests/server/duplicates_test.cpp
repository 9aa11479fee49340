#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "server/driver.h"
#include "support/fake_connector.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class DuplicatesTest : public QObject {
    Q_OBJECT

    Driver m_server{policy(true)};

    static QByteArray payTool(const QByteArray& name, bool namesAccount, TomlKeys keys = {}) {
        keys["class"] = "'money_out'";
        keys["impact"] = QByteArray("{amount = 'amount', fixed_currency = 'EUR', target = 'bill', payee = 'vendor'") +
                         (namesAccount ? ", account = 'iban'}" : "}");
        return toolTable(name, keys);
    }

    static QByteArray policy(bool namesAccount) {
        return quickPolicy() + payTool("pay", namesAccount) +
               payTool("wire", namesAccount, {{"reviewers", "['finance']"}}) +
               payTool("lately", true, {{"duplicates_within", "'10d'"}}) +
               payTool("guarded", true, {{"step_up_above", "{EUR = '5000'}"}}) + toolTable("plain", {{"impact", ""}}) +
               toolTable("unwatched", {{"tier", "'auto'"}, {"connector", "'sandbox'"}});
    }

    static QString freshVendor() { return "Vendor " + randomHex(4); }

    QJsonValue file(const QString& vendor, const QString& bill, const QString& amount = "900.00", QJsonObject more = {},
                    const QString& tool = "pay") {
        more["vendor"] = vendor;
        more["bill"] = bill;
        more["amount"] = amount;
        return m_server.file(proposal(tool + "@v1", more));
    }

    QJsonValue paid(const QJsonValue& request, const QString& status = "succeeded") {
        m_server.reviewer(request["binding"]["tool"] == "wire" ? "analyst" : "ops").approve(request);
        m_server.claim(request);
        return m_server.report(request, status).json;
    }

    static QStringList warningsOn(const QJsonValue& request) {
        QStringList relations = membersOf(request["related"], "relation");
        relations.removeAll("same_target");
        relations.removeAll("same_payee");
        return request["id"].isString() ? relations : QStringList{plainText(request)};
    }

private slots:
    void aBillIsFoundForTwoYears() {
        const QString vendor = freshVendor();
        const QJsonValue first = paid(file(vendor, "A-1"));
        m_server.age(first, 700 * 24h);
        const QJsonValue second = file(vendor, "A-1");
        QCOMPARE(warningsOn(second), QStringList{"duplicate"});
        m_server.withdraw(second);
        QCOMPARE(warningsOn(m_server.withdraw(file(vendor, "A-1", "900.00", {}, "lately")).json), QStringList());
        m_server.age(first, 31 * 24h);
        QCOMPARE(warningsOn(file(vendor, "A-1")), QStringList());
    }

    void aSmallRefundIsNotPaidAgainUnattended() {
        const QString invoice = freshInvoice();
        const QJsonValue first = m_server.waitFor(m_server.file(refund(invoice, "24.00")), "verified");
        m_server.age(first, 31 * 24h);
        const QJsonValue second = m_server.file(refund(invoice, "24.00"));
        QCOMPARE(tierAndRule(second), "review related_request");
        QCOMPARE(warningsOn(second), QStringList{"duplicate"});
    }

    void howeverItsNumberIsSpelt_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<bool>("isDuplicate");
        for (const char* same :
             {"INV3071", "inv 3071", "INV–3071", "#INV-3071", "INV-003071", "INV/30 71", "3071", "Invoice No. 3071",
              "INV-3071A", "INV-3071 (copy)", "ＩＮＶ－３０７１", "INV-3071 (2)", "Copy of INV-3071", "INV-3071.pdf",
              "INV-3071-1", "INV-3071 REV1", "Rechnung Nr. 3071", "3071.0"}) {
            QTest::newRow(same) << "INV-3071" << QString(same) << true;
        }
        QTest::newRow("zeros inside") << "2026-0017" << "2026-17" << true;
        QTest::newRow("the suffix first") << "BILL-8000A" << "BILL-8000" << true;
        QTest::newRow("a scanned zero") << "INV-4408" << "INV-44O8" << true;
        QTest::newRow("a Cyrillic letter") << "A-4414" << "А-4414" << true;
        QTest::newRow("the next instalment") << "INV-4406-1" << "INV-4406-2" << false;
        QTest::newRow("another date") << "2026-1-12" << "2026-11-2" << false;
        QTest::newRow("the next number") << "INV-1001" << "INV-1002" << false;
        QTest::newRow("a longer number") << "INV-1001" << "INV-10011" << false;
        QTest::newRow("the next month") << "RENT-2026-JAN" << "RENT-2026-FEB" << false;
        QTest::newRow("the month first") << "JUN-2026" << "JUL-2026" << false;
        QTest::newRow("a credit note") << "INV-4000" << "CN-4000" << false;
        QTest::newRow("generated ids") << "ch_3MmlLr" << "ch_3NxQpa" << false;
    }

    void howeverItsNumberIsSpelt() {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        QFETCH(const bool, isDuplicate);
        // Each row has an amount of its own, since the same number and amount at two vendors is a changed payee.
        static int cents = 10;
        const QString amount = "900." + QString::number(++cents);
        const QString vendor = freshVendor();
        paid(file(vendor, first, amount));
        const QJsonValue again = m_server.withdraw(file(vendor, second, amount)).json;
        QCOMPARE(warningsOn(again), isDuplicate ? QStringList{"duplicate"} : QStringList());
    }

    void acrossTheToolsOfAClassAndWithAnyMemo() {
        const QString vendor = freshVendor();
        paid(file(vendor, "B-1", "900.00", {{"memo", "March"}}));
        QCOMPARE(warningsOn(m_server.withdraw(file(vendor.toUpper(), "B-1", "900.00", {{"memo", "Reminder"}})).json),
                 QStringList{"duplicate"});

        const QJsonValue wired = file(vendor, "B-1", "900.00", {}, "wire");
        QCOMPARE(warningsOn(wired), QStringList{"duplicate"});
        QCOMPARE(wired["related"][0]["impact"]["amount"], "900.00");
        // Finance does not review the first tool.
        const QJsonValue seen = m_server.getAs("analyst", Driver::pathOf(wired)).json["related"][0];
        QCOMPARE((QJsonArray{seen["relation"], seen["tool"], seen["impact"]["amount"]}),
                 json("['duplicate', 'pay', null]").toArray());
    }

    void aKnownVendorsNewAccountIsFound() {
        const QString vendor = freshVendor();
        const QJsonValue first = paid(file(vendor, "C-1", "100.00", {{"iban", "DE02 1203 0000 0000 2020 51"}}));
        m_server.age(first, 400 * 24h);
        QCOMPARE(warningsOn(file(vendor, "C-2", "200.00", {{"iban", "de02120300000000202051"}})), QStringList());
        const QJsonValue changed = file(vendor, "C-3", "300.00", {{"iban", "LT12 1000 0111 0100 1000"}}, "wire");
        QCOMPARE(warningsOn(changed), QStringList{"payee_changed"});
        QCOMPARE(changed["related"][0]["id"], first["id"]);

        paid(changed);
        QCOMPARE(warningsOn(file(vendor, "C-4", "400.00", {{"iban", "DE02120300000000202051"}})), QStringList());
    }

    void alsoUnderAnotherSpellingOfItsName() {
        const QString vendor = freshVendor();
        paid(file(vendor + " José Müller & Co Ltd 007", "H-1", "100.00", {{"iban", "DE02120300000000202051"}}));
        for (const char* name : {" José Müller & Co Ltd 007.", " Jose Mueller and Co. Limited 7"}) {
            const auto warningsFor = [&](const QString& iban) {
                return warningsOn(
                    m_server.withdraw(file(vendor + name, freshInvoice(), "200.00", {{"iban", iban}})).json);
            };
            QCOMPARE(warningsFor("LT121000011101001000"), QStringList{"payee_changed"});
            QCOMPARE(warningsFor("DE02120300000000202051"), QStringList());
        }
    }

    void alsoIfEarlierPaymentsNamedNone() {
        const QString vendor = freshVendor();
        paid(file(vendor, "J-1", "100.00"));
        QCOMPARE(warningsOn(file(vendor, "J-2", "200.00", {{"iban", "LT121000011101001000"}})),
                 QStringList{"payee_changed"});
    }

    void alsoIfPolicyNamedNoAccountWhenItWasPaid() {
        m_server.restart(policy(false));
        const QString vendor = freshVendor();
        paid(file(vendor, "D-1", "100.00", {{"iban", "DE02120300000000202051"}}));
        m_server.restart(policy(true));
        const QJsonValue changed = file(vendor, "D-2", "200.00", {{"iban", "LT121000011101001000"}});
        QCOMPARE(warningsOn(changed), QStringList{"payee_changed"});
        QCOMPARE(changed["related"][0]["impact"]["account"], "DE02120300000000202051");
    }

    void aPayeeThatIsAnIbanMayLoseItsSpaces() {
        paid(file("FR14 2004 1010 0505 0001 3M02 606", "E-1"));
        const QJsonValue again = file("FR1420041010050500013M02606", "E-1");
        QCOMPARE(warningsOn(again), QStringList{"duplicate"});
        QCOMPARE(again["new_payee"], false);
    }

    void twoKnownVendorsMayUseOneNumber() {
        const QString one = freshVendor();
        const QString other = freshVendor();
        paid(file(other, "77", "10.00"));
        paid(file(one, "1001", "4000.00"));
        const QJsonValue second = m_server.withdraw(file(other, "1001", "3000.00")).json;
        QCOMPARE(warningsOn(second), QStringList());
        QCOMPARE(second["card"]["target_totals"], QJsonObject());
        QVERIFY(warningsOn(m_server.withdraw(file(other, "1001", "4000.00")).json).contains("payee_changed"));
        QVERIFY(warningsOn(file(freshVendor(), "1001", "3999.00")).contains("payee_changed"));
    }

    void billsOfOneDayAreASplitOnlyIfThatAvoidsAControl() {
        const QString vendor = freshVendor();
        file(vendor, "F-1", "2400.00", {}, "guarded");
        QCOMPARE(warningsOn(file(vendor, "F-2", "2500.00", {}, "guarded")), QStringList());
        const QJsonValue third = file(vendor, "F-3", "200.00", {}, "guarded");
        QCOMPARE(warningsOn(third), (QStringList{"split", "split"}));
        QCOMPARE(third["related"][0]["sum"], "5100.00");
    }

    void theSumOnOneTargetCountsTowardsBoundsAndStepUp() {
        const QString invoice = freshInvoice();
        QStringList stakes;
        QList<QJsonValue> requests;
        for (int count = 0; count < 6; ++count) {
            requests << m_server.file(refund(count % 2 == 0 ? invoice : QString(invoice).insert(4, '0'), "999.00"));
            stakes << requests.last()["tier"].toString() + (requests.last()["high_impact"].toBool() ? "!" : "");
        }
        QCOMPARE(stakes.join(' '), "review review! review! review! review! dual!");
        QCOMPARE(requests.last()["card"]["target_totals"], json("{'USD': '5994.00'}"));

        m_server.withdraw(requests[5]);
        m_server.reviewer("analyst").edit(requests[0], {{"amount", "1.00"}});
        QCOMPARE(m_server.file(refund(invoice, "999.00"))["card"]["target_totals"], json("{'USD': '4996.00'}"));
    }

    void theSumTakesInEachSpelling() {
        const QString vendor = freshVendor();
        file(vendor, "INV-5777", "100.00");
        file(vendor, "5777", "200.00");
        QCOMPARE(file(vendor + '.', "Invoice no. 5777", "300.00")["card"]["target_totals"], json("{'EUR': '600.00'}"));
    }

    void theSumIsWholeHoweverManyPartsItHas() {
        const QString invoice = freshInvoice();
        QJsonValue last;
        for (int count = 0; count < 60; ++count) {
            last = m_server.file(refund(invoice, "90.00"));
        }
        QCOMPARE(last["card"]["target_totals"], json("{'USD': '5400.00'}"));
        QCOMPARE(last["tier"], "dual");
    }

    void theSumCountsTowardsAPersonsLimit() {
        const QString invoice = freshInvoice();
        m_server.file(refund(invoice, "200000.00"));
        const QJsonValue second = m_server.file(refund(invoice, "60000.00"));
        QCOMPARE(second["code"], "refused");
        QCOMPARE(m_server.file(refund(freshInvoice(), "60000.00"))["tier"], "dual");
    }

    void aCeilingIsOneAllowanceInAllCurrencies() {
        QStringList tiers;
        for (int count = 0; count < 3; ++count) {
            for (const auto& [amount, currency] : {std::pair{"25.00", "USD"}, {"25.00", "EUR"}, {"3500", "JPY"}}) {
                tiers << m_server.file(refund(freshInvoice(), amount, currency))["tier"].toString();
            }
        }
        // An earlier test has used 24.00 USD too long ago to count. Six times an eighth, and twice 3500 of 30000.
        QCOMPARE(tiers.count("auto"), 8);
        QCOMPARE(tiers.last(), "review");
    }

    void aRetryOfAnUnknownOutcomeIsADuplicate() {
        const auto call = [this](const QString& to, const QString& key, const QString& text = "Hello") {
            return m_server.file(proposal("plain@v1", {{"to", to}, {"text", text}, {"idempotency_key", key}}));
        };
        paid(call("done@example.com", "k1"));
        QCOMPARE(warningsOn(call("done@example.com", "k2")), QStringList());

        const QJsonValue unknown = paid(call("lost@example.com", "k3"), "unknown");
        const QJsonValue retry = call("lost@example.com", "k4");
        QCOMPARE(warningsOn(retry), QStringList{"duplicate"});
        QCOMPARE(warningsOn(call("lost@example.com", "k5", "Goodbye")), QStringList());
        m_server.reviewer("ops").decide(unknown, "resolve", {{"result", "succeeded"}, {"note", "It was sent."}});
        QCOMPARE(warningsOn(m_server.reload(retry)), QStringList{"duplicate"});

        const QString vendor = freshVendor();
        const auto noBill = [&](const QString& key) {
            return m_server.file(
                proposal("pay@v1", {{"vendor", vendor}, {"amount", "70.00"}, {"idempotency_key", key}}));
        };
        paid(noBill("k6"), "unknown");
        QCOMPARE(warningsOn(noBill("k7")), QStringList{"duplicate"});
    }

    void aToolThatAsksNoOneStillAsksBeforeItPaysTwice() {
        FakeConnector connector;
        Driver server(policy(true), connector.arguments());
        const QByteArray params = "{'id': 'G-1', 'amount': '5.00', 'currency': 'USD'}";
        QCOMPARE(server.file(callOf("unwatched", params))["tier"], "auto");
        QCOMPARE(tierAndRule(server.file(callOf("unwatched", params))), "review related_request");
    }
};

KEYTURN_SUITE(DuplicatesTest, "duplicates");

} // namespace keyturn::test

#include "duplicates_test.moc"
