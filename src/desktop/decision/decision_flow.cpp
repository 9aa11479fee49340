#include "desktop/decision/decision_flow.h"

#include "core/rules/edit_check.h"
#include "core/rules/findings.h"
#include "core/rules/undo.h"
#include "desktop/decision/edit_dialog.h"
#include "desktop/decision/note_dialog.h"
#include "desktop/decision/reject_dialog.h"
#include "desktop/decision/step_up_dialog.h"

namespace keyturn::desktop {

DecisionFlow::DecisionFlow(Session& session, QWidget* parent)
    : QObject(parent), m_parent(parent), m_decider(new Decider(session, this)) {
    connect(m_decider, &Decider::busyChanged, this, &DecisionFlow::busyChanged);
}

void DecisionFlow::begin(Choice choice, const RequestPtr& shown, Duration readFor) {
    if (isBusy() || !shown) {
        return;
    }
    m_readFor = readFor;
    const auto askForNote = [&](DecisionKind kind) {
        ask(NoteDialog::of(*m_decider, shown, statementOf(kind), m_parent), choice);
    };
    switch (choice) {
    case Choice::Approve:
        return approve(shown, choice);
    case Choice::Edit:
        return edit(shown);
    case Choice::Reject:
        return reject({shown}, readFor);
    case Choice::RequestEvidence:
        return askForNote(DecisionKind::RequestEvidence);
    case Choice::Resolve:
        return askForNote(DecisionKind::Resolve);
    case Choice::TakeBack:
        return m_decider->decide(shown, statementOf(DecisionKind::Retract), reporting(shown, choice));
    case Choice::Recall:
        return m_decider->decide(shown, statementOf(DecisionKind::Recall), reporting(shown, choice));
    case Choice::Acknowledge:
        return m_decider->acknowledge(shown, reporting(shown, choice));
    case Choice::Undo:
        return undo(shown);
    case Choice::Assign:
    case Choice::Release:
        // They sign nothing. TeamActions has them.
        return;
    }
}

void DecisionFlow::approveWithNote(const RequestPtr& shown, Duration readFor) {
    if (!isBusy()) {
        m_readFor = readFor;
        approve(shown, Choice::Approve, Note::Wanted);
    }
}

void DecisionFlow::reject(const QList<RequestPtr>& shown, Duration readFor) {
    if (isBusy()) {
        return;
    }
    m_readFor = readFor;
    auto* dialog = new RejectDialog(*m_decider, shown, statementOf(DecisionKind::Reject), m_parent);
    if (shown.size() == 1) {
        ask(dialog, Choice::Reject);
        return;
    }
    connect(dialog, &DecisionDialog::succeeded, this, [this, shown] { emit rejectedSeveral(shown); });
    dialog->open();
}

void DecisionFlow::approve(const RequestPtr& shown, Choice choice, Note note) {
    const Findings findings = findingsOf(shown->view, shown->version, m_decider->session().serverNow());
    if (shown->card().highImpact) {
        ask(new StepUpDialog(*m_decider, shown, statementOf(DecisionKind::Approve), m_parent), choice);
    } else if (!namesToAcknowledge(findings).isEmpty()) {
        ask(ApprovalDialog::forOverride(*m_decider, shown, statementOf(DecisionKind::Approve), m_parent), choice);
    } else if (note == Note::Wanted) {
        ask(ApprovalDialog::forNote(*m_decider, shown, statementOf(DecisionKind::Approve), m_parent), choice);
    } else {
        m_decider->decide(shown, statementOf(DecisionKind::Approve), reporting(shown, choice));
    }
}

void DecisionFlow::edit(const RequestPtr& shown) {
    auto* dialog = new EditDialog(*m_decider, shown, m_parent);
    connect(dialog, &DecisionDialog::succeeded, this, [this, dialog, shown](const RequestPtr& saved) {
        const RequestPtr& previewed = dialog->previewed();
        if (!dialog->promisedApproval()) {
            emit needsReading(saved->view.id,
                              {Tone::Accent, tr("Your edit is saved."), tr("A colleague must approve it.")});
        } else if (previewed && isEditAsShown(shown->version, previewed->version, saved->version)) {
            approve(saved, Choice::Edit);
        } else {
            emit needsReading(saved->view.id,
                              {Tone::Warning, tr("Your edit is saved, and not yet approved."),
                               tr("Something changed since the preview. Read the card, and then approve it.")});
        }
    });
    dialog->open();
}

void DecisionFlow::undo(const RequestPtr& shown) {
    m_decider->fileUndo(shown, [this, shown](const Result<RequestPtr>& filed) {
        if (!filed) {
            emit failed(shown, DecisionDialog::noticeOf(filed.error()));
        } else if (const RequestPtr& undoing = *filed; undoing->view.state == State::Pending &&
                                                       !undoing->view.obstacle &&
                                                       isOneClickUndo(shown->version, undoing->version)) {
            approve(undoing, Choice::Undo);
        } else {
            emit needsReading(undoing->view.id, {Tone::Accent, tr("The undo is filed."),
                                                 tr("It is a request like any other, and runs once it is approved.")});
        }
    });
}

void DecisionFlow::ask(DecisionDialog* dialog, Choice choice) {
    connect(dialog, &DecisionDialog::succeeded, this,
            [this, choice](const RequestPtr& request) { emit decided(request, choice); });
    dialog->open();
}

Decider::Done DecisionFlow::reporting(const RequestPtr& shown, Choice choice) {
    return [this, shown, choice](const Result<RequestPtr>& result) {
        if (result) {
            emit decided(*result, choice);
        } else {
            emit failed(shown, DecisionDialog::noticeOf(result.error()));
        }
    };
}

} // namespace keyturn::desktop
