#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// In an emergency, a misspelt name must not look like a freeze that worked.
std::optional<Problem> freezeRefusal(const Freeze& freeze, const RuleContext& context);
/// `unknown` are the requests in that state.
std::optional<Problem> thawRefusal(const Freeze& freeze, const QList<Freeze>& inForce, const QList<Status>& unknown);

/// For what must wait until the server trusts its database again.
std::optional<Problem> alarmRefusal(const QList<Freeze>& inForce);
QString describeAlarm(const Freeze& alarm);

} // namespace keyturn
