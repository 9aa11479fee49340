#include "desktop/checked_refunds.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "desktop/software_key.h"
#include "support/installed_server.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSettings>

namespace keyturn::test {

/// Walks through every screen and dialog in a window of 1280 by 720, and the card in other sizes too, in whatever
/// language it is given. Each must fit, and name all that takes the keyboard. With KEYTURN_PICTURES set to a folder, it
/// leaves a picture of each there.
class ScreensTest : public QObject {
    Q_OBJECT

    Keyring m_keyring;
    DemoServer m_server{QByteArray(), {"--history", qEnvironmentVariableIsSet("KEYTURN_PICTURES") ? "400" : "40"}};
    std::unique_ptr<Desk> m_desk;

    QSize m_room;

    void resizeTo(QSize room) {
        m_room = room;
        m_desk->window.setGeometry({QPoint(), room});
    }

    void check(QWidget& top, const QString& name) const {
        QVERIFY2(top.width() <= m_room.width() && top.height() <= m_room.height(), qPrintable(name));
        for (QWidget* widget : top.findChildren<QWidget*>()) {
            if (widget->window() != &top || !widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
                widget->focusProxy() != nullptr) {
                continue;
            }
            const QByteArray which =
                (name + ": " + widget->objectName() + ' ' + widget->metaObject()->className()).toUtf8();
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(), which);
            QVERIFY2(!widget->inherits("QAbstractButton") || widget->width() >= widget->sizeHint().width(), which);
        }
    }

    void look(const QString& name) {
        const QString folder = qEnvironmentVariable("KEYTURN_PICTURES");
        // For a picture, buttons have time to arm.
        QTest::qWait(folder.isEmpty() ? 50 : 1200);
        QWidget* dialog = QApplication::activeModalWidget();
        QWidget& top = dialog != nullptr ? *dialog : m_desk->window;
        check(top, name);
        if (!folder.isEmpty()) {
            const QRect area = top.geometry();
            const QPixmap picture = QApplication::activePopupWidget() == nullptr
                                        ? top.grab()
                                        : top.screen()->grabWindow(0, area.x(), area.y(), area.width(), area.height());
            QVERIFY(picture.save(folder + '/' + name + ".png"));
        }
    }

    void lookAtDialog(const QString& opener, const QString& name) {
        const QWidget* before = QApplication::activeModalWidget();
        m_desk->click(opener);
        m_desk->waitUntil([before] { return QApplication::activeModalWidget() != before; }, "for the dialog " + name);
        look(name);
        m_desk->press(Qt::Key_Escape);
    }

    void open(int queue, const QString& words) {
        m_desk->clickRow("queues", queue);
        m_desk->type("search", words);
        m_desk->waitUntil([this] { return !m_desk->rows().isEmpty(); }, "for " + words);
        m_desk->press(Qt::Key_Return);
        m_desk->press(Qt::Key_Escape);
    }

private slots:
    void initTestCase() {
        Desk::forgetAccounts();
        QSettings().setValue("theme", qEnvironmentVariable("KEYTURN_THEME"));
        m_desk = std::make_unique<Desk>();
        resizeTo({1280, 720});
    }

    void anAnalystsScreens() {
        Desk& desk = *m_desk;
        desk.submitSignIn(m_server.access(), "analyst", "wrong");
        desk.get("signInProblem");
        look("sign-in");
        const InstalledServer installed;
        desk.click("openInvitation");
        desk.get<QPlainTextEdit>("invitation")->setPlainText(installed.firstInvitation());
        desk.get("qrCode");
        look("invitation");
        desk.press(Qt::Key_Escape);
        desk.signIn(m_server, "analyst");
        open(0, "INV-10471");
        look("inbox");
        lookAtDialog("reject", "reject");
        lookAtDialog("requestEvidence", "request-evidence");
        desk.click("edit");
        desk.type("param.amount", "48");
        desk.get("previewHeadline");
        look("edit");
        desk.press(Qt::Key_Escape);
        open(0, "INV-20011");
        look("many-records");
        open(0, "VENDOR-0917");
        look("changed-payee");
        lookAtDialog("compare", "compare");
        open(1, "VENDOR-0108");
        lookAtDialog("approve", "step-up");
        open(0, "INV-10540");
        desk.click("approve");
        desk.get("recallStrip");
        look("recall");
        open(4, "refund");
        look("needs-attention");
    }

    void theListsScreens() {
        Desk& desk = *m_desk;
        for (int number = 0; number < 24; ++number) {
            const QString amount = QString::number(41 + (number * 37 % 60)) + ".90";
            m_server.file(with(refund(freshInvoice(), amount, number % 4 == 0 ? "EUR" : "USD"), "/context/task",
                               "support queue " + QString::number(1 + (number % 3))));
        }
        open(0, "support");
        lookAtDialog("openBatch", "batch");
        desk.press(Qt::Key_G, Qt::ControlModifier);
        desk.click("filter");
        look("filters");
        QApplication::activePopupWidget()->close();
        desk.press(Qt::Key_G, Qt::ControlModifier);
        desk.clickRow("queues", 6);
        desk.waitUntil([&] { return desk.rows().size() > 20; }, "for history");
        look("history-table");
        desk.click("tableOrList");
        open(6, "INV-500001");
        look("history");
        lookAtDialog("openActivity", "activity");
        desk.press(Qt::Key_F1);
        look("shortcuts");
        desk.press(Qt::Key_Escape);
        desk.window.menuBar()->actions().last()->menu()->actions().last()->trigger();
        look("about");
        desk.press(Qt::Key_Escape);
        desk.window.menuBar()->setActiveAction(desk.window.menuBar()->actions().at(2));
        look("menu");
        QApplication::activePopupWidget()->close();
        desk.press(Qt::Key_L, Qt::ControlModifier);
        desk.get("unlock");
        look("locked");
    }

    void theScreensOfChecks() {
        Desk& desk = *m_desk;
        CheckedRefunds refunds;
        const QJsonValue large = refunds.file("940.00", "Alder Joinery");
        refunds.server.reviewer("analyst2")
            .decide(large, "approve",
                    {{"challenge", refunds.server.reviewer("analyst2").challenge(large)},
                     {"note", "The customer rang, and it covers the whole year."},
                     {"acknowledged", QJsonArray{"No more than was overpaid"}}});
        refunds.file("94.00");
        refunds.server.file(
            with(refunds.refund("49.00", "Kestrel Cycles"), "/evidence/items/0/excerpt", "the CFO agrees"));
        refunds.server.file(with(refunds.refund("49.00", "Northgate Dental"), "/evidence/missing", QJsonArray{"bank"}));
        for (const char* customer : {"Linden Café", "Pine & Parcel", "Osprey Print", "Wren Optics", "Juniper Yoga"}) {
            refunds.file("49.00", customer);
        }
        desk.switchTo(refunds.server, "analyst");
        resizeTo({1366, 768});
        open(0, "Harbor");
        look("failed-check");
        lookAtDialog("approve", "approve-anyway");
        lookAtDialog("reject", "reject-reasons");
        lookAtDialog("readFindings", "checks");
        lookAtDialog("edit", "edit-checks");
        open(0, "Kestrel");
        look("quote-not-found");
        lookAtDialog("openBatch", "batch-checks");
        desk.get("requests")->setFocus();
        desk.press(Qt::Key_Up, Qt::ShiftModifier);
        look("several");
        lookAtDialog("reject", "reject-several");
        open(1, "Alder");
        lookAtDialog("approve", "step-up-anyway");
        resizeTo({1920, 880});
        look("wide");
        resizeTo({720, 768});
        desk.press(Qt::Key_Return);
        look("narrow");
        lookAtDialog("edit", "narrow-edit");
        desk.click("backToList");
        desk.clickRow("queues", 0);
        look("narrow-list");
        desk.clickRow("queues", 7);
        desk.expectText("charts", "\n");
        desk.clickRow("charts", 10);
        look("narrow-insights");
        resizeTo({1280, 720});
        look("insights-checks");
        desk.switchTo(m_server, "analyst");
    }

    void aTeamsScreens() {
        Desk& desk = *m_desk;
        const DemoServer team(QByteArray(), {"--job", "payments"});
        desk.switchTo(team, "controller");
        resizeTo({1366, 850});
        open(1, "Alder");
        desk.click("openBatch");
        look("payment-run");
        lookAtDialog("confirm", "run-step-up");
        desk.press(Qt::Key_Escape);
        resizeTo({1920, 880});
        open(1, "Cobalt");
        desk.type("commentText", "@Analyst Germany did you ring the number on file?");
        desk.click("sendComment");
        desk.get("markAsRead");
        look("second-approver");
        resizeTo({1280, 720});
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_I}) {
            desk.press(key, Qt::ControlModifier);
            desk.get("remark");
            look(key == Qt::Key_H ? "hold" : "assign");
            desk.press(Qt::Key_Escape);
        }
        desk.click("filter");
        QApplication::activePopupWidget()->actions().at(5)->trigger();
        desk.get("viewName");
        look("filter-dialog");
        desk.press(Qt::Key_Escape);
        desk.switchTo(m_server, "ops");
    }

    void theScreensOfSecurity() {
#ifdef Q_OS_WIN
        QSKIP("Windows itself asks for the key, which the suite windows tests.");
#else
        Desk& desk = *m_desk;
        DemoServer server(quickPolicy() + toolTable("wire", {{"tier", "'dual'"}, {"security_key", "true"}}));
        server.file(
            proposal("wire@v1",
                     {{"id", "BILL-8841"}, {"amount", "240000.00"}, {"currency", "EUR"}, {"payee", "Alder Joinery"}}));
        SoftwareKey key("4711");
        key.plugIn();
        desk.switchTo(server, "ops");
        open(0, "BILL-8841");
        lookAtDialog("approve", "key-missing");
        desk.chooseInMenu({QCoreApplication::translate("keyturn::desktop::MenuBar", "&Account"),
                           QCoreApplication::translate("keyturn::desktop::Actions", "Security…")});
        desk.click("addKey");
        desk.type("password", server.access().passwords["ops"]);
        look("key-credentials");
        desk.click("confirm");
        desk.type("newPin", "4711");
        look("key-new");
        desk.click("confirm");
        desk.get("removeKey");
        look("security");
        desk.click("close");

        key.setFinger(SoftwareKey::Finger::StaysAway);
        desk.click("approve");
        desk.type("pin", "4711");
        desk.click("confirm");
        desk.get("stopWaiting");
        look("key-touch");
        desk.click("stopWaiting");
        look("key-stopped");
        desk.press(Qt::Key_Escape);
        server.reviewer("ops");
        desk.get("accountNotice");
        look("new-device");
        desk.press(Qt::Key_L, Qt::ControlModifier);
        desk.get("pin");
        look("key-locked");
        const QJsonValue security = server.get(server.reviewer("ops").token, "/v1/changes").json["security"];
        server.post(server.reviewer("admin").token, "/v1/devices/" + security["keys"][0]["id"].toString() + "/revoke");
        desk.type("password", server.access().passwords["ops"]);
        desk.click("unlock");
        desk.click("dismissAccountNews");
        look("unconfirmed");
        desk.switchTo(server, "admin2");
        desk.clickRow("queues", 8);
        desk.expectText("adminTable", "ops2");
        desk.clickRow("adminTable", static_cast<int>(desk.text("adminTable").section("ops", 0, 0).count('\n')));
        look("people-unconfirmed");
        lookAtDialog("confirmPerson", "confirm-person");
        desk.clickRow("sections", 1);
        desk.expectText("adminTable", "executor");
        desk.clickRow("adminTable", 0);
        lookAtDialog("reset", "token-overlap");
        desk.switchTo(m_server, "ops");
#endif
    }

    void anOpsReviewersScreens() {
        Desk& desk = *m_desk;
        open(0, "SKU-12217");
        m_desk->get<QWidget>("diff");
        look("prices");
        lookAtDialog("openDiff", "diff");
        open(0, "charged-twice");
        look("message");
        open(0, "rotate_key");
        look("text-diff");
    }

    void anAuditorsScreens() {
        Desk& desk = *m_desk;
        desk.switchTo(m_server, "auditor");
        desk.clickRow("queues", 7);
        desk.expectText("moneyByTool", "|");
        look("insights");
        desk.clickRow("charts", 1);
        look("insights-times");
        desk.clickRow("charts", 4);
        look("insights-edits");
        desk.clickRow("charts", 9);
        look("insights-failures");
        desk.click("openExport");
        look("export");
        desk.get("firstDay")->setFocus();
        desk.press(Qt::Key_Down, Qt::AltModifier);
        desk.get("calendar");
        look("calendar");
        QApplication::activePopupWidget()->close();
        desk.press(Qt::Key_Escape);
        desk.click("openBacktest");
        desk.click("choosePolicy");
        const QByteArray starter = contentOf(KEYTURN_SOURCE_DIR "/resources/policy/starter.toml");
        const QByteArray lax = replaced(starter, R"(up_to = { USD = "25.00")", R"(up_to = { USD = "200.00")");
        desk.chooseFile(saved(m_server.path("draft.toml"), lax));
        desk.get("workResult");
        look("backtest");
        desk.press(Qt::Key_Escape);
    }

    void anAdministratorsScreens() {
        Desk& desk = *m_desk;
        desk.switchTo(m_server, "admin");
        desk.clickRow("queues", 8);
        desk.expectText("adminTable", "ops2");
        desk.clickRow("adminTable", 2);
        look("administration");
        lookAtDialog("change", "change-person");
        lookAtDialog("reset", "reset");
        lookAtDialog("revoke", "revoke");
        desk.clickRow("sections", 1);
        lookAtDialog("add", "add-program");
        for (const int section : {2, 3, 4, 6, 5}) {
            desk.clickRow("sections", section);
            look("administration-" + QString::number(section));
        }
        desk.click("editPolicy");
        auto* editor = desk.get<QPlainTextEdit>("policySource");
        editor->setPlainText(contentOf(m_server.path("draft.toml")));
        desk.waitUntil([&] { return desk.isOn("tryOnHistory"); }, "for the draft's check");
        look("policy-editor");
        desk.click("tryOnHistory");
        desk.get("workResult");
        look("policy-editor-backtest");
        desk.press(Qt::Key_Escape);
        desk.click("proposePolicy");
        desk.chooseFile(m_server.path("draft.toml"));
        desk.type("reason", "Small refunds should not wait for a person.");
        desk.type("password", m_server.access().passwords["admin"]);
        look("propose-policy");
        desk.confirmAndClose();
        desk.get("dryRun");
        look("policy-card");
        desk.click("openFreeze");
        desk.click("freeze");
        desk.get("lift");
        look("freeze");
        desk.press(Qt::Key_Escape);
        m_server.kill();
        desk.get("offline");
        look("offline");
    }

    void cleanupTestCase() { m_desk.reset(); }
};

KEYTURN_SUITE(ScreensTest, "screens");

} // namespace keyturn::test

#include "screens_test.moc"
