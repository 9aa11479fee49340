#include "desktop/decision/note_dialog.h"

#include "core/base/limits.h"
#include "core/rules/evidence.h"
#include "core/text/visible.h"
#include "desktop/theme/layout.h"
#include "ui_note_form.h"

#include <QRegularExpression>
#include <QShortcut>

namespace keyturn::desktop {

NoteDialog* NoteDialog::of(Decider& decider, const RequestPtr& shown, const Statement& statement, QWidget* parent) {
    auto* dialog = new NoteDialog(decider, shown, statement, parent);
    const bool resolves = statement.decision == DecisionKind::Resolve;
    dialog->setWindowTitle(resolves ? tr("Resolve") : tr("Request more evidence"));
    dialog->assembleNote(dialog->titleBlock(dialog->windowTitle()), {dialog->findingsBlock()},
                         resolves ? tr("Where did you look, and what did you find?")
                                  : tr("A note to the agent, if the names above do not say it all"),
                         resolves ? tr("Resolve") : tr("Send to the agent"));
    return dialog;
}

NoteDialog::NoteDialog(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent)
    : DecisionDialog(decider, shown, parent), m_statement(std::move(statement)),
      m_form(std::make_unique<Ui::NoteForm>()) {}

NoteDialog::~NoteDialog() = default;

void NoteDialog::assembleNote(QWidget* top, const QList<Part>& above, const QString& noteLabel,
                              const QString& confirmLabel) {
    auto* content = new QWidget;
    m_form->setupUi(content);
    const bool asksForEvidence = m_statement.decision == DecisionKind::RequestEvidence;
    const bool resolves = m_statement.decision == DecisionKind::Resolve;
    m_form->wantedLabel->setVisible(asksForEvidence);
    m_form->wanted->setVisible(asksForEvidence);
    m_form->happened->setVisible(resolves);
    m_form->didNotHappen->setVisible(resolves);
    m_form->noteLabel->setText(noteLabel);
    m_form->note->setFixedHeight(fontMetrics().height() * 5);

    const QJsonObject draft = session().draft(draftName());
    m_form->note->setPlainText(draft["note"].toString());
    const QString drafted = draft["wanted"].toString();
    m_form->wanted->setText(asksForEvidence && drafted.isEmpty() ? suggestedEvidence().join(", ") : drafted);
    m_send = button(confirmLabel, "confirm");
    assemble(top, widgetOf(column(above + QList<Part>{content, Stretch()}, gap::medium)), m_send);
    // Nothing that this dialog sends lets anything run, so the keys work from within the note.
    auto* keys = new QShortcut(this);
    keys->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    keys->setAutoRepeat(false);
    m_send->setToolTip(keys->key().toString(QKeySequence::NativeText));
    connect(keys, &QShortcut::activated, m_send, &QPushButton::click);
    connect(m_form->note, &QPlainTextEdit::textChanged, this, &NoteDialog::takeInput);
    connect(m_form->wanted, &QLineEdit::textChanged, this, &NoteDialog::takeInput);
    connect(m_form->happened, &QRadioButton::toggled, this, &NoteDialog::takeInput);
    connect(m_form->didNotHappen, &QRadioButton::toggled, this, &NoteDialog::takeInput);
    connect(this, &DecisionDialog::succeeded, this, [this] { session().saveDraft(draftName(), {}); });
    m_form->tooLong->hide();
    m_form->note->moveCursor(QTextCursor::End);
    asksForEvidence ? m_form->wanted->setFocus() : m_form->note->setFocus();
    fitToContent();
}

bool NoteDialog::isNoteTooLong() const {
    return characterCount(m_form->note->toPlainText().trimmed()) > limits::noteCharacters;
}

bool NoteDialog::isComplete() const {
    const QString note = m_form->note->toPlainText().trimmed();
    const bool hasResult = m_statement.decision != DecisionKind::Resolve || m_form->happened->isChecked() ||
                           m_form->didNotHappen->isChecked();
    return hasResult && (!note.isEmpty() || !wanted().isEmpty()) && !isNoteTooLong();
}

Statement NoteDialog::statement() const {
    Statement statement = m_statement;
    if (const QString note = m_form->note->toPlainText().trimmed(); !note.isEmpty()) {
        statement.note = note;
    }
    if (!wanted().isEmpty()) {
        statement.wanted = wanted();
    }
    if (statement.decision == DecisionKind::Resolve) {
        statement.result = m_form->happened->isChecked() ? RunResult::Succeeded : RunResult::Failed;
    }
    return statement;
}

void NoteDialog::submit() {
    decider().decide(request(), statement(), finishing());
}

void NoteDialog::takeInput() {
    const QString note = m_form->note->toPlainText();
    session().saveDraft(draftName(), {{"note", note}, {"wanted", m_form->wanted->text()}});
    m_form->tooLong->setVisible(isNoteTooLong());
    refreshConfirm();
}

QString NoteDialog::draftName() const {
    return request()->view.id + '/' + nameOf(m_statement.decision);
}

QStringList NoteDialog::wanted() const {
    static const QRegularExpression separator(R"(\s*[,;\n]\s*)");
    QStringList names = m_form->wanted->text().trimmed().split(separator, Qt::SkipEmptyParts);
    names.removeDuplicates();
    return names;
}

QStringList NoteDialog::suggestedEvidence() const {
    const Card& card = request()->card();
    QStringList names = card.evidence.missing;
    for (const EvidenceItem& item : card.evidence.items) {
        const bool isUnconfirmed =
            card.fetchedTypes.contains(item.sourceType) && item.check != EvidenceCheck::Confirmed;
        if (isUnconfirmed || freshness(item, card, session().serverNow()) != Freshness::Fresh) {
            names << item.name();
        }
    }
    return names;
}

} // namespace keyturn::desktop
