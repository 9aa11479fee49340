#include "desktop/card/notices.h"

#include "core/rules/concerns.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {
namespace {

QString quoted(const std::optional<QString>& note) {
    return note ? " “" + shown(*note) + "”" : QString();
}

} // namespace

QList<CardNotice> CardNotices::of(const KnownRequest& request, const QList<Freeze>& freezes, Instant now) {
    const RequestView& view = request.view;
    QList<CardNotice> notices;
    if (request.isErased()) {
        notices.push_back({{Tone::Muted, tr("Its card and notes are erased."),
                            tr("The retention policy keeps only what ran, and who decided.")}});
    } else if (!request.version.intact()) {
        notices.push_back({{Tone::Danger, tr("This request does not match its digest."),
                            tr("Its content was changed after it was filed, so it is not shown and cannot be signed. "
                               "Tell your administrator.")}});
    }
    if (view.state != State::Pending) {
        notices.push_back({outcome(request, now), view.undoneBy.value_or(QString())});
    }
    if (!request.version.intact() || !isUnstarted(view.state)) {
        return notices;
    }
    for (const Related& other : view.related.mid(0, 3)) {
        if (isWarning(other.relation)) {
            notices.append(ofRelated(other, now));
        }
    }
    for (const Notice& warning : warnings(request, freezes)) {
        notices.push_back({warning});
    }
    if (request.version.number() > 1) {
        notices.push_back({newVersion(request)});
    }
    for (const Decision& approval : view.state == State::Pending ? view.approvals : QList<Decision>()) {
        if (approval.note) {
            notices.push_back({{Tone::Muted, tr("%1 signed, and wrote:").arg(shown(approval.reviewer)),
                                quoted(approval.note).trimmed()}});
        }
    }
    return notices;
}

CardNotice CardNotices::ofRelated(const Related& other, Instant now) {
    QStringList facts{ValueWords::money(other.impact)};
    if (other.impact.payee) {
        facts << tr("to %1").arg(shortened(*other.impact.payee, 60));
    }
    if (other.impact.target) {
        facts << tr("on %1").arg(shortened(*other.impact.target, 60));
    }
    QString detail = tr("The other request: %1, filed %2, %3.")
                         .arg(facts.join(' ').trimmed(), ValueWords::moment(other.filedAt, now),
                              RequestWords::stateInSentence(other.state));
    if (other.sum) {
        detail += ' ' + (other.sumMayBeMore ? tr("Together: at least %1.") : tr("Together: %1."))
                            .arg(ValueWords::money(*other.sum, other.impact.currency));
    }
    return {{RequestWords::toneOf(other.relation), RequestWords::relation(other.relation) + '.',
             detail + quoted(other.note)},
            other.id};
}

Notice CardNotices::outcome(const KnownRequest& request, Instant now) {
    const RequestView& view = request.view;
    QStringList sentences;
    if (view.outcome.cause) {
        sentences << RequestWords::cause(*view.outcome.cause);
    }
    sentences << shown(view.outcome.detail.value_or(QString())) << outcomeDetail(request, now);
    if (view.outcome.reference) {
        sentences << tr("Reference: %1.").arg(shown(*view.outcome.reference));
    }
    if (view.undoneBy) {
        sentences << tr("An undo has been filed.");
    }
    sentences.removeAll(QString());
    const Badge state = RequestWords::state(view.state);
    return {state.tone, state.text + '.', sentences.join(' ')};
}

QString CardNotices::outcomeDetail(const KnownRequest& request, Instant now) {
    const RequestView& view = request.view;
    const Decision last = view.decisions.isEmpty() ? Decision() : view.decisions.last();
    const QString byWhom =
        tr("By %1 at %2.").arg(shown(last.reviewer), ValueWords::moment(last.at, now)) + quoted(last.note);
    if (view.outcome.cause == Cause::Resolved) {
        return byWhom;
    }
    switch (view.state) {
    case State::NeedsEvidence:
        return (last.wanted.isEmpty()
                    ? tr("%1 asked the agent for more.").arg(shown(last.reviewer))
                    : tr("%1 asked the agent for %2.").arg(shown(last.reviewer), shown(last.wanted.join(", ")))) +
               quoted(last.note);
    case State::Approved:
        return (view.approvals.isEmpty() ? QString() : byWhom + ' ') +
               (view.runByKeyturn ? tr("Nothing has run yet.") : tr("It waits for your own executor to claim it."));
    case State::Executing:
        return tr("The approval is used, and the tool has not answered yet.");
    case State::Verifying:
        return tr("Keyturn reads it again until it is confirmed.");
    case State::Verified:
        return tr("It ran, and a second read matches what was approved.");
    case State::Reported:
        return tr("The executor says that it ran. Keyturn has not checked that.");
    case State::Unknown:
        return tr("It may or may not have happened. Look it up in the tool, and then resolve it here.");
    case State::Rejected:
    case State::Recalled:
        return byWhom + ' ' + tr("Nothing ran.");
    case State::Withdrawn:
        return tr("The agent took it back. Nothing ran.");
    default:
        return {};
    }
}

QList<Notice> CardNotices::warnings(const KnownRequest& request, const QList<Freeze>& freezes) {
    const Binding& binding = request.binding();
    QList<Notice> notices;
    for (const QString& name : deceptiveNames(request.version).mid(0, 3)) {
        notices.push_back(
            {Tone::Danger, tr("Look-alike letters."),
             tr("%1 mixes alphabets or hides characters, and may not be who it seems.").arg(shortened(name, 60))});
    }
    const bool payeeChanged = std::ranges::find(request.view.related, Relation::PayeeChanged, &Related::relation) !=
                              request.view.related.end();
    if (request.view.newPayee && !payeeChanged) {
        notices.push_back(
            {Tone::Warning, tr("New payee."),
             tr("This tool has not paid %1 before.").arg(shortened(binding.impact.payee.value_or(QString()), 60))});
    }
    if (!request.view.quorumPossible) {
        notices.push_back({Tone::Danger, tr("No one is left who can approve this."),
                           tr("Ask an administrator, or reject it so that the agent learns of it.")});
    }
    if (std::ranges::any_of(freezes,
                            [&](const Freeze& freeze) { return freeze.covers(binding.tool, binding.agent); })) {
        notices.push_back({Tone::Warning, tr("Frozen."),
                           tr("Even when approved, it does not run until an administrator lifts the freeze.")});
    }
    for (const CrossedBound& bound : request.card().bounds) {
        // Those with a place of their own are shown there.
        if (!bound.diffField && !binding.params.contains(bound.param.value_or(QString()))) {
            notices.push_back({Tone::Warning, shown(bound.name), ValueWords::limit(bound.limit.value_or(QString()))});
        }
    }
    return notices;
}

Notice CardNotices::newVersion(const KnownRequest& request) {
    const Card& card = request.card();
    const bool voidedApprovals = std::ranges::any_of(request.view.decisions, [&](const Decision& decision) {
        return decision.kind == DecisionKind::Approve && decision.version < request.version.number();
    });
    QString detail = card.occasion == Occasion::Edited ? quoted(card.note) : QString();
    if (voidedApprovals) {
        detail += ' ' + tr("Earlier approvals no longer count.");
    }
    const bool isByPerson = isOneOf(card.occasion, Occasion::Edited, Occasion::Revised);
    return {isByPerson ? Tone::Accent : Tone::Warning,
            RequestWords::occasion(card.occasion, request.binding().author) + '.', detail.trimmed()};
}

} // namespace keyturn::desktop
