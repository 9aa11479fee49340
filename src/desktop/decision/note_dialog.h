#pragma once

#include "desktop/decision/decision_dialog.h"

namespace Ui {
class NoteForm;
}

namespace keyturn::desktop {

/// Reject, request more evidence, or resolve: the decisions that take words. What is typed is kept as a draft.
class NoteDialog final : public DecisionDialog {
    Q_OBJECT
public:
    NoteDialog(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent);
    ~NoteDialog() override;

private:
    bool isComplete() const override;
    void submit() override;
    void takeInput();
    QString draftName() const;
    QStringList wanted() const;
    QStringList suggestedEvidence() const;

    Statement m_statement;
    std::unique_ptr<Ui::NoteForm> m_form;
};

} // namespace keyturn::desktop
