#pragma once

#include "core/base/names.h"
#include "core/base/time.h"

#include <QStringList>
#include <optional>

namespace keyturn {

/// One step of a version's plan. People sign the steps in order.
struct ApprovalStep {
    QString name;
    QStringList roles;
    int count = 1;
    /// After it has been open for this long, the step is overdue, and the roles of `escalateTo` may sign it too.
    Duration escalateAfter = 24h;
    QStringList escalateTo = {};
    /// Its condition could not be evaluated, so it is taken to apply.
    bool isAssumed = false;

    bool operator==(const ApprovalStep&) const = default;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("roles", self.roles);
        field("count", self.count);
        field("escalate_after_ms", self.escalateAfter);
        field("escalate_to", self.escalateTo);
        field("assumed", self.isAssumed);
    }
};
using ApprovalPlan = QList<ApprovalStep>;

enum class StepState { Done, Open, Later };
constexpr auto namesOf(StepState) {
    return std::array{"done", "open", "later"};
}

struct StepProgress {
    QString name;
    /// Those that may sign it now, with the roles that it has escalated to.
    QStringList roles;
    int count = 1;
    StepState state = StepState::Later;
    bool isEscalated = false;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("roles", self.roles);
        field("count", self.count);
        field("state", self.state);
        field("escalated", self.isEscalated);
    }
};

int placesIn(const ApprovalPlan& plan);
/// How far a plan has got. Approvals fill its places in order.
QList<StepProgress> progressOf(const ApprovalPlan& plan, qsizetype approvalCount, const QList<int>& escalatedSteps);
/// The index of the step that the next approval fills. None once all are done.
std::optional<int> openStepOf(const ApprovalPlan& plan, qsizetype approvalCount);
QStringList rolesIn(const QList<StepProgress>& steps);

} // namespace keyturn
