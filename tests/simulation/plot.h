#pragma once

#include "simulation/actors.h"

namespace keyturn::simulation {

enum class Move {
    File,
    Advance,
    Work,
    Stray,
    Repeat,
    Jump,
    Drift,
    Balance,
    Policy,
    Revoke,
    Freeze,
    Delegate,
    Hold,
    Wake
};
constexpr auto namesOf(Move) {
    return std::array{"file",    "advance", "work",   "stray",  "repeat",   "jump", "drift",
                      "balance", "policy",  "revoke", "freeze", "delegate", "hold", "wake"};
}

constexpr Instant beginning{1'800'000'000s};

/// The setting of one interleaving. It has only a few kinds of trouble: all at once would stop most requests before
/// they ran.
struct Plot {
    Company company;
    BillingSystem::Temper temper;
    Demand demand;
    int requests = 1;
    /// How often others act while a call is under way.
    int nestingPercent = 0;
    /// How many are tried before the first request.
    int delegations = 0;
    QList<Move> troubles;
};

Plot drawPlot(Dice& dice);

} // namespace keyturn::simulation
