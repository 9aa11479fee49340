#include "core/rules/freezing.h"

#include "core/rules/access.h"
#include "core/text/masking.h"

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

bool mayFreeze(const Account& account, const Freeze& freeze, const RuleContext& context) {
    const auto agent = freeze.scope == FreezeScope::Agent ? context.facts.account(freeze.name) : std::nullopt;
    return account.isAdministrator() || std::ranges::any_of(context.policy().tools, [&](const Tool& tool) {
               const bool isConcerned =
                   agent ? agent->mayUse(tool.name) : freeze.scope == FreezeScope::Tool && freeze.name == tool.name;
               return isConcerned && isReviewerOf(account, tool);
           });
}

} // namespace

Result<Freeze> planFreeze(const Account& author, const FreezeBody& body, const RuleContext& context) {
    const QString reason = masked(body.reason.value_or(QString()).trimmed(), context.policy().maskPatterns);
    const Freeze freeze{.scope = body.scope,
                        .name = body.name,
                        .by = author.name,
                        .reason = reason.isEmpty() ? std::nullopt : std::optional(reason)};
    if (!mayFreeze(author, freeze, context)) {
        return Problem{Code::Forbidden,
                       "A reviewer freezes only a tool that they review, or an agent that may use one."};
    }
    // In an emergency, a misspelt name must not look like a freeze that worked.
    if (!namesSomething(freeze, context)) {
        return invalid({{"/name", freeze.scope == FreezeScope::Everything
                                      ? "Leave the name out."
                                      : "There is no " + nameOf(freeze.scope) + " of this name."}});
    }
    if (!freeze.reason && !author.isAdministrator()) {
        return invalid({{"/reason", "Say why. The administrator who lifts the freeze reads this."}});
    }
    return freeze;
}

QList<Freeze> freezesSeenBy(const Account& viewer, const RuleContext& context) {
    QList<Freeze> freezes = context.facts.freezes();
    for (Freeze& freeze : freezes) {
        const bool isConcerned = freeze.scope == FreezeScope::Everything
                                     ? viewer.kind == AccountKind::Person
                                     : viewer.isAuditor() || mayFreeze(viewer, freeze, context);
        if (!isConcerned) {
            freeze.reason.reset();
        }
    }
    return freezes;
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
