#include "desktop/menus/actions.h"

#include "desktop/queues/queue.h"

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
        {MenuAction::AddAccount, make(tr("Add an account…"), {})},
        {MenuAction::Lock, make(tr("Lock"), Qt::CTRL | Qt::Key_L)},
        {MenuAction::SignOut, make(tr("Sign out"), {})},
        {MenuAction::Quit, make(tr("Quit"), Qt::CTRL | Qt::Key_Q)},
        {MenuAction::Find, make(tr("Search"), QKeySequence::Find)},
        {MenuAction::Next, make(tr("Next free request"), Qt::CTRL | Qt::Key_Down)},
        {MenuAction::Previous, make(tr("Previous free request"), Qt::CTRL | Qt::Key_Up)},
        {MenuAction::Reject, make(tr("Reject…"), Qt::CTRL | Qt::Key_R)},
        {MenuAction::RequestEvidence, make(tr("Request more evidence…"), Qt::CTRL | Qt::Key_M)},
        {MenuAction::Edit, make(tr("Edit then approve…"), Qt::CTRL | Qt::Key_E)},
        {MenuAction::ApproveWithNote, make(tr("Approve with a note…"), Qt::CTRL | Qt::Key_N)},
        {MenuAction::Comment, make(tr("Comment"), Qt::CTRL | Qt::Key_K)},
        {MenuAction::Assign, make(tr("Assign…"), Qt::CTRL | Qt::Key_I)},
        {MenuAction::Hold, make(tr("Put on hold…"), Qt::CTRL | Qt::Key_H)},
        {MenuAction::Release, make(tr("Release…"), Qt::CTRL | Qt::SHIFT | Qt::Key_H)},
        {MenuAction::AcknowledgeWithNote, make(tr("Acknowledge with a note…"), {})},
        {MenuAction::Freeze, make(tr("Freeze its tool or agent…"), {})},
        {MenuAction::StandIns, make(tr("Stand-ins…"), {})},
        {MenuAction::Security, make(tr("Security…"), {})},
        {MenuAction::TakeBackLast, make(tr("Take back my last approval"), Qt::CTRL | Qt::Key_Z)},
        {MenuAction::RecallLast, make(tr("Recall my last approval"), {})},
        {MenuAction::Batch, make(tr("Review as a batch…"), Qt::CTRL | Qt::Key_B)},
        {MenuAction::Activity, make(tr("Activity"), Qt::CTRL | Qt::Key_T)},
        {MenuAction::FullDiff, make(tr("Open full diff"), Qt::CTRL | Qt::Key_D)},
        {MenuAction::CopyLink, make(tr("Copy link"), Qt::CTRL | Qt::SHIFT | Qt::Key_C)},
        {MenuAction::SaveReceipt, make(tr("Save the receipt…"), Qt::CTRL | Qt::Key_S)},
        {MenuAction::SaveReceiptAsPdf, make(tr("Save the receipt as PDF…"), Qt::CTRL | Qt::Key_P)},
        {MenuAction::Insights, make(tr("Insights"), Qt::CTRL | Qt::Key_7)},
        {MenuAction::Administration, make(tr("Administration"), Qt::CTRL | Qt::Key_8)},
        {MenuAction::GroupByTask, make(tr("Group by task"), Qt::CTRL | Qt::Key_G)},
        {MenuAction::Shortcuts, make(tr("Keyboard shortcuts"), Qt::Key_F1)},
        {MenuAction::About, make(tr("About Keyturn"), {})},
    };
    // In the order of Queue.
    for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_9, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
        m_queues << make(QueueWords::title(static_cast<Queue>(m_queues.size())), Qt::CTRL | key);
    }
    m_actions[MenuAction::GroupByTask]->setCheckable(true);
    m_actions[MenuAction::Next]->setAutoRepeat(true);
    m_actions[MenuAction::Previous]->setAutoRepeat(true);
    for (const MenuAction deciding : {MenuAction::Reject, MenuAction::RequestEvidence, MenuAction::Edit,
                                      MenuAction::ApproveWithNote, MenuAction::TakeBackLast, MenuAction::Batch}) {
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
