#include "core/administration/approval_rules.h"

#include "core/json/canonical.h"

namespace keyturn {

namespace {

using RuleKind = ApprovalRule::Kind;

/// Puts a bound's condition into a rule.
struct BoundCondition {
    ApprovalRule& rule;

    void operator()(const Bound::AmountAbove& bound) const { rule.amounts = bound.limits; }
    void operator()(const Bound::RecordsAbove& bound) const {
        rule.condition = QString("records > %1").arg(bound.limit);
    }
    void operator()(const Bound::ParamListed& bound) const {
        rule.condition = bound.param + (bound.crossedWhenListed ? " in " : " not in ") +
                         QString::fromUtf8(canonicalJson(bound.values));
    }
    void operator()(const Bound::ParamAbove& bound) const {
        rule.condition = bound.param + " > " + bound.limit.toString();
    }
    void operator()(const Bound::FieldChange& bound) const {
        rule.condition = bound.field + " ± " + bound.percent.toString() + '%';
    }
};

QList<ApprovalRule> rulesOfTool(const Tool& tool) {
    QList<ApprovalRule> rules;
    const bool alwaysHasSteps =
        std::ranges::any_of(tool.lookups.steps, [](const StepRule& step) { return !step.when; });
    const auto add = [&](RuleKind kind, Tier tier, const QString& name = {}) -> ApprovalRule& {
        return rules.emplace_back(ApprovalRule{.tool = tool.ref(),
                                               .title = tool.title,
                                               .kind = kind,
                                               .name = name,
                                               .tier = tier,
                                               .roles = alwaysHasSteps ? QStringList() : tool.decidingRoles()});
    };
    const Tier usual = tool.toolClass == ToolClass::Credentials || tool.requester == RequesterRule::MustApprove
                           ? std::max(tool.tier, Tier::Review)
                           : tool.tier;
    add(RuleKind::Usual, usual);
    if (usual == Tier::Refuse) {
        return rules;
    }
    if (const Tier floor = tool.rollbackTested ? Tier::Review : Tier::Dual;
        !tool.reversible && tool.toolClass != ToolClass::Read && floor > usual) {
        add(RuleKind::Irreversible, floor);
    }
    if (tool.ceiling && tool.ceiling->tier < usual && tool.reversible) {
        add(RuleKind::Ceiling, tool.ceiling->tier).amounts = tool.ceiling->upTo.value_or(Thresholds());
    }
    for (const Bound& bound : tool.bounds) {
        if (bound.tier) {
            std::visit(BoundCondition{add(RuleKind::Bound, *bound.tier, bound.name)}, bound.condition);
        }
    }
    for (const Check& check : tool.lookups.checks) {
        if (check.otherwise > usual) {
            add(RuleKind::Check, check.otherwise, check.name);
        }
    }
    if (tool.ownerRole) {
        add(RuleKind::Owner, Tier::Dual).roles = QStringList{*tool.ownerRole};
    }
    if (tool.stepUpAbove) {
        add(RuleKind::StepUp, Tier::Review).amounts = *tool.stepUpAbove;
    }
    if (tool.needsSecurityKey) {
        add(RuleKind::SecurityKey, Tier::Review);
    }
    for (const StepRule& step : tool.lookups.steps) {
        ApprovalRule& rule = add(RuleKind::Step, Tier::Review, step.step.name);
        rule.condition = step.when ? step.when->source().simplified() : QString();
        rule.roles = step.step.roles;
        rule.step = step.step;
    }
    return rules;
}

} // namespace

QList<ApprovalRule> approvalRulesOf(const Policy& policy) {
    QList<ApprovalRule> rules;
    for (const Tool& tool : policy.tools) {
        rules += rulesOfTool(tool);
    }
    return rules;
}

QList<RoleRule> roleRulesOf(const Policy& policy) {
    QList<RoleRule> rules;
    for (const auto& [name, role] : policy.roles.asKeyValueRange()) {
        rules.push_back({name, role.approveUpTo, role.delegateTo});
    }
    return rules;
}

} // namespace keyturn
