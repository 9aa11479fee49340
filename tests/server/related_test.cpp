#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/driver.h"
#include "support/suite.h"

namespace keyturn::test {

class RelatedTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("brief", {{"decide_within", "'1s'"}}) + toolTable("parts")};

    static QJsonArray freshInvoices(int count) {
        QJsonArray invoices;
        std::generate_n(std::back_inserter(invoices), count, freshInvoice);
        return invoices;
    }

    static QJsonObject refundOfAll(const QJsonArray& invoices, const QString& amount) {
        return with(refund(invoices[0].toString(), amount), "/action/params/5",
                    QJsonObject{{"name", "batch"}, {"value", invoices}});
    }

private slots:
    void aDuplicateShowsOnBothCards() {
        const QString invoice = freshInvoice();
        const QJsonValue first = m_server.file(refund(invoice));
        const QJsonValue second = m_server.file(refund(invoice));
        QCOMPARE(membersOf(second["related"], "relation"), QStringList{"duplicate"});
        QCOMPARE(second["related"][0]["id"], first["id"]);
        const QJsonValue news =
            m_server.getAs("analyst", "/v1/changes?cursor=" + QString::number(first["sequence"].toInteger())).json;
        QVERIFY(membersOf(news["items"], "id").contains(first["id"].toString()));
        QCOMPARE(m_server.reload(first)["related"][0]["id"], second["id"]);
    }

    void aRefilingShowsTheRejectionOnTop() {
        const QString invoice = freshInvoice();
        const QJsonValue rejected = m_server.file(refund(invoice));
        m_server.reviewer("analyst").decide(rejected, "reject", {{"note", "Already refunded."}});
        m_server.file(refund(invoice));
        const QJsonValue related = m_server.file(refund(invoice))["related"];
        QCOMPARE(membersOf(related, "relation"), (QStringList{"rejected", "duplicate"}));
        QCOMPARE(related[0]["note"], "Already refunded.");
    }

    void aLaterCallThatWasRejectedSaysNothingAgainstAnEarlierOne() {
        const QString invoice = freshInvoice();
        const QJsonValue first = m_server.file(refund(invoice, "70.00"));
        m_server.age(first, 1min);
        m_server.reviewer("analyst").decide(m_server.file(refund(invoice, "80.00")), "reject", {{"note", "No."}});
        QCOMPARE(membersOf(m_server.reload(first)["related"], "relation"), QStringList{"same_target"});
    }

    void aSplitAmountShowsItsSumAndMeetsNoCeiling() {
        const QString invoice = freshInvoice();
        QCOMPARE(m_server.reaches(m_server.file(refund(invoice, "24.00")), "verified"), "verified");
        const QJsonValue second = m_server.file(refund(invoice, "23.00"));
        QCOMPARE(tierAndRule(second), "review related_request");
        QCOMPARE(second["related"][0]["relation"], "split");
        QCOMPARE(second["related"][0]["sum"], "47.00");
    }

    void eachEntryOfAListIsATarget() {
        const QString invoice = freshInvoice();
        const QJsonObject batch{{"name", "batch"}, {"value", QJsonArray{freshInvoice(), invoice}}};
        const QJsonValue first = m_server.file(with(refund(freshInvoice()), "/action/params/5", batch));
        QCOMPARE(m_server.file(refund(invoice))["related"][0]["id"], first["id"]);
    }

    void aNewOrChangedPayeeShows() {
        const QString invoice = freshInvoice();
        const QJsonValue first = m_server.approved(payment(invoice, "Acme"), {"analyst", "controller"});
        QCOMPARE(first["new_payee"], true);
        QCOMPARE(m_server.reaches(first, "verified"), "verified");
        const QJsonValue samePayee = m_server.file(payment(freshInvoice(), "Acme"));
        QCOMPARE(samePayee["new_payee"], false);
        QCOMPARE(samePayee["related"][0]["id"], first["id"]);
        const QJsonValue changed = m_server.file(payment(invoice, "\u0410cme"));
        QCOMPARE(changed["new_payee"], true);
        QCOMPARE(changed["related"][0]["relation"], "payee_changed");
    }

    void aFloodOfFilingsHidesNoPaymentAndNoRejection() {
        const QString invoice = freshInvoice();
        m_server.reviewer("analyst").decide(m_server.file(refund(invoice, "90.00")), "reject", {{"note", "No."}});
        QCOMPARE(m_server.reaches(m_server.approved(refund(invoice)), "verified"), "verified");
        for (int cents = 10; cents < 70; ++cents) {
            m_server.withdraw(m_server.file(refund(invoice, "30." + QString::number(cents))));
        }
        QCOMPARE(membersOf(m_server.file(refund(invoice))["related"], "relation").mid(0, 3),
                 (QStringList{"rejected", "duplicate", "same_target"}));
    }

    void manyOfOneKindHideNoPayment() {
        const QString invoice = freshInvoice();
        const QJsonValue paid = m_server.approved(payment(invoice, "Brandt"), {"analyst", "controller"});
        QCOMPARE(m_server.reaches(paid, "verified"), "verified");
        for (int count = 0; count < 21; ++count) {
            m_server.withdraw(m_server.file(payment(invoice, "Another")));
            m_server.file(payment(invoice, "Brandt"));
        }
        const QJsonValue related = m_server.file(payment(invoice, "Brandt"))["related"];
        QCOMPARE(membersOf(related, "relation").mid(0, 3), (QStringList{"payee_changed", "duplicate", "duplicate"}));
        QCOMPARE(related[1]["id"], paid["id"]);
    }

    void aLongListHidesNoEarlierOne() {
        const QJsonArray invoices = freshInvoices(60);
        m_server.file(refundOfAll(invoices, "30.00"));
        m_server.file(refundOfAll(invoices, "40.00"));
        const QJsonValue related = m_server.file(refundOfAll(invoices, "30.00"))["related"];
        QCOMPARE(membersOf(related, "relation"), (QStringList{"duplicate", "split"}));
        QCOMPARE(related[1]["sum"], "6000.00");
    }

    void aListReachesTheCardOfEachOfItsEntries() {
        const QJsonArray invoices = freshInvoices(130);
        QJsonValue last;
        for (const auto& invoice : invoices) {
            last = m_server.file(refund(invoice.toString()));
        }
        const QJsonValue list = m_server.file(refundOfAll(invoices, "30.00"));
        int warned = 0;
        for (QJsonValue page = QJsonObject{{"cursor", last["sequence"]}, {"more", true}}; page["more"].toBool();) {
            page = m_server
                       .getAs("analyst", "/v1/changes?cursor=" + QString::number(page["cursor"].toInteger()) +
                                             "&after=" + page["after"].toString())
                       .json;
            for (const QJsonValue request : page["items"].toArray()) {
                warned += request["related"][0]["id"] == list["id"] ? 1 : 0;
            }
        }
        QCOMPARE(warned, 130);
    }

    void aSumOfVeryManyPartsSaysThatItMayBeMore() {
        auto part = [this, count = 0]() mutable {
            return m_server.file(proposal(
                "parts@v1",
                {{"payee", "Parts"}, {"amount", "1.00"}, {"currency", "USD"}, {"part", ++count}}))["related"][0];
        };
        for (int count = 0; count < 49; ++count) {
            part();
        }
        const QJsonValue whole = part();
        QCOMPARE((QJsonArray{whole["sum"], whole["sum_may_be_more"]}), (QJsonArray{"50.00", false}));
        part();
        const QJsonValue cut = part();
        QCOMPARE((QJsonArray{cut["sum"], cut["sum_may_be_more"]}), (QJsonArray{"51.00", true}));
    }

    void otherToolsExpiredAndOldRequestsAreNoWarning() {
        const QString invoice = freshInvoice();
        m_server.file(payment(invoice));
        const QJsonValue old = m_server.file(refund(invoice));
        QCOMPARE(old["related"], QJsonArray());
        m_server.age(old, 731 * 24h);
        const QJsonValue recent = m_server.file(refund(invoice));
        QCOMPARE(recent["related"][0]["id"], old["id"]);
        m_server.withdraw(old);
        QCOMPARE(m_server.reload(recent)["related"], QJsonArray());

        QCOMPARE(m_server.waitFor(m_server.file(callOf("brief", "{'id': 'a'}")), "expired")["state"], "expired");
        QCOMPARE(m_server.file(callOf("brief", "{'id': 'a'}"))["related"], QJsonArray());
    }

    void aBusyTargetHidesNoDuplicateOnAnother() {
        const QString busy = freshInvoice();
        const QJsonArray both{busy, freshInvoice()};
        const QJsonValue first = m_server.file(refundOfAll(both, "30.00"));
        for (int count = 0; count < 101; ++count) {
            m_server.file(refund(busy, QString::number(100 + count)));
        }
        QCOMPARE(m_server.file(refundOfAll(both, "30.00"))["related"][0]["id"], first["id"]);
    }
};

KEYTURN_SUITE(RelatedTest, "related");

} // namespace keyturn::test

#include "related_test.moc"
