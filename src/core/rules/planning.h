#pragma once

#include "core/policy/policy.h"
#include "core/request/version.h"

#include <functional>

namespace keyturn {

/// Those of a tool's steps that apply. `holds` gives the value of a condition, or none if that is unknown. Such a step
/// is assumed to apply.
ApprovalPlan stepsThatApply(const Tool& tool, const std::function<std::optional<bool>(const StepRule&)>& holds);

/// The first of these steps that makes a request go to a person even where its tier would not.
std::optional<QString> stepThatNeedsAPerson(const ApprovalPlan& matching, const Tool& tool);

/// The plan of a version of this tier. It has at least as many places as the tier, and as the plan before it.
std::optional<ApprovalPlan> planOf(const ApprovalPlan& matching, const ApprovalPlan& earlier, Tier tier,
                                   const Tool& tool);

/// Whether these steps ask for someone whom the version's own plan does not ask for, or in another order.
bool asksForMore(const ApprovalPlan& matching, const Binding& shown, const Tool& tool);

} // namespace keyturn
