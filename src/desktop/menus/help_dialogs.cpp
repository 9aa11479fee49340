#include "desktop/menus/help_dialogs.h"

#include "desktop/theme/layout.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>

namespace keyturn::desktop {
namespace {

using KeyLines = QList<std::pair<QString, QKeySequence>>;

KeyLines keyLinesOf(const QList<QAction*>& actions) {
    KeyLines lines;
    for (const QAction* action : actions) {
        lines.push_back({action->text().remove(u'…'), action->shortcut()});
    }
    return lines;
}

QLayout* keySection(const QString& title, const KeyLines& lines) {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, QFontMetrics(fontOf(Face::Strong)).height() * 8);
    grid->setHorizontalSpacing(gap::large);
    grid->setVerticalSpacing(6);
    for (const auto& [name, keys] : lines) {
        grid->addWidget(new Text({{name}}), grid->rowCount(), 0);
        grid->addWidget(new Text({{keys.toString(QKeySequence::NativeText), Face::Strong}}), grid->rowCount() - 1, 1);
    }
    return column({heading(title), rule(), grid}, gap::tiny);
}

QDialog* helpDialog(const QString& title, QLayout* content, int width, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* close = button(HelpDialogs::tr("Close"), "close");
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    dialog->setLayout(
        padded(column({new Text({{title, Face::Title}}), named(widgetOf(content), "help"), row({Stretch(), close})},
                      gap::medium),
               gap::page, gap::large));
    dialog->resize(width, dialog->layout()->totalHeightForWidth(width));
    return dialog;
}

} // namespace

QDialog* HelpDialogs::shortcuts(const Actions& actions, QWidget* parent) {
    const auto of = [&actions](std::initializer_list<MenuAction> wanted) {
        QList<QAction*> found;
        std::ranges::transform(wanted, std::back_inserter(found), [&](MenuAction action) { return actions[action]; });
        return keyLinesOf(found);
    };
    const KeyLines deciding = KeyLines{{tr("Approve"), Qt::CTRL | Qt::Key_Enter}} +
                              of({MenuAction::ApproveWithNote, MenuAction::Edit, MenuAction::RequestEvidence,
                                  MenuAction::Reject, MenuAction::Batch, MenuAction::TakeBackLast});
    const KeyLines reading = of({MenuAction::Activity, MenuAction::FullDiff, MenuAction::CopyLink,
                                 MenuAction::SaveReceipt, MenuAction::SaveReceiptAsPdf}) +
                             KeyLines{{tr("Copy a value"), QKeySequence::Copy},
                                      {tr("Next change in a diff"), Qt::ALT | Qt::Key_Down},
                                      {tr("Previous change in a diff"), Qt::ALT | Qt::Key_Up}};
    const KeyLines moving = of({MenuAction::Next, MenuAction::Previous, MenuAction::Find, MenuAction::GroupByTask}) +
                            KeyLines{{tr("Select several, to reject them"), Qt::SHIFT | Qt::Key_Down}} +
                            keyLinesOf(actions.queues()) + of({MenuAction::Insights, MenuAction::Administration});
    QWidget* left = widgetOf(
        column({keySection(tr("Deciding"), deciding), keySection(tr("Reading"), reading), Stretch()}, gap::large));
    QWidget* right = widgetOf(column({keySection(tr("Moving"), moving),
                                      keySection(tr("Colleagues"), of({MenuAction::Comment, MenuAction::Assign,
                                                                       MenuAction::Hold, MenuAction::Release})),
                                      keySection(tr("Window"), of({MenuAction::Lock, MenuAction::Quit})), Stretch()},
                                     gap::large));
    Text* rule = muted(tr("Shortcuts that decide are off in text fields. Enter and Space never approve."), Face::Body);
    return helpDialog(tr("Keyboard shortcuts"),
                      column({row({Grow{left}, Grow{right}}, 2 * gap::page), rule}, gap::large), 860, parent);
}

QDialog* HelpDialogs::about(QWidget* parent) {
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(64));
    QLayout* lines = column({new Text({{tr("Version %1").arg(KEYTURN_VERSION), Face::Strong}}),
                             new Text({{tr("Read what AI agents propose, and approve, edit or reject it.")}}),
                             muted(tr("MIT licence. Built with Qt %1, under the LGPL.").arg(qVersion()), Face::Body)},
                            gap::tiny);
    return helpDialog(tr("About Keyturn"), row({icon, Grow{widgetOf(lines)}}, gap::large), 520, parent);
}

} // namespace keyturn::desktop
