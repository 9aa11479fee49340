#include "core/request/request.h"

namespace keyturn {
namespace {

std::optional<Instant> expiryOf(const Request& request) {
    if (isUndecided(request.state())) {
        return request.binding().expiresAt;
    }
    if (request.state() == State::Executing && request.status.run) {
        return request.status.run->leaseUntil;
    }
    return request.state() == State::Approved ? request.status.executeBy : std::nullopt;
}

/// The expiry, or an earlier time at which a step escalates or the delegation behind an approval ends.
std::optional<Instant> deadlineOf(const Request& request) {
    std::optional<Instant> deadline = expiryOf(request);
    if (!deadline || !isOneOf(request.state(), State::Pending, State::Approved)) {
        return deadline;
    }
    deadline = std::min(*deadline, request.escalationTime().value_or(Instant::max()));
    for (const Decision& approval : request.approvals()) {
        deadline = std::min(*deadline, approval.delegation ? approval.delegation->until : Instant::max());
    }
    return deadline;
}

} // namespace

QList<Decision> Request::approvals() const {
    const auto approvesThisVersion = [this](const Decision& decision) {
        return decision.kind == DecisionKind::Approve && decision.version == current.number();
    };
    if (std::ranges::all_of(decisions, approvesThisVersion)) {
        return decisions;
    }
    QList<Decision> found;
    for (const Decision& decision : decisions) {
        if (approvesThisVersion(decision)) {
            found << decision;
        } else if (decision.kind == DecisionKind::Retract) {
            const auto own = std::ranges::find(found, decision.reviewer, &Decision::reviewer);
            const std::optional<int> step = own == found.end() ? std::nullopt : own->step;
            found.removeIf([&](const Decision& approval) {
                return approval.reviewer == decision.reviewer || (step && approval.step > step);
            });
        }
    }
    return found;
}

QStringList Request::approvers() const {
    QStringList names;
    std::ranges::transform(approvals(), std::back_inserter(names), &Decision::reviewer);
    return names;
}

QList<StepProgress> Request::progress() const {
    const int places = binding().approvalsNeeded();
    if (places == 0) {
        return {};
    }
    return progressOf(binding().steps.value_or(ApprovalPlan{{"Approval", status.reviewerRoles, places}}),
                      approvals().size(), status.escalatedSteps.value_or(QList<int>()));
}

std::optional<Instant> Request::escalationTime() const {
    const auto& plan = binding().steps;
    const auto open =
        plan && state() == State::Pending && !isOnHold() ? openStepOf(*plan, approvals().size()) : std::nullopt;
    if (!plan || !open || status.escalatedSteps.value_or(QList<int>()).contains(*open)) {
        return std::nullopt;
    }
    Instant openedAt = card().createdAt;
    for (const Decision& decision : decisions) {
        if (decision.kind == DecisionKind::Retract || (decision.step && decision.step < open)) {
            openedAt = std::max(openedAt, decision.at);
        }
    }
    for (const Comment& comment : discussion().comments) {
        if (comment.kind == CommentKind::Released) {
            openedAt = std::max(openedAt, comment.at);
        }
    }
    return openedAt + plan->at(*open).escalateAfter;
}

const Discussion& Request::discussion() const {
    static const Discussion none;
    return status.discussion ? *status.discussion : none;
}

std::optional<Instant> Request::approvedAt() const {
    const QList<Decision> given = approvals();
    return given.isEmpty() || given.size() < binding().approvalsNeeded() ? std::nullopt
                                                                         : std::optional(given.last().at);
}

std::optional<Instant> Request::executedAt() const {
    return hasRun(state()) && status.run ? std::optional(status.run->startedAt) : std::nullopt;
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
