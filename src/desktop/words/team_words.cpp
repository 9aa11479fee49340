#include "desktop/words/team_words.h"

#include "desktop/words/value_words.h"

#include <QLocale>
#include <QRegularExpression>

namespace keyturn::desktop {

QString TeamWords::signer(const Decision& decision, const DisplayNames& names) {
    const QString name = shownName(decision.reviewer, names);
    return decision.delegation ? tr("%1 for %2").arg(name, shownName(decision.delegation->from, names)) : name;
}

QString TeamWords::signers(const QList<Decision>& approvals, const DisplayNames& names) {
    QStringList all;
    for (const Decision& approval : approvals) {
        all << signer(approval, names);
    }
    return QLocale().createSeparatedList(all);
}

Spans TeamWords::steps(const client::KnownRequest& request) {
    const RequestView& view = request.view;
    Spans spans;
    for (int index = 0; index < view.steps.size(); ++index) {
        const StepProgress& step = view.steps[index];
        QList<Decision> given = view.approvals;
        given.removeIf([index](const Decision& approval) { return approval.step != index; });
        QString name = stepName(index, request.version);
        if (request.binding().steps.value_or(ApprovalPlan()).value(index).isAssumed) {
            name = tr("%1 (Keyturn could not tell whether it applies)").arg(name);
        }
        if (index > 0) {
            spans.push_back({" → ", Face::Body, Tone::Muted});
        }
        if (step.state == StepState::Done) {
            spans << withSign({tr("%1: %2").arg(name, signers(given, view.team().names)), Face::Body, Tone::Good});
        } else if (step.state == StepState::Later) {
            spans.push_back({step.count > 1 ? tr("%1: %2").arg(name, tr("%Ln people", nullptr, step.count)) : name,
                             Face::Body, Tone::Muted});
        } else {
            const QString next = whoIsNext(view, step, given.size());
            spans.push_back(
                {tr("%1: %2").arg(
                     name, given.isEmpty() ? next : tr("%1 signed; %2").arg(signers(given, view.team().names), next)),
                 Face::Strong});
            if (step.isEscalated) {
                spans << Span{" "} << withSign({tr("overdue"), Face::Strong, Tone::Warning});
            }
        }
    }
    return spans;
}

QString TeamWords::whoIsNext(const RequestView& view, const StepProgress& step, qsizetype signedCount) {
    const TeamView& team = view.team();
    QString who;
    if (!view.obstacle) {
        who = team.delegation
                  ? tr("you, for %1 until %2")
                        .arg(shownName(team.delegation->from, team.names), ValueWords::day(team.delegation->until))
                  : tr("you");
    } else {
        // The server names one more than are shown, so that this can tell whether they are all.
        constexpr qsizetype mostNamed = 3;
        QStringList names;
        for (const QString& name : team.nextSigners) {
            names << shownName(name, team.names);
        }
        who = (names.isEmpty() || names.size() > mostNamed ? QStringList{shown(step.roles.join(" / "))} : names)
                  .join(" / ");
    }
    const auto missing = static_cast<int>(step.count - signedCount);
    return missing > 1 ? tr("%1 (%Ln signature(s) needed)", nullptr, missing).arg(who) : who;
}

QString TeamWords::stepName(int index, const Version& version) {
    return shown(inUsersLanguage(version.binding().steps.value_or(ApprovalPlan()).value(index).name, version.card()));
}

QString TeamWords::viewersCapacity(const TeamView& team) {
    return team.delegation
               ? tr("You sign for %1 until %2.")
                     .arg(shownName(team.delegation->from, team.names), ValueWords::day(team.delegation->until))
               : QString();
}

QString TeamWords::delegation(const Delegation& delegation, const QString& viewer, const DisplayNames& names,
                              Instant now) {
    const QString last = ValueWords::day(delegation.until);
    const QString period = delegation.startsAt > now
                               ? tr("from %1 until %2").arg(ValueWords::day(delegation.startsAt), last)
                               : tr("until %1").arg(last);
    const QString principal = shownName(delegation.from, names);
    const QString delegate = shownName(delegation.to, names);
    if (viewer == delegation.to) {
        return tr("You stand in for %1 %2").arg(principal, period);
    }
    return viewer == delegation.from ? tr("%1 stands in for you %2").arg(delegate, period)
                                     : tr("%1 stands in for %2 %3").arg(delegate, principal, period);
}

QString TeamWords::commentHeading(const Comment& comment, const DisplayNames& names) {
    QString author = shownName(comment.author, names);
    const QString subject = comment.subject.value_or(QString());
    switch (comment.kind) {
    case CommentKind::ApprovalNote:
        return tr("%1 added a note to the approval").arg(author);
    case CommentKind::Assigned:
        return subject == comment.author ? tr("%1 took it on").arg(author)
                                         : tr("%1 assigned it to %2").arg(author, shownName(subject, names));
    case CommentKind::Unassigned:
        return tr("%1 ended the assignment").arg(author);
    case CommentKind::Held:
        return tr("%1 put it on hold").arg(author);
    case CommentKind::Released:
        return tr("%1 released it").arg(author);
    case CommentKind::Acknowledged:
        return tr("%1 noted what was done about it").arg(author);
    case CommentKind::Froze:
        return tr("%1 froze %2").arg(author, shown(subject));
    case CommentKind::Comment:
    case CommentKind::Other:
        break;
    }
    return author;
}

Spans TeamWords::commentText(const Comment& comment, const DisplayNames& names) {
    const QString text = shown(comment.text, Lines::Many);
    QStringList spellings;
    for (const QString& name : comment.mentions) {
        spellings << QRegularExpression::escape(names.value(name, name)) << QRegularExpression::escape(name);
    }
    Spans spans;
    qsizetype done = 0;
    const QRegularExpression mention("@(?:" + spellings.join('|') + R"()(?!\w))",
                                     QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : mention.globalMatch(spellings.isEmpty() ? QString() : text)) {
        spans << Span{text.mid(done, match.capturedStart() - done)}
              << Span{match.captured(), Face::Strong, Tone::Accent};
        done = match.capturedEnd();
    }
    return spans << Span{text.mid(done)};
}

} // namespace keyturn::desktop
