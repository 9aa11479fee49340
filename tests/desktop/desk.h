#pragma once

#include "desktop/main_window.h"
#include "support/demo_server.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QTest>

namespace keyturn::test {

/// Long enough for a loaded machine. No test depends on how much of it is used.
constexpr int timeoutMs = 30'000;

/// The real window, worked with the mouse and the keyboard. A step that cannot be taken fails the test and throws.
class Desk {
public:
    explicit Desk(std::optional<DemoJob> demo = std::nullopt);
    /// On a desktop that has never been used.
    Desk(const DemoServer& server, const QString& username);

    desktop::MainWindow window;

    static void forgetAccounts();
    void submitSignIn(const DemoAccess& access, const QString& username, const QString& password);
    void signIn(const DemoServer& server, const QString& username);
    void switchTo(const DemoServer& server, const QString& username);

    /// The visible widgets of this name: in the dialog on top if there is one, and else in the window.
    QWidgetList all(const QString& name);
    template <class W = QWidget>
    W* get(const QString& name) {
        waitUntil([&] { return !all(name).isEmpty(); }, "for " + name + " to show");
        return qobject_cast<W*>(all(name).first());
    }
    bool shows(const QString& name) { return !all(name).isEmpty(); }
    bool isOn(const QString& name) { return shows(name) && all(name).first()->isEnabled(); }
    /// Neither scrolled away nor cut off by the window's edge.
    static bool isWhollyInView(const QWidget* widget);
    /// All the text in the widgets of this name, tables included.
    QString text(const QString& name);
    void expectText(const QString& name, const QString& part);

    /// Once it is on.
    void click(const QString& name);
    /// In place of what the field held.
    void type(const QString& name, const QString& text);
    /// Ctrl+A, and then each key, with no Delete between.
    void overtype(const QString& name, const QString& text);
    void press(int key, Qt::KeyboardModifiers modifiers = {});
    /// In the open menu, or else in the menu bar.
    void chooseInMenu(const QStringList& path);
    /// In the file dialog that has opened.
    void chooseFile(const QString& path);
    void clickRow(const QString& view, int row);
    void showQueue(const QString& title);
    /// Of the list, or of History's table.
    QStringList rows();
    /// Finds it by searching the present queue.
    void open(const QJsonValue& request);
    void confirmAndClose();

    void waitUntil(const std::function<bool()>& holds, const QString& what);

private:
    QWidget* front();
    QString listName() { return shows("historyTable") ? "historyTable" : "requests"; }
};

} // namespace keyturn::test
