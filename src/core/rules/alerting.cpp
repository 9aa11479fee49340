#include "core/rules/alerting.h"

namespace keyturn {

QList<Alert> alertsOn(const Request* before, const Request& after, const Tool& tool, Instant now) {
    const QStringList& reviewers = after.status.reviewerRoles;
    const bool isNewVersion = before == nullptr || before->current.number() != after.current.number();
    const State state = after.state();
    if (state == State::Pending && !isNewVersion && after.approvals().size() < before->approvals().size()) {
        // Whoever takes an approval back mostly decides again in a moment.
        return {{AlertKind::NeedsDecision, now + 1min, reviewers}};
    }
    if (state == State::Pending && isNewVersion) {
        // An editor mostly approves the edit in the same breath.
        const Duration grace = after.card().occasion == Occasion::Edited ? 10s : 0s;
        const Instant expiresAt = after.binding().expiresAt;
        const Instant halfway = after.status.filedAt + (expiresAt - after.status.filedAt) / 2;
        return {{AlertKind::NeedsDecision, now + grace, reviewers},
                {AlertKind::Expiring, std::max({expiresAt - tool.escalation.before, halfway, now + grace}),
                 tool.escalation.role ? QStringList{*tool.escalation.role} : reviewers}};
    }
    if (state == State::Pending && after.approvals().size() > before->approvals().size()) {
        const auto& owner = after.card().ownerRole;
        const bool needsOwner = owner && !after.approvals().first().roles.contains(*owner);
        return {{AlertKind::NeedsSecondApprover, now, needsOwner ? QStringList{*owner} : reviewers}};
    }
    if ((!isOpen(state) || state == State::Unknown) && (before == nullptr || before->state() != state)) {
        return {{AlertKind::Outcome, now, reviewers}};
    }
    return {};
}

bool isStillNews(AlertKind kind, int version, const Request& request) {
    const bool isWanted =
        kind == AlertKind::Expiring ? isUndecided(request.state()) : request.state() == State::Pending;
    return kind == AlertKind::Outcome || (isWanted && version == request.current.number());
}

} // namespace keyturn
