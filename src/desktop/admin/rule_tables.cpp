#include "desktop/admin/rule_tables.h"

#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

SectionTable RuleTables::whoApprovesWhat(const Overview& overview) {
    SectionTable table{{tr("Tool"), tr("When"), tr("Who approves")}};
    for (const ApprovalRule& rule : overview.approvalRules) {
        const bool isFirstOfTool = rule.kind == ApprovalRule::Kind::Usual;
        table.lines.push_back(
            {{}, {isFirstOfTool ? rule.title + " (" + rule.tool + ')' : QString(), when(rule), who(rule)}});
    }
    return table;
}

SectionTable RuleTables::roles(const Overview& overview, Instant now) {
    SectionTable table{{tr("Role"), tr("Approves up to"), tr("Stand-ins"), tr("Held by")}};
    for (const RoleRule& role : overview.roleRules) {
        QStringList holders;
        for (const Account& account : overview.accounts) {
            if (account.isActive(now) && account.roles.contains(role.name)) {
                holders << account.displayName.value_or(account.name);
            }
        }
        table.lines.push_back({role.name,
                               {role.name, role.approveUpTo ? amounts(*role.approveUpTo) : tr("No limit"),
                                role.delegateTo.isEmpty() ? tr("None") : anyOf(role.delegateTo),
                                holders.isEmpty() ? "▲ " + tr("No one") : holders.join(", ")},
                               false,
                               holders.isEmpty()});
    }
    return table;
}

QString RuleTables::when(const ApprovalRule& rule) {
    using enum ApprovalRule::Kind;
    const QString above = rule.amounts.isEmpty() ? tr("Always") : tr("Above %1").arg(amounts(rule.amounts));
    switch (rule.kind) {
    case Usual:
        return tr("Usually");
    case Ceiling:
        return rule.amounts.isEmpty() ? tr("Clean, and within its ceiling")
                                      : tr("Clean, and at most %1").arg(amounts(rule.amounts));
    case Bound:
        return tr("%1: %2").arg(rule.name, rule.condition.isEmpty() ? above : rule.condition);
    case Check:
        return tr("The check “%1” fails").arg(rule.name);
    case Irreversible:
        return tr("Always, since it cannot be reversed");
    case Owner:
        return tr("Whenever it needs two people");
    case StepUp:
        return above;
    case Step:
        return tr("Step “%1”: %2").arg(rule.name, rule.condition.isEmpty() ? tr("Always") : rule.condition);
    case SecurityKey:
        return tr("Whenever it needs fresh credentials");
    case Other:
        break;
    }
    return tr("Update Keyturn to see this rule");
}

QString RuleTables::who(const ApprovalRule& rule) {
    if (rule.kind == ApprovalRule::Kind::StepUp) {
        return tr("The approver gives fresh credentials");
    }
    if (rule.kind == ApprovalRule::Kind::SecurityKey) {
        return tr("The approver uses a security key");
    }
    if (rule.kind == ApprovalRule::Kind::Owner) {
        return tr("One of them is %1").arg(anyOf(rule.roles));
    }
    if (rule.step) {
        const QString people = tr("%Ln of %1", nullptr, rule.step->count).arg(anyOf(rule.roles));
        return rule.step->escalateTo.isEmpty()
                   ? people
                   : tr("%1; after %2 also %3")
                         .arg(people, ValueWords::span(rule.step->escalateAfter), anyOf(rule.step->escalateTo));
    }
    if (!isOneOf(rule.tier, Tier::Review, Tier::Dual)) {
        return RequestWords::tier(rule.tier);
    }
    return rule.roles.isEmpty() ? tr("%1, by the steps").arg(RequestWords::tier(rule.tier))
                                : tr("%1: %2").arg(RequestWords::tier(rule.tier), anyOf(rule.roles));
}

QString RuleTables::anyOf(const QStringList& words) {
    return words.join(' ' + tr("or") + ' ');
}

QString RuleTables::amounts(const Thresholds& limits) {
    QStringList parts;
    for (const auto& [currency, amount] : limits.asKeyValueRange()) {
        parts << ValueWords::money(amount, currency);
    }
    return anyOf(parts);
}

} // namespace keyturn::desktop
