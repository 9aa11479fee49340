#include "desktop/desk.h"
#include "desktop/insights/charts.h"
#include "desktop/keyring.h"
#include "support/suite.h"

#include <QAbstractItemView>

namespace keyturn::test {

/// Each chart against figures that are worked out in the comments.
class InsightsTest : public QObject {
    Q_OBJECT
    Keyring m_keyring;
    DemoServer m_server{quickPolicy() + toolTable("manual") + toolTable("brief", {{"decide_within", "'1s'"}})};
    std::unique_ptr<Desk> m_desk;
    const Instant m_start = parseInstant("2026-03-02T00:00:00Z").value();

    /// Filed at the start, and decided after so many minutes, of which the reviewer read so many seconds.
    Observation timed(Tier tier, const QList<std::pair<int, int>>& approvals) const {
        Request request{.current = Version::fromDraft({{.version = 1, .tier = tier}, {}}),
                        .status = {.filedAt = m_start}};
        for (const auto& [minutes, seconds] : approvals) {
            request.decisions.push_back(
                {.kind = DecisionKind::Approve, .version = 1, .at = m_start + minutes * 1min, .readFor = seconds * 1s});
        }
        return {m_start, "tool", State::Verified, tier, 0, Measures::of(request)};
    }

    static QList<double> valuesOf(const desktop::Chart& chart) {
        QList<double> seconds;
        for (const auto& category : chart.categories) {
            for (const auto& point : category.points) {
                seconds << point.value.value_or(-1000) / 1000;
            }
        }
        return seconds;
    }

    QStringList tableOf(int chart) {
        // The overview stands before the charts.
        m_desk->clickRow("charts", chart + 1);
        return m_desk->text("chartTable").split('\n');
    }

    QString thisWeek(int chart) { return tableOf(chart).last().section(" | ", 1); }

    void report(const QString& status) {
        const QJsonValue request = m_server.file(proposal("manual@v1", {{"id", status}}));
        m_server.reviewer("ops").decide(request, "approve", {{"review_ms", 30'000}});
        const QString executor = m_server.access().executorToken;
        m_server.post(executor, DemoServer::pathOf(request, "/claim"),
                      {{"tool", "manual"}, {"params", request["binding"]["params"]}});
        m_server.post(executor, DemoServer::pathOf(request, "/outcome"), {{"status", status}});
    }

private slots:
    void initTestCase() {
        const Reviewer& analyst = m_server.reviewer("analyst");
        const auto ofTask = [this](const QString& invoice) {
            return m_server.file(with(refund(invoice), "/context/task", "one"));
        };
        const auto approve = [&](const QJsonValue& request, int readingMs) {
            m_server.waitFor(analyst.decide(request, "approve", {{"review_ms", readingMs}}).json, "verified");
        };
        m_server.waitFor(m_server.file(refund("INV-1", "10.00")), "verified");
        approve(ofTask("INV-2"), 1000);
        approve(ofTask("INV-3"), 20'000);
        approve(analyst.edit(ofTask("INV-4"), {{"amount", "48.00"}, {"notify_customer", false}}).json, 20'000);
        approve(analyst.edit(m_server.file(refund("INV-5")), {{"amount", "47.00"}}).json, 4999);
        analyst.decide(m_server.file(refund("INV-6")), "reject", {{"note", "No."}});
        analyst.decide(m_server.file(refund("INV-7")), "request_evidence", {{"note", "Why?"}});
        report("failed");
        report("unknown");
        m_server.waitFor(m_server.file(proposal("brief@v1", {{"id", "a"}})), "expired");

        m_desk = std::make_unique<Desk>(m_server, "auditor");
        m_desk->showQueue("Insights");
        m_desk->expectText("insightsNotice", "10 requests in this period.");
    }

    void timesAreByNearestRank() {
        // Review: 1, 2, 3, 4 and 50 minutes, with 10, 50, 20, 40 and 30 seconds of reading.
        // Dual: one, complete after 20 minutes and 90 seconds of reading, and one that lacks its second approval.
        const QList<Observation> seen{timed(Tier::Review, {{1, 10}}),  timed(Tier::Review, {{2, 50}}),
                                      timed(Tier::Review, {{3, 20}}),  timed(Tier::Review, {{4, 40}}),
                                      timed(Tier::Review, {{50, 30}}), timed(Tier::Dual, {{5, 60}, {20, 30}}),
                                      timed(Tier::Dual, {{1, 5}})};
        const auto charts = desktop::Charts::of(insightsFrom(seen, m_start, m_start + 48h, 24h), {});
        QCOMPARE(valuesOf(charts[0]), (QList<double>{180, 3000, 1200, 1200, -1, -1, -1, -1}));
        // Waiting under review is 50, 70, 160, 200 and 2970 seconds.
        QCOMPARE(valuesOf(charts[1]), (QList<double>{160, 2970, 30, 50, 1110, 1110, 90, 90}));
    }

    void countsAndSharesAreAsWorkedOut() {
        // Two of the six refunds that a person judged.
        QCOMPARE(tableOf(2), (QStringList{"billing.refund | 33.3%", "manual | 0.0%"}));
        QCOMPARE(tableOf(3), (QStringList{"amount · billing.refund | 2", "notify_customer · billing.refund | 1"}));
        QCOMPARE(thisWeek(4), "1 | 1");
        // Three tasks are complete: INV-1 with no approval, "one" with three, and INV-5 with one.
        QCOMPARE(thisWeek(5), "1.33");
        // Two of six approvals.
        QCOMPARE(thisWeek(6), "33.3%");
        // One of the five that ran.
        QCOMPARE(thisWeek(7), "20.0%");
        QCOMPARE(thisWeek(8), "1 | 1 | 1");
    }

    void aPointLeadsToItsRequests() {
        Desk& desk = *m_desk;
        desk.clickRow("charts", 4);
        QWidget* chart = desk.get("chart");
        // The first of two bars, right of the axis labels.
        const int left = chart->fontMetrics().height() * 5;
        QTest::mouseClick(chart, Qt::LeftButton, {}, {left + ((chart->width() - left) / 4), chart->height() / 2});
        desk.waitUntil([&] { return desk.rows().size() == 2; }, "for the edited requests");
        QVERIFY(desk.rows()[0].contains("INV-5") && desk.rows()[1].contains("INV-4"));
    }

    void aDraftPolicyIsTried() {
        Desk& desk = *m_desk;
        desk.showQueue("Insights");
        desk.click("openBacktest");
        desk.click("choosePolicy");
        QByteArray lax = contentOf(m_server.path("policy.toml"));
        lax = replaced(replaced(lax, R"(up_to = { USD = "25.00")", R"(up_to = { USD = "500.00")"),
                       R"(total = { USD = "200.00")", R"(total = { USD = "9000.00")");
        desk.chooseFile(saved(m_server.path("draft.toml"), lax));
        desk.expectText("workResult", "3 requests that people rejected or edited would run without review.");
        desk.expectText("backtestSummary", "6 interruptions fewer");
        desk.click("close");
    }

    void cleanupTestCase() { m_desk.reset(); }
};

KEYTURN_SUITE(InsightsTest, "insights");

} // namespace keyturn::test

#include "insights_test.moc"
