#pragma once

#include "core/policy/policy.h"

namespace keyturn {

/// One line of the table of who approves what.
struct ApprovalRule {
    enum class Kind { Usual, Ceiling, Bound, Check, Irreversible, Owner, StepUp, Step, SecurityKey, Other };

    QString tool;
    QString title;
    Kind kind = Kind::Usual;
    /// Of the bound, the check or the step.
    QString name = {};
    /// As the policy has it. Empty where `amounts` or the kind says it all.
    QString condition = {};
    Thresholds amounts = {};
    Tier tier = Tier::Review;
    QStringList roles = {};
    /// For a step.
    std::optional<ApprovalStep> step = std::nullopt;

    static void fields(auto& self, auto&& field) {
        field("tool", self.tool);
        field("title", self.title);
        field("kind", self.kind);
        field("name", self.name);
        field("condition", self.condition);
        field("amounts", self.amounts);
        field("tier", self.tier);
        field("roles", self.roles);
        field("step", self.step);
    }
};
constexpr auto namesOf(ApprovalRule::Kind) {
    return std::array{"usual", "ceiling", "bound", "check", "irreversible", "owner", "step_up", "step", "security_key"};
}

struct RoleRule {
    QString name;
    std::optional<Thresholds> approveUpTo;
    QStringList delegateTo;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("approve_up_to", self.approveUpTo);
        field("delegate_to", self.delegateTo);
    }
};

QList<ApprovalRule> approvalRulesOf(const Policy& policy);
QList<RoleRule> roleRulesOf(const Policy& policy);

} // namespace keyturn
