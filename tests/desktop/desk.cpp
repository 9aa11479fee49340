#include "desktop/desk.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>
#include <QStandardPaths>

namespace keyturn::test {
namespace {

QStringList cellsOf(const QAbstractItemView& view, const QModelIndex& parent = {}) {
    const QAbstractItemModel& model = *view.model();
    QStringList lines;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(parent); ++column) {
            cells << model.index(row, column, parent).data().toString();
        }
        lines << cells.join(" | ");
        if (model.hasChildren(model.index(row, 0, parent))) {
            lines += cellsOf(view, model.index(row, 0, parent));
        }
    }
    return lines;
}

std::optional<DemoJob> onUnusedDesktop() {
    Desk::forgetAccounts();
    return std::nullopt;
}

} // namespace

Desk::Desk(std::optional<DemoJob> demo) : window(demo) {
    window.show();
    waitUntil([this] { return QTest::qWaitForWindowExposed(&window); }, "for the window");
}

Desk::Desk(const DemoServer& server, const QString& username) : Desk(onUnusedDesktop()) {
    signIn(server, username);
}

void Desk::forgetAccounts() {
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
}

void Desk::submitSignIn(const DemoAccess& access, const QString& username, const QString& password) {
    type("server", access.url);
    type("authority", access.caPath);
    type("username", username);
    type("password", password);
    click("signIn");
}

void Desk::signIn(const DemoServer& server, const QString& username) {
    submitSignIn(server.access(), username, server.access().passwords[username]);
    expectText("link", QCoreApplication::translate("keyturn::desktop::StatusStrip", "Live"));
}

void Desk::switchTo(const DemoServer& server, const QString& username) {
    click("signOut");
    signIn(server, username);
}

QWidget* Desk::front() {
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? dialog : &window;
}

QWidgetList Desk::all(const QString& name) {
    QWidgetList found = front()->findChildren<QWidget*>(name);
    found.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return found;
}

bool Desk::isWhollyInView(const QWidget* widget) {
    return widget->window()->rect().contains(QRect(widget->mapTo(widget->window(), QPoint()), widget->size())) &&
           widget->visibleRegion().boundingRect() == widget->rect();
}

QString Desk::text(const QString& name) {
    QStringList parts;
    for (QWidget* named : all(name)) {
        for (const QWidget* widget : QWidgetList{named} + named->findChildren<QWidget*>()) {
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            if (widget->isVisible() && !widget->inherits("QHeaderView")) {
                parts << (view != nullptr
                              ? cellsOf(*view).join('\n')
                              : widget->property("text").toString() + widget->property("plainText").toString());
            }
        }
    }
    parts.removeAll(QString());
    return parts.join('\n').replace(QChar::Nbsp, ' ');
}

void Desk::expectText(const QString& name, const QString& part) {
    if (!QTest::qWaitFor([&] { return text(name).contains(part); }, timeoutMs)) {
        waitUntil(nullptr, QString("for %1 to say \"%2\"; it says \"%3\"").arg(name, part, text(name).left(600)));
    }
}

void Desk::click(const QString& name) {
    waitUntil([&] { return isOn(name); }, "for " + name + " to be on");
    QWidget* widget = get(name);
    // A check box reacts only on its box and its label.
    QTest::mouseClick(widget, Qt::LeftButton, {}, {std::min(10, widget->width() / 2), widget->height() / 2});
}

void Desk::type(const QString& name, const QString& text) {
    QWidget* field = get(name);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(character), {});
    }
}

void Desk::overtype(const QString& name, const QString& text) {
    get(name)->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(get(name), text);
}

void Desk::press(int key, Qt::KeyboardModifiers modifiers) {
    // There is no window manager to hand the focus back when a dialog closes.
    waitUntil(
        [this] {
            front()->activateWindow();
            return QApplication::activeWindow() == front();
        },
        "for the keyboard");
    QTest::keyClick(front()->windowHandle(), static_cast<Qt::Key>(key), modifiers);
}

void Desk::chooseInMenu(const QStringList& path) {
    const QPointer popup(QApplication::activePopupWidget());
    QAction* entry = nullptr;
    for (const QString& title : path) {
        const QWidget* top = popup ? popup.get() : window.menuBar();
        const QList<QAction*> entries = (entry != nullptr ? entry->menu() : top)->actions();
        const auto found = std::ranges::find(entries, title, &QAction::text);
        waitUntil([&] { return found != entries.end() && (*found)->isEnabled(); }, "for the menu entry " + title);
        entry = *found;
    }
    entry->trigger();
    if (popup) {
        popup->close();
    }
}

void Desk::chooseFile(const QString& path) {
    get<QLineEdit>("fileNameEdit")->setText(path);
    qobject_cast<QDialog*>(front())->accept();
    waitUntil([this] { return !shows("fileNameEdit"); }, "for the file dialog to close");
}

void Desk::clickRow(const QString& view, int row) {
    auto* list = get<QAbstractItemView>(view);
    const QModelIndex index = list->model()->index(row, 0);
    list->scrollTo(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
}

void Desk::showQueue(const QString& title) {
    const auto row = cellsOf(*get<QAbstractItemView>("queues")).indexOf(title);
    waitUntil([row] { return row >= 0; }, "for the queue " + title);
    clickRow("queues", static_cast<int>(row));
}

QStringList Desk::rows() {
    return cellsOf(*get<QAbstractItemView>(listName())).replaceInStrings(QString(QChar::Nbsp), " ");
}

void Desk::open(const QJsonValue& request) {
    type("search", request["id"].toString());
    waitUntil([this] { return rows().size() == 1; }, "for the request to be listed");
    clickRow(listName(), 0);
    expectText("version", request["digest"].toString().left(4));
}

void Desk::confirmAndClose() {
    const QPointer dialog(QApplication::activeModalWidget());
    click("confirm");
    waitUntil([&] { return !dialog || !dialog->isVisible(); }, "for the dialog to close");
}

void Desk::waitUntil(const std::function<bool()>& holds, const QString& what) {
    if (!holds || !QTest::qWaitFor(holds, timeoutMs)) {
        const QString message =
            "Waited in vain " + what + ". " + text("problem") + text("decisionProblem") + text("signInProblem");
        QTest::qFail(qPrintable(message), __FILE__, __LINE__);
        throw std::runtime_error(message.toStdString());
    }
}

} // namespace keyturn::test
