#pragma once

#include "desktop/decision/decision_dialog.h"
#include "desktop/theme/layout.h"

#include <QLineEdit>

namespace keyturn::desktop {

/// An approval that takes more than one key. It repeats the findings, and takes a reason if any is red, or else a note.
class ApprovalDialog : public DecisionDialog {
    Q_OBJECT
public:
    /// "Approve anyway", for a request that has a red finding and takes no fresh credentials.
    static ApprovalDialog* forOverride(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent);

    /// For a request that one key would approve.
    static ApprovalDialog* forNote(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent);

protected:
    ApprovalDialog(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent);

    /// `above` and `below` stand on either side of the findings and the reason.
    void assembleApproval(QWidget* top, const QList<Part>& above, const QList<Part>& below,
                          const QString& confirmLabel);
    /// With the reason and the findings that it overrides.
    Statement statement() const;
    /// The note for colleagues, where no reason is needed.
    QString comment() const { return redFindings().isEmpty() ? m_reason->text().trimmed() : QString(); }
    /// Whether the reason or the note had this text. It no longer does.
    bool removeFromReason(const QString& secret);
    bool isComplete() const override;
    void submit() override;

private:
    bool approves() const override { return true; }
    QWidget* reasonBlock();

    Statement m_statement;
    /// The reason if a finding is red, and otherwise a note that may stay empty.
    QLineEdit* m_reason = nullptr;
};

} // namespace keyturn::desktop
