#pragma once

#include "core/rules/facts.h"

namespace keyturn {

ComparisonData comparisonDataOf(const Request& request);

/// Requests that share only a payee count for this long. After it, only a warning keeps a request from its ceiling.
constexpr Duration recentPeriod = 30 * 24h;

/// The requests that a reviewer should see beside this one, the most alarming first. An expired one is left out.
QList<Related> relatedRequests(const Request& request, const RuleContext& context);
/// The same for a version that is being made now.
QList<Related> relatedRequests(const Draft& content, const RuleContext& context);

} // namespace keyturn
