#pragma once

#include <QAction>
#include <functional>

namespace keyturn::desktop {

/// Approving is not among them: Enter chooses a menu's entry, and Enter never approves.
enum class MenuAction {
    AddAccount,
    Lock,
    SignOut,
    Quit,
    Find,
    Next,
    Previous,
    Reject,
    RequestEvidence,
    Edit,
    ApproveWithNote,
    Comment,
    Assign,
    Hold,
    Release,
    AcknowledgeWithNote,
    Freeze,
    StandIns,
    Security,
    TakeBackLast,
    RecallLast,
    Batch,
    Activity,
    FullDiff,
    CopyLink,
    SaveReceipt,
    SaveReceiptAsPdf,
    Insights,
    Administration,
    GroupByTask,
    Shortcuts,
    About,
};

bool isTyping();

/// Every command of the window, for the menus, the shortcuts and the sheet that lists them.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QWidget* window);

    QAction* operator[](MenuAction action) const { return m_actions.at(action); }
    /// In the order of the queues.
    const QList<QAction*>& queues() const { return m_queues; }

    /// An action is on only while something serves it.
    static void serve(QAction* action, const QObject* server, const std::function<void()>& run);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::map<MenuAction, QAction*> m_actions;
    QList<QAction*> m_queues;
};

} // namespace keyturn::desktop
