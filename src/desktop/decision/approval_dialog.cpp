#include "desktop/decision/approval_dialog.h"

#include "core/base/limits.h"
#include "desktop/decision/approve_button.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

ApprovalDialog* ApprovalDialog::forOverride(Decider& decider, const RequestPtr& shown, Statement statement,
                                            QWidget* parent) {
    auto* dialog = new ApprovalDialog(decider, shown, std::move(statement), parent);
    const QString amount = ValueWords::money(shown->binding().impact);
    dialog->setWindowTitle(tr("Approve anyway"));
    dialog->assembleApproval(dialog->titleBlock(dialog->windowTitle()), {}, {},
                             amount.isEmpty() ? tr("Approve anyway") : tr("Approve %1 anyway").arg(amount));
    return dialog;
}

ApprovalDialog* ApprovalDialog::forNote(Decider& decider, const RequestPtr& shown, Statement statement,
                                        QWidget* parent) {
    auto* dialog = new ApprovalDialog(decider, shown, std::move(statement), parent);
    const QString amount = ValueWords::money(shown->binding().impact);
    dialog->setWindowTitle(tr("Approve with a note"));
    dialog->assembleApproval(dialog->titleBlock(dialog->windowTitle()), {}, {},
                             amount.isEmpty() ? tr("Approve") : tr("Approve %1").arg(amount));
    return dialog;
}

ApprovalDialog::ApprovalDialog(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent)
    : DecisionDialog(decider, shown, parent), m_statement(std::move(statement)) {}

void ApprovalDialog::assembleApproval(QWidget* top, const QList<Part>& above, const QList<Part>& below,
                                      const QString& confirmLabel) {
    QList<Part> parts = above;
    parts << findingsBlock();
    parts << reasonBlock();
    parts << below
          << muted(tr("Enter does not approve. Click the button, or tab out of the field and press %1.")
                       .arg(QKeySequence(Qt::CTRL | Qt::Key_Enter).toString(QKeySequence::NativeText)))
          << Stretch();
    assemble(top, widgetOf(column(parts, 10)), new ApproveButton(confirmLabel, "confirm"));
    m_reason->setFocus();
    fitToContent();
}

Statement ApprovalDialog::statement() const {
    Statement statement = m_statement;
    if (!redFindings().isEmpty()) {
        statement.note = m_reason->text().trimmed();
        statement.acknowledged = redFindings();
    }
    return statement;
}

bool ApprovalDialog::removeFromReason(const QString& secret) {
    if (!m_reason->text().contains(secret)) {
        return false;
    }
    m_reason->setText(m_reason->text().remove(secret));
    m_reason->setFocus();
    return true;
}

bool ApprovalDialog::isComplete() const {
    return redFindings().isEmpty() || !m_reason->text().trimmed().isEmpty();
}

void ApprovalDialog::submit() {
    decider().decide(request(), statement(), finishing(), comment());
}

QWidget* ApprovalDialog::reasonBlock() {
    // By digest: a reason that was given for one version must not reappear on another.
    const QString draftName = request()->view.id + "/override/" + request()->version.digest();
    m_reason = named(new QLineEdit(session().draft(draftName)["reason"].toString()),
                     redFindings().isEmpty() ? "approvalNote" : "overrideReason");
    m_reason->setMaxLength(limits::noteCharacters);
    connect(m_reason, &QLineEdit::textChanged, this, [this, draftName](const QString& reason) {
        session().saveDraft(draftName, {{"reason", reason}});
        refreshConfirm();
    });
    connect(this, &DecisionDialog::succeeded, this, [this, draftName] { session().saveDraft(draftName, {}); });
    if (redFindings().isEmpty()) {
        return widgetOf(labelled(tr("A note for colleagues, if you wish. The agent does not see it."), m_reason));
    }
    return widgetOf(column(
        {labelled(tr("Why is it right despite the findings?"), m_reason),
         muted(tr("You sign this reason. Other approvers and the auditor can read it. The agent is not given it."))},
        gap::tiny));
}

} // namespace keyturn::desktop
