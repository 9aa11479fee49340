#include "benchmarks/figures.h"
#include "desktop/checked_refunds.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "support/suite.h"

#include <QApplication>
#include <QLineEdit>
#include <QScreen>

namespace keyturn::test {

class PaintWatch : public QObject {
public:
    explicit PaintWatch(QString name) : m_name(std::move(name)) {
        QCoreApplication::instance()->installEventFilter(this);
    }

    /// From the start of `cause` to the end of the frame in which the named widget is painted.
    double after(const std::function<void()>& cause) {
        QElapsedTimer timer;
        timer.start();
        m_wasPainted = false;
        cause();
        spinUntil([this] { return m_wasPainted; });
        return millisecondsOf(timer);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            // A table paints in its viewport.
            const QObject* named = watched->objectName() == "qt_scrollarea_viewport" ? watched->parent() : watched;
            m_wasPainted = m_wasPainted || named->objectName() == m_name;
        }
        return false;
    }

private:
    QString m_name;
    bool m_wasPainted = false;
};

/// How long the event loop stands still.
class PauseWatch {
public:
    PauseWatch() {
        m_ticks.setTimerType(Qt::PreciseTimer);
        m_ticks.callOnTimeout([this] { tick(); });
    }

    double longestIn(const std::function<void()>& action) {
        m_longest = 0;
        m_sinceTick.start();
        m_ticks.start(1);
        action();
        tick();
        m_ticks.stop();
        return m_longest;
    }

private:
    void tick() {
        m_longest = std::max(m_longest, millisecondsOf(m_sinceTick));
        m_sinceTick.start();
    }

    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    double m_longest = 0;
};

namespace {

QJsonObject largestDiff(const QString& service) {
    QJsonArray records;
    for (int row = 1; row <= 10'000; ++row) {
        records.append(
            QJsonObject{{"system", "shop"},
                        {"id", "SKU-" + QString::number(row)},
                        {"before", QJsonObject{{"price", "49.90"}, {"listed", true}}},
                        {"after", QJsonObject{{"price", QString::number(50 + (row % 9)) + ".90"}, {"listed", true}}}});
    }
    return with(proposal("deploy.set_config@v1", {{"service", service}, {"setting", "prices"}, {"value", 1}}),
                "/dry_run", QJsonObject{{"status", "passed"}, {"diff", QJsonObject{{"records", records}}}});
}

} // namespace

/// With 10,000 open requests, and a million closed ones.
class DesktopBenchmark : public QObject {
    Q_OBJECT

    Keyring m_keyring;
    DemoServer m_server{replaced(quickPolicy(), "max_open_requests = 500", "max_open_requests = 50000"),
                        {"--empty"},
                        millionRequests()};

    static QImage onScreen(const QRect& area) {
        return QGuiApplication::primaryScreen()
            ->grabWindow(0, area.x(), area.y(), area.width(), area.height())
            .toImage();
    }

    static bool isWhole(Desk& desk) { return desk.text("link") == "Live" && desk.text("listCount").startsWith("10,0"); }

private slots:
    void theFirstSync() {
        Desk::forgetAccounts();
        Desk desk;
        desk.submitSignIn(m_server.access(), "analyst", m_server.access().passwords["analyst"]);
        QElapsedTimer timer;
        timer.start();
        const double pause = PauseWatch().longestIn([&] { spinUntil([&] { return isWhole(desk); }); });
        qInfo("The first sync: %.0f ms, with pauses of up to %.0f ms", millisecondsOf(timer), pause);
    }

    // The program itself, watched from outside: it is usable once the screen shows the card's headline.
    void launchAndMemory() {
        QRect headline;
        QImage expected;
        {
            Desk desk;
            // At the very top, Qt would restore it lower, to leave room for a title bar.
            desk.window.move(10, 60);
            spinUntil([&] { return isWhole(desk); });
            QTest::qWait(1000);
            headline = {desk.get("headline")->mapToGlobal(QPoint()), desk.get("headline")->size()};
            expected = onScreen(headline);
        }
        report("Launch to a usable inbox", 9, [&](int run) {
            spinUntil([&] { return onScreen(headline) != expected; });
            QProcess program;
            QElapsedTimer timer;
            timer.start();
            program.start(KEYTURN_BIN_DIR "/keyturn", QStringList());
            spinUntil([&] { return onScreen(headline) == expected; });
            const double taken = millisecondsOf(timer);
            QTest::qWait(run == 0 ? 5000 : 1000);
            if (run == 0) {
                qInfo("Memory: PSS %.0f MiB, RSS %.0f MiB", memoryOf(program.processId(), "smaps_rollup", "Pss"),
                      memoryOf(program.processId(), "smaps_rollup", "Rss"));
            }
            program.kill();
            program.waitForFinished();
            return taken;
        });
    }

    void workingTheInbox() {
        QElapsedTimer timer;
        timer.start();
        Desk desk;
        const double pause = PauseWatch().longestIn([&] { spinUntil([&] { return isWhole(desk); }); });
        qInfo("Window to all rows listed and live: %.0f ms, with pauses of up to %.0f ms", millisecondsOf(timer),
              pause);
        auto* list = desk.get<QAbstractItemView>("requests");
        report("Filed by an agent to visible", 30, [&](int) {
            QTest::qWait(100);
            const QObject owner;
            double taken = 0;
            connect(list->model(), &QAbstractItemModel::modelReset, &owner, [&] {
                list->viewport()->repaint();
                taken = millisecondsOf(timer);
            });
            timer.start();
            m_server.file(refund(freshInvoice()));
            spinUntil([&] { return taken > 0; });
            return taken;
        });

        PaintWatch card("risk");
        report("Row selected to card painted, among 10,000", 60, [&](int) {
            QTest::qWait(40);
            return card.after([&] { QTest::keyClick(list, Qt::Key_Down); });
        });
        desk.showQueue("History");
        for (const char* words :
             {"INV-500001", "no such thing", "VENDOR-2003", "48,00", "parcel", "4711", "zanzibar"}) {
            report(QString("Search of history for \"%1\"").arg(words), 9, [&](int) {
                desk.get<QLineEdit>("search")->clear();
                QTest::qWait(300);
                const QWidget* count = desk.get("listCount");
                timer.start();
                desk.get<QLineEdit>("search")->setText(words);
                spinUntil([&] { return count->property("text") != "Searching…"; });
                list->viewport()->repaint();
                return millisecondsOf(timer);
            });
        }
    }

    // Each action is followed by half a second, in which its answers arrive.
    void theLongestPauses() {
        Desk desk;
        spinUntil([&] { return isWhole(desk); });
        auto* list = desk.get<QAbstractItemView>("requests");
        const auto time = [&](const QString& name, const std::function<void()>& action,
                              const std::function<void()>& undo = {}) {
            report("Pause: " + name, 5, [&](int) {
                const double longest = PauseWatch().longestIn([&] {
                    action();
                    const QDeadlineTimer end(500ms);
                    spinUntil([&] { return end.hasExpired(); });
                });
                if (undo) {
                    undo();
                }
                QTest::qWait(100);
                return longest;
            });
        };
        const auto clickOn = [&desk](const QString& name) {
            return [&desk, name] { QTest::mouseClick(desk.get(name), Qt::LeftButton); };
        };
        const auto close = [] {
            while (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
        };
        const auto toInbox = [&] { desk.showQueue("Inbox"); };
        const auto whenArmed = [&] { desk.waitUntil([&] { return desk.isOn("approve"); }, "for Approve"); };
        time(
            "typing a search", [&] { desk.get<QLineEdit>("search")->setText("inv 48"); },
            [&] { desk.get<QLineEdit>("search")->clear(); });
        time(
            "the end of the list", [&] { QTest::keyClick(list, Qt::Key_End); },
            [&] { QTest::keyClick(list, Qt::Key_Home); });
        time(
            "selecting all", [&] { QTest::keyClick(list, Qt::Key_A, Qt::ControlModifier); },
            [&] { desk.clickRow("requests", 0); });
        QTest::keyClick(list, Qt::Key_A, Qt::ControlModifier);
        time("rejecting 200", clickOn("reject"), close);
        desk.clickRow("requests", 0);
        time("a batch", clickOn("openBatch"), close);
        time("the editor", clickOn("edit"), close);
        time("the reasons for rejecting", clickOn("reject"), close);
        time("the filter's menu", clickOn("filter"), [] { QApplication::activePopupWidget()->close(); });
        whenArmed();
        time("approving", clickOn("approve"), whenArmed);
        for (const QString& queue : QStringList{"Waiting", "History", "Insights"}) {
            time("opening " + queue, [&] { desk.showQueue(queue); }, toInbox);
        }
        desk.showQueue("Waiting");
        time("opening the inbox", toInbox, [&] { desk.showQueue("Waiting"); });
        toInbox();
        time(
            "grouping by task", [&] { desk.chooseInMenu({"&View", "Group by task"}); },
            [&] { desk.chooseInMenu({"&View", "Group by task"}); });
        time(
            "the dark theme", [&] { desk.chooseInMenu({"&View", "Dark theme"}); },
            [&] { desk.chooseInMenu({"&View", "Light theme"}); });
        time("a wider window", [&] { desk.window.resize(1400, 900); }, [&] { desk.window.resize(1366, 768); });
    }

    // Each card has five facts, three checks and a confirmed quote, and every other one a failed check.
    void openingACard() {
        CheckedRefunds refunds;
        for (int number = 0; number < 1000; ++number) {
            QCOMPARE(refunds.file(number % 2 == 0 ? "49.00" : "94.00")["state"], "pending");
        }
        Desk desk(refunds.server, "analyst");
        desk.expectText("listCount", "1,000 requests");
        desk.expectText("facts", "Harbor Books");
        auto* list = desk.get<QAbstractItemView>("requests");
        PaintWatch card("risk");
        report("Row selected to card painted", 60, [&](int) {
            QTest::qWait(40);
            return card.after([&] { QTest::keyClick(list, Qt::Key_Down); });
        });
    }

    void theLargestDiff() {
        m_server.file(proposal("deploy.set_config@v1", {{"service", "small"}, {"setting", "prices"}, {"value", 1}}));
        m_server.file(largestDiff("large"));
        Desk desk(m_server, "ops");
        desk.expectText("listCount", "2 requests");
        PaintWatch card("diff");
        PauseWatch pauses;
        report("Opening the card of a 10,000-record diff", 9, [&](int) {
            desk.clickRow("requests", 0);
            QTest::qWait(100);
            return card.after([&] { desk.clickRow("requests", 1); });
        });
        report("The longest pause of the window in that", 9, [&](int) {
            desk.clickRow("requests", 0);
            QTest::qWait(100);
            return pauses.longestIn([&] { card.after([&] { desk.clickRow("requests", 1); }); });
        });
        PaintWatch viewer("diffSummary");
        report("The longest pause of the window while its full diff opens", 9, [&](int) {
            const double longest = pauses.longestIn(
                [&] { viewer.after([&] { QTest::mouseClick(desk.get("openDiff"), Qt::LeftButton); }); });
            desk.click("close");
            QTest::qWait(100);
            return longest;
        });
        report("Opening its full diff", 9, [&](int) {
            const double taken = viewer.after([&] { QTest::mouseClick(desk.get("openDiff"), Qt::LeftButton); });
            desk.click("close");
            QTest::qWait(100);
            return taken;
        });
    }
};

KEYTURN_SUITE(DesktopBenchmark, "desktop");

} // namespace keyturn::test

#include "desktop_benchmark.moc"
