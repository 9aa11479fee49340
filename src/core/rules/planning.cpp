#include "core/rules/planning.h"

namespace keyturn {

namespace {

qsizetype placeInPolicy(const QString& stepName, const Tool& tool) {
    const QList<StepRule>& rules = tool.lookups.steps;
    return std::ranges::find_if(rules, [&](const StepRule& rule) { return rule.step.name == stepName; }) -
           rules.begin();
}

bool isPartOf(const QStringList& roles, const QStringList& all) {
    return std::ranges::all_of(roles, [&](const QString& role) { return all.contains(role); });
}

/// A step that was only assumed sets no floor, or a connector that was down for a moment would add approvers for good.
int keepEarlierPlaces(ApprovalPlan& plan, ApprovalPlan earlier, const Tool& tool) {
    earlier.removeIf([](const ApprovalStep& step) { return step.isAssumed; });
    const auto definitePlaces = [&plan] {
        ApprovalPlan definite = plan;
        definite.removeIf([](const ApprovalStep& step) { return step.isAssumed; });
        return placesIn(definite);
    };
    const int floor = placesIn(earlier);
    // From the last, which is usually the most senior.
    for (auto step = earlier.crbegin(); step != earlier.crend() && definitePlaces() < floor; ++step) {
        const qsizetype place = placeInPolicy(step->name, tool);
        if (const auto same = std::ranges::find(plan, step->name, &ApprovalStep::name); same != plan.end()) {
            same->isAssumed = false;
        } else if (place < tool.lookups.steps.size()) {
            plan << tool.lookups.steps[place].step;
        }
    }
    std::ranges::stable_sort(plan, {}, [&](const ApprovalStep& step) { return placeInPolicy(step.name, tool); });
    return floor;
}

} // namespace

ApprovalPlan stepsThatApply(const Tool& tool, const std::function<std::optional<bool>(const StepRule&)>& holds) {
    ApprovalPlan plan;
    for (const StepRule& rule : tool.lookups.steps) {
        if (const std::optional<bool> applies = rule.when ? holds(rule) : true; applies != false) {
            plan.emplace_back(rule.step).isAssumed = !applies.has_value();
        }
    }
    return plan;
}

std::optional<QString> stepThatNeedsAPerson(const ApprovalPlan& matching, const Tool& tool) {
    for (const ApprovalStep& step : matching) {
        if (!tool.lookups.steps.value(placeInPolicy(step.name, tool)).onlyIfReviewed) {
            return step.name;
        }
    }
    return std::nullopt;
}

std::optional<ApprovalPlan> planOf(const ApprovalPlan& matching, const ApprovalPlan& earlier, Tier tier,
                                   const Tool& tool) {
    ApprovalPlan plan = matching;
    const int floor = std::max(keepEarlierPlaces(plan, earlier, tool), approvalsNeeded(tier));
    if (plan.isEmpty() || tier < Tier::Review) {
        return std::nullopt;
    }
    if (tier == Tier::Dual && tool.ownerRole &&
        std::ranges::count(plan, QStringList{*tool.ownerRole}, &ApprovalStep::roles) == 0) {
        plan.push_back({*tool.ownerRole, {*tool.ownerRole}});
    }
    plan.last().count += std::max(0, floor - placesIn(plan));
    return plan;
}

bool asksForMore(const ApprovalPlan& matching, const Binding& shown, const Tool& tool) {
    if (shown.tier < Tier::Review) {
        return stepThatNeedsAPerson(matching, tool).has_value();
    }
    const ApprovalPlan plan = shown.steps.value_or(ApprovalPlan());
    auto next = plan.begin();
    for (const ApprovalStep& wanted : planOf(matching, {}, shown.tier, tool).value_or(ApprovalPlan())) {
        next = std::ranges::find(next, plan.end(), wanted.name, &ApprovalStep::name);
        if (next == plan.end()) {
            return true;
        }
    }
    // A step stays in a plan when its condition no longer holds. It must still be as policy has it today.
    return std::ranges::any_of(plan, [&](const ApprovalStep& step) {
        const qsizetype place = placeInPolicy(step.name, tool);
        if (place == tool.lookups.steps.size()) {
            return !isPartOf(step.roles + step.escalateTo, tool.allRoles());
        }
        const ApprovalStep& today = tool.lookups.steps[place].step;
        return step.count < today.count || !isPartOf(step.roles, today.roles) ||
               !isPartOf(step.escalateTo, today.escalateTo);
    });
}

} // namespace keyturn
