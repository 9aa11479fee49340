#include "core/request/request.h"

namespace keyturn {
namespace {

std::optional<Instant> deadlineOf(const Request& request) {
    if (isUndecided(request.state())) {
        return request.binding().expiresAt;
    }
    if (request.state() == State::Executing && request.status.run) {
        return request.status.run->leaseUntil;
    }
    return request.state() == State::Approved ? request.status.executeBy : std::nullopt;
}

} // namespace

QList<Decision> Request::approvals() const {
    QList<Decision> found;
    for (const Decision& decision : decisions) {
        if (decision.kind == DecisionKind::Approve && decision.version == current.number()) {
            found << decision;
        } else if (decision.kind == DecisionKind::Retract) {
            found.removeIf([&](const Decision& approval) { return approval.reviewer == decision.reviewer; });
        }
    }
    return found;
}

QStringList Request::approvers() const {
    QStringList names;
    std::ranges::transform(approvals(), std::back_inserter(names), &Decision::reviewer);
    return names;
}

QString Request::idempotencyKeyOf(int version) const {
    return id + "-v" + QString::number(version);
}

bool Request::needsAttention() const {
    return isOneOf(state(), State::Unknown, State::Failed, State::Expired) && !status.acknowledgedBy;
}

bool Request::awaitsPreview() const {
    return isUnstarted(state()) && status.connector && card().toolClass != ToolClass::Read &&
           card().dryRun.runBy != RunBy::Keyturn;
}

std::optional<Due> nextDue(const Request& request, Instant now) {
    const auto deadline = deadlineOf(request);
    const auto& attempt = request.status.nextAttempt;
    if (deadline && (!attempt || *deadline < std::max(now, *attempt))) {
        return Due{*deadline + 1ms, Step::Revalidate};
    }
    if (attempt && request.state() == State::Pending) {
        return Due{*attempt, Step::Preview};
    }
    if (attempt) {
        return Due{*attempt, request.state() == State::Approved ? Step::Start : Step::Read};
    }
    if (const auto& until = request.status.reservedUntil; until && !isOpen(request.state())) {
        return Due{*until, Step::Revalidate};
    }
    return std::nullopt;
}

} // namespace keyturn
