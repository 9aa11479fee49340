#include "core/request/approval_steps.h"

namespace keyturn {

int placesIn(const ApprovalPlan& plan) {
    int places = 0;
    for (const ApprovalStep& step : plan) {
        places += step.count;
    }
    return places;
}

QList<StepProgress> progressOf(const ApprovalPlan& plan, qsizetype approvalCount, const QList<int>& escalatedSteps) {
    const auto open = openStepOf(plan, approvalCount);
    QList<StepProgress> steps;
    for (int index = 0; index < plan.size(); ++index) {
        StepProgress& step = steps.emplace_back(StepProgress{plan[index].name, plan[index].roles, plan[index].count});
        if (!open || index < *open) {
            step.state = StepState::Done;
        } else if (index == *open) {
            step.state = StepState::Open;
        }
        step.isEscalated = escalatedSteps.contains(index);
        if (step.isEscalated) {
            step.roles += plan[index].escalateTo;
            step.roles.removeDuplicates();
        }
    }
    return steps;
}

std::optional<int> openStepOf(const ApprovalPlan& plan, qsizetype approvalCount) {
    for (int index = 0; index < plan.size(); ++index) {
        approvalCount -= plan[index].count;
        if (approvalCount < 0) {
            return index;
        }
    }
    return std::nullopt;
}

QStringList rolesIn(const QList<StepProgress>& steps) {
    QStringList roles;
    for (const StepProgress& step : steps) {
        roles += step.roles;
    }
    roles.removeDuplicates();
    return roles;
}

} // namespace keyturn
