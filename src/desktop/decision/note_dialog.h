#pragma once

#include "desktop/decision/decision_dialog.h"
#include "desktop/theme/layout.h"

namespace Ui {
class NoteForm;
}

namespace keyturn::desktop {

/// The decisions that take words: request more evidence, resolve and, as a RejectDialog, reject. What is typed is kept
/// as a draft.
class NoteDialog : public DecisionDialog {
    Q_OBJECT
public:
    /// For a statement that requests evidence or resolves.
    static NoteDialog* of(Decider& decider, const RequestPtr& shown, const Statement& statement, QWidget* parent);
    ~NoteDialog() override;

protected:
    NoteDialog(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent);

    /// `above` stands between the title and the note.
    void assembleNote(QWidget* top, const QList<Part>& above, const QString& noteLabel, const QString& confirmLabel);
    /// With what was typed.
    Statement statement() const;
    bool isNoteTooLong() const;
    /// As a click on the dialog's button does.
    void send() { m_send->click(); }
    bool isComplete() const override;

private:
    void submit() override;
    void takeInput();
    QString draftName() const;
    QStringList wanted() const;
    QStringList suggestedEvidence() const;

    Statement m_statement;
    std::unique_ptr<Ui::NoteForm> m_form;
    QPushButton* m_send = nullptr;
};

} // namespace keyturn::desktop
