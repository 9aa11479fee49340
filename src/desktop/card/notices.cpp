#include "desktop/card/notices.h"

#include "desktop/card/warnings.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {

QList<CardNotice> CardNotices::of(const KnownRequest& request, const QList<Freeze>& freezes, Instant now) {
    const RequestView& view = request.view;
    QList<CardNotice> notices;
    if (request.isErased()) {
        notices.push_back({{Tone::Muted, tr("Its card and notes are erased."),
                            tr("The retention policy keeps only what ran, and who decided.")}});
    } else if (request.version.needsUpdate()) {
        notices.push_back({{Tone::Warning, RequestWords::updateNeeded(view.state) + '.',
                            tr("The server is newer than this program, which cannot show all of this request.")}});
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
    notices += Warnings::of(request, freezes, now);
    if (request.version.number() > 1) {
        notices.push_back({newVersion(request)});
    }
    for (const Decision& approval : view.state == State::Pending ? view.approvals : QList<Decision>()) {
        if (approval.note) {
            notices.push_back({{Tone::Muted, tr("%1 signed, and wrote:").arg(shown(approval.reviewer)),
                                ValueWords::quoted(approval.note).trimmed()}});
        }
    }
    if (view.requesterUnknown && isUndecided(view.state)) {
        const QString name = shortened(request.binding().onBehalfOf.value_or(QString()), 60);
        notices.push_back(
            {{Tone::Muted, tr("%1 names no account.").arg(name),
              tr("The agent says that it acts for this person. If that is you, leave it to a colleague.")}});
    }
    return notices;
}

Banner* CardNotices::bannerFor(const CardNotice& entry, Banner::Shape shape,
                               const std::function<void(const QString&)>& compare) {
    auto* banner = named(new Banner(entry.notice, shape), "notice");
    if (!entry.relatedId.isEmpty()) {
        QPushButton* open = link(tr("Compare"), "compare");
        QObject::connect(open, &QPushButton::clicked, open, [compare, id = entry.relatedId] { compare(id); });
        banner->addControl(open);
    }
    return banner;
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
        tr("By %1 at %2.").arg(shown(last.reviewer), ValueWords::moment(last.at, now)) + ValueWords::quoted(last.note);
    if (view.outcome.cause == Cause::Resolved) {
        return byWhom;
    }
    switch (view.state) {
    case State::NeedsEvidence:
        return (last.wanted.isEmpty()
                    ? tr("%1 asked the agent for more.").arg(shown(last.reviewer))
                    : tr("%1 asked the agent for %2.").arg(shown(last.reviewer), shown(last.wanted.join(", ")))) +
               ValueWords::quoted(last.note);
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

Notice CardNotices::newVersion(const KnownRequest& request) {
    const Card& card = request.card();
    const bool voidedApprovals = std::ranges::any_of(request.view.decisions, [&](const Decision& decision) {
        return decision.kind == DecisionKind::Approve && decision.version < request.version.number();
    });
    QString detail = card.occasion == Occasion::Edited ? ValueWords::quoted(card.note) : QString();
    if (voidedApprovals) {
        detail += ' ' + tr("Earlier approvals no longer count.");
    }
    const bool isByPerson = isOneOf(card.occasion, Occasion::Edited, Occasion::Revised);
    return {isByPerson ? Tone::Accent : Tone::Warning,
            RequestWords::occasion(card.occasion, request.binding().author) + '.', detail.trimmed()};
}

} // namespace keyturn::desktop
