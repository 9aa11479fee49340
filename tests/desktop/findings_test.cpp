#include "core/json/strict.h"
#include "desktop/desk.h"
#include "desktop/workspace.h"
#include "support/fake_connector.h"
#include "support/suite.h"

#include <QScrollArea>
#include <QScrollBar>

namespace keyturn::test {
namespace {

const QByteArray bookingTool = toolTable("book", {{"class", "'spend'"}}) +
                               "[[tools.bounds]]\nname = 'Many bags'\nparam = 'zz_bags'\nabove = 3\n"
                               "[[tools.bounds]]\nname = 'Fare moves'\nfield = 'fare'\nchange_above_percent = 10\n";

/// With so many parameters that the card's other sections are below the fold.
QJsonObject longBooking(const QString& id) {
    QJsonObject params{{"id", id}, {"amount", "90.00"}, {"currency", "USD"}, {"zz_bags", 5}};
    for (int number = 0; number < 30; ++number) {
        params["leg" + QString::number(number)] = QJsonObject{{"flight", number}};
    }
    return proposal("book@v1", params);
}

QJsonObject evidenceFrom(Duration age) {
    return {{"source_type", "chat"}, {"id", "CHAT-7"}, {"retrieved_at", formatInstant(systemTime() - age)}};
}

} // namespace

/// Everything that speaks against a request stands on top of its card, and never scrolls away.
class FindingsTest : public QObject {
    Q_OBJECT

    static QString noticesInView(Desk& desk) {
        QStringList texts;
        for (const QWidget* notice : desk.all("notice")) {
            if (Desk::isWhollyInView(notice)) {
                texts << qobject_cast<const desktop::Banner*>(notice)->text();
            }
        }
        return texts.join('\n').replace(QChar::Nbsp, ' ');
    }

    static void expectInViewAtBothEnds(Desk& desk, const QString& part) {
        QScrollBar* bar = desk.get<QScrollArea>("cardScroll")->verticalScrollBar();
        for (const bool isAtEnd : {false, true}) {
            desk.waitUntil(
                [&] {
                    bar->setValue(isAtEnd ? bar->maximum() : 0);
                    return noticesInView(desk).contains(part);
                },
                "for this to be in view: " + part);
        }
        QCOMPARE(desk.window.size(), QSize(1366, 768));
    }

private slots:
    void eachWarningStaysInView_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const char* pointer, const QJsonValue& value, const char* warning) {
            QTest::newRow(name) << pointer << value << warning;
        };
        row("a failed dry run", "/dry_run/status", "failed", "The agent says that its dry run failed.");
        row("no dry run", "/dry_run/status", "skipped", "No dry run.");
        row("missing evidence", "/evidence/missing", QJsonArray{"passport"}, "Missing evidence: passport");
        row("stale evidence", "/evidence/items/1", evidenceFrom(5 * 24h), "Stale evidence: CHAT-7, 5 days old");
        row("crossed bounds", "/dry_run/status", "passed", "Past a bound: Many bags (3); Fare moves (10%)");
        row("a related request", "/dry_run/status", "passed", "Duplicate.");
    }

    void eachWarningStaysInView() {
        QFETCH(QString, pointer);
        QFETCH(QJsonValue, value);
        QFETCH(QString, warning);
        DemoServer server(quickPolicy() + bookingTool);
        server.file(longBooking("TRIP-1"));
        Desk desk(server, "ops");
        desk.open(server.file(with(longBooking("TRIP-1"), pointer, value)));

        QTRY_VERIFY(desk.get<QScrollArea>("cardScroll")->verticalScrollBar()->maximum() > 0);
        expectInViewAtBothEnds(desk, warning);
    }

    void manyLongWarningsAllFitAndOpenInFull() {
        DemoServer server(quickPolicy() + bookingTool);
        const QJsonObject payee{{"name", "payee"}, {"value", "P\u0430yee " + QString(200, 'W')}};
        const auto booking = [&] { return with(longBooking("TRIP-1"), "/action/params/99", payee); };
        server.reviewer("ops2").decide(server.file(booking()), "reject", {{"note", QString(1500, 'N')}});
        server.file(booking());
        QJsonArray missing;
        for (int number = 1; number <= 40; ++number) {
            missing << "a_long_name_of_missing_evidence_" + QString::number(number);
        }
        QJsonObject worst = with(with(booking(), "/evidence/missing", missing), "/dry_run/status", "failed");
        worst = with(with(worst, "/evidence/items/1", evidenceFrom(5 * 24h)), "/reason/summary", QString(280, 'W'));
        Desk desk(server, "ops");
        desk.open(server.file(worst));

        for (const char* warning :
             {"Look-alike letters.", "dry run failed", "Rejected or recalled before.", "Duplicate.", "New payee.",
              "Missing evidence:", "Stale evidence:", "Past a bound:"}) {
            expectInViewAtBothEnds(desk, warning);
        }
        QVERIFY(Desk::isWhollyInView(desk.get("approve")));
        QVERIFY(desk.get("cardScroll")->height() >= 150);
        desk.click("readFindings");
        desk.expectText("allFindings", "a_long_name_of_missing_evidence_40");
    }

    void theRecordedBookingShowsItsFailedDryRun() {
        const QString printer = publicData("../proposals");
        QProcess recorded;
        recorded.start("python3", {printer, "airline"});
        if (printer.isEmpty() || !recorded.waitForFinished()) {
            QSKIP("The public data, or python3, is not there.");
        }
        DemoServer server(contentOf(publicData("airline/policy.toml")));
        Desk desk(server, "analyst");
        desk.open(server.file(parseOwnJson(recorded.readLine()).toObject()));

        expectInViewAtBothEnds(desk, "Dry run failed");
    }

    void anotherOpenChangeToTheSameRecordStandsOnTop() {
        DemoServer server(quickPolicy() + toolTable("move"));
        server.file(proposal("move@v1", {{"id", "M05"}, {"flight", "HAT001"}}));
        server.file(proposal("move@v1", {{"id", "M05"}, {"flight", "HAT002"}}));
        Desk desk(server, "ops");
        desk.expectText("notice", "Same target.");
    }

    void aMissingPreviewIsNamed() {
        FakeConnector connector;
        connector.preview = [](const FakeConnector::Call&) { return FakeConnector::Reply{.status = 401}; };
        DemoServer server(quickPolicy(), connector.arguments());
        Desk desk(server, "analyst");
        desk.open(server.file(refund("INV-1", "60.00")));

        expectInViewAtBothEnds(desk, "Dry run missing. Nothing runs until");
        QVERIFY(desk.rows().value(0).contains("Dry run missing"));
    }

    void approveIsOffWhenAWarningHasJustArrived() {
        DemoServer server;
        server.file(refund("INV-1", "60.00"));
        bool wasOff = false;
        Desk desk(server, "analyst");
        desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve to arm");
        connect(&desk.window.findChild<desktop::Workspace*>()->session(), &client::Session::requestsChanged,
                &desk.window,
                [&] { wasOff = wasOff || (desk.text("notice").contains("Duplicate.") && !desk.isOn("approve")); });

        server.file(refund("INV-1", "60.00"));

        desk.expectText("notice", "Duplicate.");
        QVERIFY(wasOff);
    }

    void aCleanCardHasNoWarning() {
        DemoServer server;
        Desk desk(server, "analyst");
        desk.open(server.file(refund("INV-1", "60.00")));

        QCOMPARE(desk.text("notice"), QString());
    }
};

KEYTURN_SUITE(FindingsTest, "findings");

} // namespace keyturn::test

#include "findings_test.moc"
