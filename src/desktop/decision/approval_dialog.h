#pragma once

#include "desktop/decision/decision_dialog.h"
#include "desktop/theme/layout.h"

#include <QLineEdit>

namespace keyturn::desktop {

/// An approval that takes more than one key. It repeats the findings, and takes a reason if any of them is red.
class ApprovalDialog : public DecisionDialog {
    Q_OBJECT
public:
    /// "Approve anyway", for a request that has a red finding and takes no fresh credentials.
    static ApprovalDialog* forOverride(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent);

protected:
    ApprovalDialog(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent);

    /// `above` and `below` stand on either side of the findings and the reason.
    void assembleApproval(QWidget* top, const QList<Part>& above, const QList<Part>& below,
                          const QString& confirmLabel);
    /// With the reason and the findings that it overrides.
    Statement statement() const;
    /// Whether the reason had this text. It no longer does.
    bool removeFromReason(const QString& secret);
    bool isComplete() const override;
    void submit() override;

private:
    bool approves() const override { return true; }
    QWidget* reasonBlock();

    Statement m_statement;
    /// None if no finding is red.
    QLineEdit* m_reason = nullptr;
};

} // namespace keyturn::desktop
