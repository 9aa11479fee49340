#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// In an emergency, a misspelt name must not look like a freeze that worked.
std::optional<Problem> freezeRefusal(const Freeze& freeze, const RuleContext& context);
/// `unknown` are the requests in that state.
std::optional<Problem> thawRefusal(const Freeze& freeze, const QList<Status>& unknown);

} // namespace keyturn
