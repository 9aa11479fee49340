#include "desktop/decision/reject_dialog.h"

#include "core/base/limits.h"
#include "desktop/words/finding_words.h"
#include "desktop/words/request_words.h"

#include <QPointer>

namespace keyturn::desktop {

RejectDialog::RejectDialog(Decider& decider, const QList<RequestPtr>& requests, const Statement& statement,
                           QWidget* parent)
    : NoteDialog(decider, requests.first(), statement, parent), m_requests(requests), m_remaining(requests),
      m_reasons(new RejectReasons(requests, session().serverNow())) {
    const auto count = static_cast<int>(requests.size());
    setWindowTitle(count > 1 ? tr("Reject %Ln request(s)", nullptr, count) : tr("Reject"));
    constexpr int tallestReasons = 190;
    QWidget* reasons =
        widgetOf(column({sectionHeading(tr("Reasons"), {muted(tr("A reason's shortcut rejects at once"))}), rule(),
                         withinHeight(m_reasons, {contentWidth, tallestReasons}, tr("Reasons"))},
                        2));
    assembleNote(count > 1 ? titleBlock(windowTitle(), tr("You sign each one separately.")) : titleBlock(windowTitle()),
                 {count > 1 ? requestsBlock() : findingsBlock(), reasons},
                 m_reasons->isEmpty() ? tr("Tell the agent why. It gets your note word for word.")
                                      : tr("Write your own reason. The agent gets your text and the ticked reasons."),
                 windowTitle());
    reasons->setHidden(m_reasons->isEmpty());
    fitToContent();
    connect(m_reasons, &RejectReasons::changed, this, &RejectDialog::refreshConfirm);
    connect(m_reasons, &RejectReasons::sendAsked, this, &RejectDialog::send);
}

QWidget* RejectDialog::requestsBlock() const {
    QBoxLayout* lines = column({}, gap::tiny);
    for (const RequestPtr& request : m_requests) {
        Spans line{{RequestWords::headline(request->version), Face::Strong}};
        for (const Finding& finding : findingsOf(request->view, request->version, session().serverNow())) {
            line << Span{"\n"}
                 << withSign(
                        {FindingWords::label(finding, request->version), Face::Small, FindingWords::toneOf(finding)});
        }
        lines->addWidget(rule());
        lines->addWidget(new Text(line));
    }
    constexpr int tallest = 200;
    return withinHeight(named(widgetOf(lines), "selectedRequests"), {contentWidth, tallest}, tr("Selected requests"));
}

// Of several, one that is overtaken is refused by the server and named afterwards.
std::optional<Notice> RejectDialog::whyOvertaken() const {
    return m_requests.size() > 1 ? whyOffline() : NoteDialog::whyOvertaken();
}

bool RejectDialog::isComplete() const {
    return NoteDialog::isComplete() || (m_reasons->isAnyTicked() && !isNoteTooLong());
}

void RejectDialog::submit() {
    if (m_requests.size() > 1) {
        rejectNext({});
    } else {
        decider().decide(request(), statementFor(*request()), finishing());
    }
}

Statement RejectDialog::statementFor(const KnownRequest& request) const {
    Statement rejection = statement();
    const QString typed = rejection.note.value_or(QString());
    // The reviewer's own words are never cut.
    const qsizetype room = std::max<qsizetype>(limits::noteCharacters - characterCount(typed) - 1, 0);
    rejection.note = (m_reasons->tickedFor(request.view.id).join('\n').left(room) + '\n' + typed).trimmed();
    return rejection;
}

void RejectDialog::rejectNext(const QStringList& refusals) {
    const RequestPtr next = m_remaining.at(refusals.size());
    const auto goOn = [self = QPointer(this), next, refusals](const Result<RequestPtr>& result) {
        if (!self) {
            return;
        }
        QStringList refused = refusals;
        if (result) {
            self->m_remaining.removeOne(next);
        } else {
            refused << RequestWords::headline(next->version) + ": " + RequestWords::problem(result.error());
        }
        // With the server gone, the rest stay unsigned: decisions are never queued.
        const bool isUnanswered = !result && httpStatus(result.error().code) >= 500;
        if (self->m_remaining.isEmpty()) {
            self->finishing()(result);
        } else if (refused.size() < self->m_remaining.size() && !isUnanswered) {
            self->rejectNext(refused);
        } else {
            const auto left = static_cast<int>(self->m_remaining.size());
            const QString counts = tr("%Ln rejected.", nullptr, static_cast<int>(self->m_requests.size()) - left) +
                                   ' ' + tr("%Ln did not go through:", nullptr, left);
            self->showProblem({Tone::Danger, counts, refused.mid(0, 4).join('\n')});
        }
    };
    decider().decide(next, statementFor(*next), goOn);
}

} // namespace keyturn::desktop
