#pragma once

#include "core/insights/insights.h"
#include "server/engine/engine.h"

namespace keyturn::server {

constexpr Duration historyLength = 90 * 24h;

/// Makes up a past for the demo: this many requests, taken through the real life cycle on a clock that is set back.
/// Their effects are in no ledger.
void generateHistory(Engine& engine, const QString& tenant, int count, Instant now);

} // namespace keyturn::server
