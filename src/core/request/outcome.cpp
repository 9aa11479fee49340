#include "core/request/outcome.h"

#include "core/json/canonical.h"

#include <QStringBuilder>

namespace keyturn {
namespace {

QString explain(Cause cause) {
    switch (cause) {
    case Cause::Frozen:
        return "a freeze holds it";
    case Cause::OnHold:
        return "a reviewer has put it on hold";
    case Cause::TargetBusy:
        return "another request for the same target has not finished";
    case Cause::NoPreview:
        return "the connector gives no preview";
    case Cause::NotSent:
        return "the tool could not take it yet, and Keyturn tries again";
    case Cause::ToolPending:
        return "the tool says it is pending";
    case Cause::NoAnswer:
        return "the tool did not answer";
    case Cause::Absent:
        return "the second read did not find it";
    case Cause::Mismatch:
        return "the second read found something other than what was approved";
    case Cause::NoReport:
        return "the executor reported no outcome in time";
    case Cause::ExecutorUnsure:
        return "the executor could not tell";
    case Cause::Restored:
        return "the server's data was restored, and it may have run in the time that was lost";
    case Cause::Declined:
        return "the tool declined it";
    case Cause::ReadFailed:
        return "the second read says that it failed";
    case Cause::LateFailure:
        return "it went through at first, and a later read says that it failed";
    case Cause::ExecutorFailed:
        return "the executor reported a failure";
    case Cause::RecordsKeptChanging:
        return "the records changed three times after approval";
    case Cause::NowRefused:
        return "policy now refuses it";
    case Cause::AgentRevoked:
        return "its agent may no longer use this tool";
    case Cause::Tampered:
        return "its stored content no longer matches what was signed";
    case Cause::Resolved:
        return "a reviewer looked it up";
    case Cause::Undecided:
        return "no one decided in time";
    case Cause::NotRunInTime:
        return "it was approved but could not start in time";
    case Cause::Other:
        return "the cause is one that this program does not know";
    }
    Q_UNREACHABLE();
}

QString statePhrase(const Request& request) {
    switch (request.state()) {
    case State::Pending:
        return isOneOf(request.card().occasion, Occasion::RecordsChanged, Occasion::ChecksChanged)
                   ? "has not run, and is back for approval because its records changed"
                   : "has not run, and waits for approval";
    case State::NeedsEvidence:
        return "has not run, and needs a new version with more evidence";
    case State::Approved:
        return "is approved and has not run yet";
    case State::Executing:
        return "is running";
    case State::Verifying:
        return "was accepted by the tool and is not yet confirmed";
    case State::Verified:
        return "ran, and a second read confirmed it";
    case State::Reported:
        return "is reported as run, and nothing has confirmed it";
    case State::Unknown:
        return "may or may not have run, so do not file it again";
    case State::Failed:
        return request.status.run ? "failed" : "did not run";
    case State::Rejected:
        return "was rejected and did not run";
    case State::Recalled:
        return "was recalled after approval and did not run";
    case State::Withdrawn:
        return "was withdrawn and did not run";
    case State::Expired:
        return "expired and did not run";
    }
    Q_UNREACHABLE();
}

/// Long values are cut to the place where they first differ.
QString describeEdit(const EditedParam& edit) {
    constexpr qsizetype longest = 60;
    const QString from = plainText(edit.from).simplified();
    const QString to = plainText(edit.to).simplified();
    const qsizetype shared = std::ranges::mismatch(from, to).in1 - from.begin();
    const qsizetype start = shared < longest ? 0 : shared - longest / 2;
    const auto brief = [start](const QString& text) -> QString {
        return (start > 0 ? "…" : "") + text.mid(start, longest) + (text.size() > start + longest ? "…" : "");
    };
    return QString("%1 changed %2 from %3 to %4").arg(edit.by, edit.name, brief(from), brief(to));
}

QString summaryOf(const Request& request, const Outcome& outcome) {
    constexpr qsizetype longestDetail = 500;
    QString sentence = (request.current.intact() ? describeAction(request.current.content()) : "The request") + ' ' +
                       statePhrase(request);
    if (outcome.cause) {
        sentence += ": " + explain(*outcome.cause);
    }
    if (outcome.detail) {
        sentence += " (" + outcome.detail->simplified().left(longestDetail) + ')';
    }
    if (!request.hasWholeVersion() && outcome.cause != Cause::Tampered) {
        sentence += "; " + explain(Cause::Tampered);
    }
    if (request.ranInLostTime()) {
        sentence += "; the server's data was restored, so approvals that were given after the backup are not on record";
    }
    for (const EditedParam& edit : outcome.edits.mid(0, 5)) {
        sentence += "; " + describeEdit(edit);
    }
    if (!outcome.wanted.isEmpty()) {
        sentence += "; wanted: " + outcome.wanted.join(", ");
    }
    if (outcome.note) {
        sentence += "; the reviewer's note is \"" + outcome.note->simplified() + '"';
    }
    return sentence + '.';
}

} // namespace

Outcome outcomeOf(const Request& request) {
    Outcome outcome = outcomeWithoutSummary(request);
    outcome.summary = summaryOf(request, outcome);
    return outcome;
}

Outcome outcomeWithoutSummary(const Request& request) {
    const Status& status = request.status;
    Outcome outcome{.cause = status.cause, .detail = status.detail, .note = request.card().note};
    if (!isInFlight(request.state())) {
        outcome.ran = hasRun(request.state());
    }
    if (status.run) {
        outcome.params = request.binding().params;
        outcome.reference = status.run->reference;
    }
    for (const ParamChange& change : request.card().changes) {
        if (change.by != status.agent) {
            const QJsonValue value = request.binding().params[change.name];
            outcome.edits.push_back(
                {change.name, change.before, value.isUndefined() ? QJsonValue() : value, change.by});
        }
    }
    const QList<Decision> approvals = request.approvals();
    for (const Decision& decision : request.decisions) {
        if (decision.version == request.current.number()) {
            const bool isTakenBack =
                decision.kind == DecisionKind::Approve &&
                std::ranges::count(approvals, decision.payloadSha256, &Decision::payloadSha256) == 0;
            outcome.note = decision.note && !isTakenBack && !decision.isOverride() ? decision.note : outcome.note;
            outcome.wanted = request.state() == State::NeedsEvidence ? decision.wanted : QStringList();
        }
    }
    return outcome;
}

QString describeAction(const Draft& content) {
    const Impact& impact = content.binding.impact;
    QString text = content.card.title;
    if (impact.amount) {
        text += u" of " % impact.amount->toString();
    }
    if (impact.amount && impact.currency) {
        text += u' ' % *impact.currency;
    }
    if (impact.payee) {
        text += u" to " % *impact.payee;
    }
    if (impact.records.value_or(1) > 1) {
        text += QString(" on %1 records").arg(impact.records.value_or(1));
    } else if (impact.target) {
        text += u" on " % *impact.target;
    }
    return text;
}

} // namespace keyturn
