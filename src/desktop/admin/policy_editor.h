#pragma once

#include "desktop/admin/source_editor.h"
#include "desktop/insights/backtest_view.h"
#include "desktop/theme/banner.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>

namespace keyturn::desktop {

/// Edits the policy in force. The server checks the draft while it is typed. It can be proposed once it has no errors,
/// its own cases hold, and it has been tried on history.
class PolicyEditor : public QDialog {
    Q_OBJECT

public:
    PolicyEditor(client::Session& session, const Overview& overview, QWidget* parent);

signals:
    void proposed(const QString& requestId);

private:
    enum Tab { ProblemsTab, ChangesTab, CasesTab, BacktestTab };

    void assemble();
    void resumeDraft();
    void saveDraft();
    void takeEdit();
    void check();
    void showCheck(const PolicyCheck& check);
    void showChanges(const QJsonValue& diff);
    void addLine(QListWidget& list, const QString& text, Tone tone, int line, int column = 0) const;
    void findNext();
    void refreshButtons();
    void propose();

    client::Session& m_session;
    QString m_inForce;
    QString m_inForceSha256;
    SourceEditor* m_editor;
    QLineEdit* m_find;
    Banner* m_notice;
    QTabWidget* m_tabs;
    QListWidget* m_problems;
    QBoxLayout* m_changes;
    QListWidget* m_cases;
    BacktestView* m_backtest;
    Text* m_status;
    QPushButton* m_revert;
    QPushButton* m_try;
    QPushButton* m_propose;
    QTimer m_pause;
    /// Owns the answer that is on its way, so that a later edit drops it.
    std::unique_ptr<QObject> m_pendingCheck;
    /// Both are of the text as it is now.
    std::optional<PolicyCheck> m_check;
    bool m_wasTried = false;
};

} // namespace keyturn::desktop
