#include "core/rules/freezing.h"

namespace keyturn {
namespace {

bool namesSomething(const Freeze& freeze, const RuleContext& context) {
    switch (freeze.scope) {
    case FreezeScope::Agent: {
        const auto account = context.facts.account(freeze.name);
        return account && account->kind == AccountKind::Agent;
    }
    case FreezeScope::Tool:
        return std::ranges::any_of(QList{context.policies.current} + context.policies.earlier,
                                   [&](const auto& policy) { return policy->toolByName(freeze.name) != nullptr; });
    case FreezeScope::Everything:
    case FreezeScope::Other:
        break;
    }
    return freeze.name.isEmpty();
}

} // namespace

std::optional<Problem> freezeRefusal(const Freeze& freeze, const RuleContext& context) {
    if (namesSomething(freeze, context)) {
        return std::nullopt;
    }
    return invalid({{"/name", freeze.scope == FreezeScope::Everything
                                  ? "Leave the name out."
                                  : "There is no " + nameOf(freeze.scope) + " of this name."}});
}

std::optional<Problem> thawRefusal(const Freeze& freeze, const QList<Status>& unknown) {
    const auto unresolved = std::ranges::count(unknown, Cause::Restored, &Status::cause);
    if (freeze.scope != FreezeScope::Everything || unresolved == 0) {
        return std::nullopt;
    }
    return Problem{Code::WrongState,
                   QString("Requests that may have run since the backup: %1. Their connectors must answer, or "
                           "reviewers resolve them under Needs attention.")
                       .arg(unresolved)};
}

} // namespace keyturn
