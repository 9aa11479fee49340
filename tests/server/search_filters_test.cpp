#include "server/driver.h"
#include "support/suite.h"

namespace keyturn::test {

/// A history that is long enough for its older blocks to get filters.
class SearchFiltersTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy(), {"--empty", "--history", "3600"}};

    qsizetype filterCount() { return m_server.sql("SELECT DISTINCT block FROM search_filters").size(); }

    QStringList found(const QString& query) {
        QStringList ids;
        for (QJsonValue next = "0"; next.isString();) {
            const Answer page =
                m_server.get(m_server.reviewer("auditor").token, "/v1/search?" + query + "&cursor=" + next.toString());
            ids += membersOf(page.json["items"], "id");
            next = page.json["next"];
        }
        return ids;
    }

    /// Oldest first, from the summaries alone.
    QStringList containing(const QString& part) {
        QStringList ids;
        for (const QVariantList& row : m_server.sql(
                 "SELECT request_id FROM summaries WHERE text LIKE ? OR people_text LIKE ? ORDER BY filed_entry",
                 {'%' + part + '%', '%' + part + '%'})) {
            ids << row[0].toString();
        }
        return ids;
    }

    QString oldestRefund() { return containing("billing.refund").first(); }

private slots:
    void init() { QTRY_VERIFY_WITH_TIMEOUT(filterCount() >= 3, 120'000); }

    void theyLoseNoResultInEitherOrder() {
        const QString id = oldestRefund();
        for (const QString& part : {id, id.right(7), id.right(5), id.right(4), id.right(3), QString("absent")}) {
            // A word of digits alone is also looked for as an amount.
            if (!part.contains(QRegularExpression("[a-f]"))) {
                continue;
            }
            QStringList expected = containing(part);
            QCOMPARE(found("order=oldest&q=" + part), expected);
            std::ranges::reverse(expected);
            QCOMPARE(found("q=" + part), expected);
        }
    }

    void aBlockWhoseFilterLacksTheWordIsSkippedAndPagesGoOnPastIt() {
        m_server.sql("UPDATE summaries SET text = text || ' giraffes' WHERE filed_entry % 50 = 0");
        m_server.sql("DELETE FROM search_filters WHERE block = 1");
        const QList<QVariantList> rows =
            m_server.sql("SELECT request_id FROM summaries WHERE text LIKE '%giraffes' AND filed_entry / 4096 NOT IN "
                         "(SELECT block FROM search_filters WHERE block <> 1) ORDER BY filed_entry");
        QStringList expected;
        for (const QVariantList& row : rows) {
            expected << row[0].toString();
        }
        QVERIFY(expected.size() > 30 && expected.size() < containing("giraffes").size());
        QCOMPARE(found("order=oldest&q=giraffes"), expected);
    }

    void anOldRequestIsFoundByANewCommentAtOnceAndLater() {
        const QString id = oldestRefund();
        const QString token = m_server.reviewer("analyst").token;
        QCOMPARE(m_server.post(token, "/v1/requests/" + id + "/comments", {{"text", "Zebrafish"}}).status, 201);
        QCOMPARE(found("q=zebrafish"), QStringList{id});
        QTRY_VERIFY_WITH_TIMEOUT(!m_server.sql("SELECT 1 FROM search_filters WHERE block = 0").isEmpty(), 120'000);
        QCOMPARE(found("q=zebrafish"), QStringList{id});
    }
};

KEYTURN_SUITE(SearchFiltersTest, "search_filters");

} // namespace keyturn::test

#include "search_filters_test.moc"
