#include "server/driver.h"
#include "support/suite.h"

namespace keyturn::test {

class RelatedTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("brief", {{"decide_within", "'1s'"}})};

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

    void otherToolsExpiredAndOldRequestsAreNoWarning() {
        const QString invoice = freshInvoice();
        m_server.file(payment(invoice));
        const QJsonValue old = m_server.file(refund(invoice));
        QCOMPARE(old["related"], QJsonArray());
        m_server.sql("UPDATE requests SET filed_at = filed_at - 2678400000 WHERE id = ?", {old["id"].toString()});
        const QJsonValue recent = m_server.file(refund(invoice));
        QCOMPARE(recent["related"][0]["id"], old["id"]);
        m_server.withdraw(old);
        QCOMPARE(m_server.reload(recent)["related"], QJsonArray());

        QCOMPARE(m_server.waitFor(m_server.file(callOf("brief", "{'id': 'a'}")), "expired")["state"], "expired");
        QCOMPARE(m_server.file(callOf("brief", "{'id': 'a'}"))["related"], QJsonArray());
    }
};

KEYTURN_SUITE(RelatedTest, "related");

} // namespace keyturn::test

#include "related_test.moc"
