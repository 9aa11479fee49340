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
    std::ranges::copy_if(decisions, std::back_inserter(found), [this](const Decision& decision) {
        return decision.kind == DecisionKind::Approve && decision.version == current.number();
    });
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

std::optional<Due> nextDue(const Request& request, Instant now) {
    const auto deadline = deadlineOf(request);
    const auto& attempt = request.status.nextAttempt;
    if (deadline && (!attempt || *deadline < std::max(now, *attempt))) {
        return Due{*deadline + 1ms, Step::Settle};
    }
    if (attempt) {
        return Due{*attempt, request.state() == State::Approved ? Step::Start : Step::Read};
    }
    return std::nullopt;
}

} // namespace keyturn
