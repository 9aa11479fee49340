#pragma once

#include "core/request/bodies.h"
#include "core/rules/facts.h"

namespace keyturn {

/// Administrators may freeze anything. A reviewer may freeze a tool of theirs, or an agent that may use one, and must
/// give a reason.
Result<Freeze> planFreeze(const Account& author, const FreezeBody& body, const RuleContext& context);

/// Without the reasons that are not the viewer's to read.
QList<Freeze> freezesSeenBy(const Account& viewer, const RuleContext& context);
/// `unknown` are the requests in that state.
std::optional<Problem> thawRefusal(const Freeze& freeze, const QList<Freeze>& inForce, const QList<Status>& unknown);

/// For what must wait until the server trusts its database again.
std::optional<Problem> alarmRefusal(const QList<Freeze>& inForce);
QString describeAlarm(const Freeze& alarm);

} // namespace keyturn
