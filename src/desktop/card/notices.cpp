#include "desktop/card/notices.h"

#include "desktop/theme/layout.h"
#include "desktop/words/finding_words.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"

namespace keyturn::desktop {

QList<CardNotice> CardNotices::of(const KnownRequest& request, const QList<Freeze>& freezes,
                                  const QList<Fact>& changedFacts, Instant now) {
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
    const bool isInDoubt = isUnstarted(view.state) &&
                           std::ranges::any_of(freezes, [](const Freeze& freeze) { return freeze.alarm.has_value(); });
    if (isInDoubt) {
        notices.push_back(
            {{Tone::Warning, tr("This card may be out of date."),
              tr("The request may already have run, or been rejected or recalled. Nothing runs during the alarm.")}});
    } else if (view.state != State::Pending) {
        notices.push_back({outcome(request, now), view.undoneBy.value_or(QString())});
    }
    notices += ofFindings(request, now);
    notices += ofDiscussion(view);
    if (!request.version.intact() || !isUnstarted(view.state)) {
        return notices;
    }
    if (!changedFacts.isEmpty()) {
        QStringList labels;
        std::ranges::transform(changedFacts, std::back_inserter(labels), &Fact::label);
        notices.push_back({{Tone::Warning, tr("Changed since Keyturn read it:"), shown(labels.join(", "))}});
    }
    notices += aboutRunning(request, isInDoubt ? QList<Freeze>() : freezes);
    // Changed records and a restore are findings.
    if (request.version.number() > 1 &&
        !isOneOf(request.card().occasion, Occasion::RecordsChanged, Occasion::Restored)) {
        notices.push_back({newVersion(request)});
    }
    notices += ofApprovals(request);
    if (view.requesterUnknown && isUndecided(view.state)) {
        const QString name = shortened(request.binding().onBehalfOf.value_or(QString()), 60);
        notices.push_back(
            {{Tone::Muted, tr("%1 names no account.").arg(name),
              tr("The agent says that it acts for this person. If that is you, leave it to a colleague.")}});
    }
    return notices;
}

QList<CardNotice> CardNotices::forSigning(const KnownRequest& request, Instant now) {
    return ofFindings(request, now) + ofDiscussion(request.view) + ofApprovals(request);
}

CardNotice CardNotices::ofRelated(const Notice& notice, const Related& other) {
    return {notice, other.isHidden ? QString() : other.id};
}

QList<CardNotice> CardNotices::ofFindings(const KnownRequest& request, Instant now) {
    const Findings findings = findingsOf(request.view, request.version, now);
    // One source that is down leaves many checks unknown, and they must not crowd out the rest.
    const auto unknownCount = static_cast<int>(std::ranges::count(findings, FindingKind::CheckUnknown, &Finding::kind));
    QStringList unknownNames;
    QList<CardNotice> notices;
    for (const Finding& finding : findings) {
        if (finding.kind != FindingKind::CheckUnknown || unknownCount == 1) {
            const Notice notice = FindingWords::sentence(finding, request, now);
            notices << (finding.related ? ofRelated(notice, *finding.related) : CardNotice{notice});
            continue;
        }
        unknownNames << shown(inUsersLanguage(finding.name(), request.card()));
        if (unknownNames.size() == unknownCount) {
            notices.push_back({{Tone::Warning, tr("%Ln check(s) could not be made:", nullptr, unknownCount),
                                unknownNames.join(" · ")}});
        }
    }
    return notices;
}

QList<CardNotice> CardNotices::ofDiscussion(const RequestView& view) {
    const TeamView& team = view.team();
    QList<CardNotice> notices;
    if (team.hold) {
        notices.push_back({{Tone::Warning, TeamWords::commentHeading(*team.hold, team.names) + ':',
                            ValueWords::quoted(team.hold->text).trimmed()}});
    }
    if (team.assignee) {
        const QString name = shownName(*team.assignee, team.names);
        const QString mine = isUndecided(view.state) ? tr("Assigned to you.") : tr("You follow this up.");
        const QString theirs =
            isUndecided(view.state) ? tr("Assigned to %1.").arg(name) : tr("%1 follows this up.").arg(name);
        notices.push_back({{Tone::Muted, team.isAssignedToViewer ? mine : theirs}});
    }
    // A question that is still open, or its answer, must not hide behind the link to the activity.
    const auto last = std::find_if(team.comments.rbegin(), team.comments.rend(), [](const Comment& comment) {
        return !comment.text.isEmpty() && !isOneOf(comment.kind, CommentKind::Held, CommentKind::ApprovalNote);
    });
    if (last != team.comments.rend()) {
        notices.push_back(
            {{team.mentionsViewer ? Tone::Accent : Tone::Muted, TeamWords::commentHeading(*last, team.names) + ':',
              ValueWords::quoted(last->text).trimmed()}});
    }
    return notices;
}

QList<CardNotice> CardNotices::ofApprovals(const KnownRequest& request) {
    const RequestView& view = request.view;
    const DisplayNames& names = view.team().names;
    QList<CardNotice> notices;
    for (const Decision& approval : view.state == State::Pending ? view.approvals : QList<Decision>()) {
        const QString note = ValueWords::quoted(approval.note).trimmed();
        if (!approval.acknowledged.isEmpty()) {
            notices.push_back({{Tone::Muted, tr("%1 approved anyway:").arg(TeamWords::signer(approval, names)),
                                note + " (" + FindingWords::acknowledged(approval, request.card()) + ')'}});
        } else if (approval.note) {
            notices.push_back(
                {{Tone::Muted, tr("%1 signed, and wrote:").arg(TeamWords::signer(approval, names)), note}});
        }
        for (const Comment& comment : view.team().comments) {
            if (comment.kind == CommentKind::ApprovalNote && comment.author == approval.reviewer &&
                comment.at == approval.at) {
                notices.push_back({{Tone::Muted, tr("%1 signed, and wrote:").arg(TeamWords::signer(approval, names)),
                                    ValueWords::quoted(comment.text).trimmed()}});
            }
        }
    }
    return notices;
}

QList<CardNotice> CardNotices::aboutRunning(const KnownRequest& request, const QList<Freeze>& freezes) {
    const Binding& binding = request.binding();
    QList<CardNotice> notices;
    if (!request.view.quorumPossible) {
        notices.push_back({{Tone::Warning, tr("No one is left who can approve this."),
                            tr("Someone who has signed may have to take their approval back. Or ask an administrator, "
                               "or reject it so that the agent is told.")}});
    }
    if (std::ranges::any_of(freezes,
                            [&](const Freeze& freeze) { return freeze.covers(binding.tool, binding.agent); })) {
        notices.push_back({{Tone::Warning, tr("Frozen."),
                            tr("Even when approved, it does not run until an administrator lifts the freeze.")}});
    }
    return notices;
}

Banner* CardNotices::bannerFor(const CardNotice& entry, Banner::Shape shape,
                               const std::function<void(const QString&)>& compare) {
    auto* banner = named(new Banner(entry.notice, shape), "notice");
    if (compare && !entry.relatedId.isEmpty()) {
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
        tr("By %1 at %2.").arg(TeamWords::signer(last, view.team().names), ValueWords::moment(last.at, now)) +
        ValueWords::quoted(last.note);
    if (view.outcome.cause == Cause::Resolved) {
        return byWhom;
    }
    switch (view.state) {
    case State::NeedsEvidence:
        return (last.wanted.isEmpty()
                    ? tr("%1 asked the agent for more.").arg(TeamWords::signer(last, view.team().names))
                    : tr("%1 asked the agent for %2.")
                          .arg(TeamWords::signer(last, view.team().names), shown(last.wanted.join(", ")))) +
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
    return {Tone::Muted,
            RequestWords::occasion(
                card.occasion, request.view.team().names.value(request.binding().author, request.binding().author)) +
                '.',
            detail.trimmed()};
}

} // namespace keyturn::desktop
