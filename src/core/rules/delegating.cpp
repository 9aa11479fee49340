#include "core/rules/delegating.h"

namespace keyturn {

namespace {

const Account* activePerson(const QList<Account>& people, const QString& name, Instant now) {
    const auto found = std::ranges::find(people, name, &Account::name);
    return found != people.end() && found->isActive(now) ? &*found : nullptr;
}

std::optional<Problem> periodRefusal(const Delegation& delegation, const QStringList& roles,
                                     const RuleContext& context) {
    Duration longest = Duration::max();
    for (const QString& role : roles) {
        longest = std::min(longest, context.policy().roles.value(role).delegateFor);
    }
    if (delegation.until <= delegation.startsAt) {
        return invalid({{"/until", "The end must be in the future, and after the start."}});
    }
    if (delegation.until - delegation.startsAt > longest) {
        return Problem{Code::Forbidden, "Policy allows a stand-in for at most " + formatDuration(longest) + '.'};
    }
    return std::nullopt;
}

} // namespace

QStringList delegableRoles(const Account& principal, const Account& delegate, const Policy& policy) {
    QStringList roles = principal.name == delegate.name ? QStringList() : principal.roles;
    roles.removeIf([&](const QString& role) {
        const QStringList allowed = policy.roles.value(role).delegateTo;
        return std::ranges::find_first_of(delegate.roles, allowed) == delegate.roles.end();
    });
    return roles;
}

QStringList rolesUnder(const Delegation& delegation, const QList<Account>& people, const Policy& policy, Instant now) {
    const Account* principal = delegation.isActive(now) ? activePerson(people, delegation.from, now) : nullptr;
    const Account* delegate = principal != nullptr ? activePerson(people, delegation.to, now) : nullptr;
    return delegate != nullptr ? delegableRoles(*principal, *delegate, policy) : QStringList();
}

Account withDelegatedRoles(Account account, const RuleContext& context) {
    for (const Delegation& delegation : context.facts.delegations()) {
        if (delegation.to == account.name) {
            account.delegatedRoles += rolesUnder(delegation, context.facts.people(), context.policy(), context.now);
        }
    }
    return account;
}

Result<Delegation> planDelegation(const Account& principal, const DelegationBody& body, const RuleContext& context) {
    constexpr qsizetype mostDelegations = 20;
    const QList<Account> people = context.facts.people();
    const auto delegate = std::ranges::find_if(
        people, [&](const Account& person) { return person.isActive(context.now) && person.isCalled(body.to); });
    const QStringList roles =
        delegate == people.end() ? QStringList() : delegableRoles(principal, *delegate, context.policy());
    if (roles.isEmpty()) {
        return Problem{Code::Forbidden, "Policy does not let this person stand in for any of your roles."};
    }
    const Delegation delegation{"dlg_" + context.facts.freshHex(8), principal.name, delegate->name,
                                std::max(context.now, body.startsAt.value_or(context.now)), body.until};
    if (const auto refusal = periodRefusal(delegation, roles, context)) {
        return *refusal;
    }
    if (std::ranges::count(delegationsOf(principal, context), principal.name, &Delegation::from) >= mostDelegations) {
        return Problem{Code::Forbidden,
                       QString("A person is limited to %1 delegations. End one first.").arg(mostDelegations)};
    }
    return delegation;
}

bool mayEnd(const Account& account, const Delegation& delegation) {
    return account.isAdministrator() || isOneOf(account.name, delegation.from, delegation.to);
}

DelegationList delegationsSeenBy(const Account& account, const RuleContext& context) {
    DelegationList list{account.isOverseer() ? context.facts.delegations() : delegationsOf(account, context)};
    list.items.removeIf([&](const Delegation& delegation) { return delegation.until < context.now; });
    std::ranges::sort(list.items, {}, &Delegation::startsAt);
    list.names = namesIn(list.items, context.facts);
    for (const Account& person : context.facts.people()) {
        if (person.isActive(context.now) && !delegableRoles(account, person, context.policy()).isEmpty()) {
            list.candidates.push_back({person.name, person.displayName});
        }
    }
    return list;
}

QList<Delegation> delegationsOf(const Account& account, const RuleContext& context) {
    QList<Delegation> own = context.facts.delegations();
    own.removeIf([&](const Delegation& delegation) {
        return delegation.until < context.now || !isOneOf(account.name, delegation.from, delegation.to);
    });
    return own;
}

DisplayNames namesIn(const QList<Delegation>& delegations, const Facts& facts) {
    QStringList accounts;
    for (const Delegation& delegation : delegations) {
        accounts << delegation.from << delegation.to;
    }
    return displayNamesOf(accounts, facts);
}

DisplayNames displayNamesOf(const QStringList& accounts, const Facts& facts) {
    DisplayNames names;
    for (const Account& person : facts.people()) {
        if (person.displayName && accounts.contains(person.name)) {
            names[person.name] = *person.displayName;
        }
    }
    return names;
}

} // namespace keyturn
