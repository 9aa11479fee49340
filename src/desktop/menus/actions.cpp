#include "desktop/menus/actions.h"

#include "desktop/inbox/queue.h"

#include <QApplication>
#include <QWidget>

namespace keyturn::desktop {

bool isTyping() {
    const QWidget* focused = QApplication::focusWidget();
    return focused != nullptr && (focused->inherits("QLineEdit") || focused->inherits("QPlainTextEdit"));
}

Actions::Actions(QWidget* window) {
    const auto make = [this, window](const QString& title, const QKeySequence& keys) {
        auto* action = new QAction(title, this);
        action->setShortcut(keys);
        action->setAutoRepeat(false);
        action->setEnabled(false);
        window->addAction(action);
        return action;
    };
    m_actions = {
        {Action::AddAccount, make(tr("Add an account…"), {})},
        {Action::Lock, make(tr("Lock"), Qt::CTRL | Qt::Key_L)},
        {Action::SignOut, make(tr("Sign out"), {})},
        {Action::Quit, make(tr("Quit"), Qt::CTRL | Qt::Key_Q)},
        {Action::Find, make(tr("Search"), QKeySequence::Find)},
        {Action::Next, make(tr("Next free request"), Qt::CTRL | Qt::Key_Down)},
        {Action::Previous, make(tr("Previous free request"), Qt::CTRL | Qt::Key_Up)},
        {Action::Reject, make(tr("Reject…"), Qt::CTRL | Qt::Key_R)},
        {Action::RequestEvidence, make(tr("Request more evidence…"), Qt::CTRL | Qt::Key_M)},
        {Action::Edit, make(tr("Edit then approve…"), Qt::CTRL | Qt::Key_E)},
        {Action::RecallLast, make(tr("Recall my last approval"), Qt::CTRL | Qt::Key_Z)},
        {Action::Batch, make(tr("Review as a batch…"), Qt::CTRL | Qt::Key_B)},
        {Action::Timeline, make(tr("Timeline"), Qt::CTRL | Qt::Key_T)},
        {Action::FullDiff, make(tr("Open full diff"), Qt::CTRL | Qt::Key_D)},
        {Action::CopyLink, make(tr("Copy link"), Qt::CTRL | Qt::SHIFT | Qt::Key_C)},
        {Action::SaveReceipt, make(tr("Save the receipt…"), Qt::CTRL | Qt::Key_S)},
        {Action::SaveReceiptAsPdf, make(tr("Save the receipt as PDF…"), Qt::CTRL | Qt::Key_P)},
        {Action::Insights, make(tr("Insights"), Qt::CTRL | Qt::Key_7)},
        {Action::Administration, make(tr("Administration"), Qt::CTRL | Qt::Key_8)},
        {Action::GroupByTask, make(tr("Group by task"), Qt::CTRL | Qt::Key_G)},
        {Action::Shortcuts, make(tr("Keyboard shortcuts"), Qt::Key_F1)},
        {Action::About, make(tr("About Keyturn"), {})},
    };
    for (int index = 0; index < allNames<Queue>().size(); ++index) {
        m_queues << make(QueueWords::title(static_cast<Queue>(index)),
                         Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    }
    m_actions[Action::GroupByTask]->setCheckable(true);
    m_actions[Action::Next]->setAutoRepeat(true);
    m_actions[Action::Previous]->setAutoRepeat(true);
    for (const Action deciding :
         {Action::Reject, Action::RequestEvidence, Action::Edit, Action::RecallLast, Action::Batch}) {
        m_actions[deciding]->installEventFilter(this);
    }
}

void Actions::serve(QAction* action, const QObject* server, const std::function<void()>& run) {
    action->setEnabled(true);
    connect(action, &QAction::triggered, server, run);
    connect(server, &QObject::destroyed, action, [action] { action->setEnabled(false); });
}

bool Actions::eventFilter(QObject*, QEvent* event) {
    return event->type() == QEvent::Shortcut && isTyping();
}

} // namespace keyturn::desktop
