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

std::optional<Problem> alarmRefusal(const QList<Freeze>& inForce) {
    const auto freeze = std::ranges::find_if(inForce, [](const Freeze& one) { return one.alarm.has_value(); });
    return freeze == inForce.end() ? std::nullopt : std::optional(Problem{Code::WrongState, describeAlarm(*freeze)});
}

QString describeAlarm(const Freeze& alarm) {
    const QString cause = alarm.alarm == AlarmCause::RolledBack ? "The database has gone back in time"
                                                                : "The database was changed outside Keyturn";
    return cause + ", so everything is frozen. Run keyturn-server recover on the server's host.";
}

std::optional<Problem> thawRefusal(const Freeze& freeze, const QList<Freeze>& inForce, const QList<Status>& unknown) {
    if (auto refusal = freeze.scope == FreezeScope::Everything ? alarmRefusal(inForce) : std::nullopt) {
        return refusal;
    }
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
