#include "core/rules/alerting.h"

#include "core/rules/authority.h"
#include "core/rules/batching.h"
#include "core/rules/delegating.h"
#include "core/rules/discussing.h"

namespace keyturn {

namespace {

QStringList rolesToSign(const Request& request) {
    const QList<StepProgress> steps = request.progress();
    const auto open = std::ranges::find(steps, StepState::Open, &StepProgress::state);
    const auto& owner = request.card().ownerRole;
    const QList<Decision> approvals = request.approvals();
    if (!request.binding().steps && owner && !approvals.isEmpty() && !approvals.first().roles.contains(*owner)) {
        return {*owner};
    }
    return open == steps.end() ? request.status.reviewerRoles : open->roles;
}

QList<Alert> alertsOnProgress(const Request* before, const Request& after, const Tool& tool, Instant now) {
    const State state = after.state();
    if (state != State::Pending) {
        const bool isOutcome =
            (!isOpen(state) || state == State::Unknown) && (before == nullptr || before->state() != state);
        return isOutcome ? QList<Alert>{{AlertKind::Outcome, now, after.status.reviewerRoles}} : QList<Alert>();
    }
    const QStringList signers = rolesToSign(after);
    if (before == nullptr || before->current.number() != after.current.number()) {
        // An editor mostly approves the edit in the same breath.
        const Duration grace = after.card().occasion == Occasion::Edited ? 10s : 0s;
        const Instant expiresAt = after.binding().expiresAt;
        const Instant halfway = after.status.filedAt + (expiresAt - after.status.filedAt) / 2;
        return {{AlertKind::NeedsDecision, now + grace, signers},
                {AlertKind::Expiring, std::max({expiresAt - tool.escalation.before, halfway, now + grace}),
                 tool.escalation.role ? QStringList{*tool.escalation.role} : after.status.reviewerRoles}};
    }
    if (after.approvals().size() < before->approvals().size()) {
        // Whoever takes an approval back mostly decides again in a moment.
        return {{AlertKind::NeedsDecision, now + 1min, signers}};
    }
    if (after.approvals().size() > before->approvals().size()) {
        return {{AlertKind::NeedsSecondApprover, now, signers}};
    }
    if (after.status.escalatedSteps != before->status.escalatedSteps) {
        const ApprovalPlan& plan = after.binding().steps.value();
        QStringList told = signers;
        if (plan.at(after.status.escalatedSteps.value().last()).escalateTo.isEmpty()) {
            told += tool.escalation.role ? QStringList{*tool.escalation.role} : tool.decidingRoles();
        }
        told.removeDuplicates();
        return {{AlertKind::Escalated, now, told}};
    }
    return {};
}

} // namespace

QList<Alert> alertsOn(const Request* before, const Request& after, const Tool& tool, Instant now) {
    QList<Alert> alerts = alertsOnProgress(before, after, tool, now);
    for (const Comment& comment :
         after.discussion().comments.mid(before != nullptr ? before->discussion().comments.size() : 0)) {
        if (!comment.mentions.isEmpty()) {
            alerts.push_back({AlertKind::Mention, now, after.status.reviewerRoles, comment.mentions});
        }
    }
    return alerts;
}

Alert alertOnWhatWaits(const Request& request, Instant now) {
    return request.needsAttention() ? Alert{AlertKind::Outcome, now, request.status.reviewerRoles}
                                    : Alert{AlertKind::NeedsDecision, now, rolesToSign(request)};
}

QStringList recipientsOf(const Alert& alert, const Request& request, const Tool& tool, const RuleContext& context) {
    if (alert.kind == AlertKind::Mention) {
        return alert.people;
    }
    if (const auto assignee = isOneOf(alert.kind, AlertKind::Outcome, AlertKind::NeedsDecision)
                                  ? assigneeOf(request, context)
                                  : std::nullopt) {
        return {*assignee};
    }
    if (isOneOf(alert.kind, AlertKind::NeedsDecision, AlertKind::NeedsSecondApprover)) {
        return Authority(request, tool, context).nextSigners(std::numeric_limits<qsizetype>::max());
    }
    QStringList names;
    for (const Account& person : context.facts.people()) {
        if (person.isActive(context.now) && withDelegatedRoles(person, context).holdsOneOf(alert.roles)) {
            names << person.name;
        }
    }
    return names;
}

bool isStillNews(AlertKind kind, int version, const Request& request) {
    const bool isWanted = kind == AlertKind::Expiring ? isUndecided(request.state())
                                                      : request.state() == State::Pending && !request.isOnHold();
    return isOneOf(kind, AlertKind::Outcome, AlertKind::Mention) || (isWanted && version == request.current.number());
}

bool standsForItsTask(AlertKind kind, const Request& request) {
    return isOneOf(kind, AlertKind::NeedsDecision, AlertKind::NeedsSecondApprover, AlertKind::Escalated,
                   AlertKind::Expiring) &&
           request.current.number() == 1 && batchKindOf(request.current) == BatchKind::PaymentRun;
}

} // namespace keyturn
