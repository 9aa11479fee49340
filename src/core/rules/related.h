#pragma once

#include "core/rules/facts.h"

namespace keyturn {

Outline outlineOf(const Request& request);

/// Requests of the same tool with a shared target or payee, open or of the last 30 days, the most alarming first.
/// An expired one is left out.
QList<Related> relatedRequests(const Draft& content, Instant filedAt, const World& world);
/// The ids of those whose cards a change of this request alters for a reviewer, also beyond what its own card shows.
QStringList undecidedNeighbours(const Draft& content, const World& world);

} // namespace keyturn
