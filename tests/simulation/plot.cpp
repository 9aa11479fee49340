#include "simulation/plot.h"

namespace keyturn::simulation {
namespace {

Plot drawAnyPlot(Dice& dice) {
    using enum Wiring;
    Plot plot{
        .company = {.wiring = dice.pick({Plain, Plain, Idempotent, Idempotent, VerifyOnly, VerifyOnly, NoConnector}),
                    .now = beginning,
                    .terms = {.ceilingTier = dice.pick({Tier::Auto, Tier::Notify}),
                              .dualNeedsLead = dice.chance(40),
                              .recallWindow = dice.pick<Duration>({0s, 30s})}},
        .temper = {.faultPercent = dice.pick({0, 40, 90, 90}),
                   .crashPercent = dice.pick({0, 0, 8, 20}),
                   .suspensionPercent = dice.pick({0, 0, 20}),
                   .effectsMoveBalance = dice.chance(50),
                   .comparesDryRun = dice.chance(60)},
        .demand = {dice.pick<QList<int>>({{20}, {20, ceilingEach + 1, 100}, {100, 500, 1000}}), dice.pick({1, 2})},
        .requests = dice.pick({1, 1, 1, 2, 2, 3}),
        .nestingPercent = dice.pick({0, 15, 40})};
    using enum Move;
    for (int kinds = 0; kinds < 3; ++kinds) {
        plot.troubles << dice.pick({Stray, Stray, Repeat, Jump, Jump, Drift, Drift, Balance, Balance, Move::Policy,
                                    Move::Policy, Revoke, Move::Freeze});
    }
    if (plot.temper.crashPercent > 0) {
        plot.troubles << Repeat;
    }
    return plot;
}

/// Small refunds that only the rolling total stops. It may come into force after they are filed.
void makeBurst(Plot& plot, Dice& dice) {
    plot.company.wiring = dice.pick({Wiring::Plain, Wiring::VerifyOnly});
    plot.company.terms.ceilingTotal = dice.pick({25, 45});
    plot.temper.faultPercent = dice.pick({0, 40});
    plot.demand = {{20, ceilingEach}, 40};
    plot.requests = 3;
    if (dice.chance(40)) {
        plot.company.terms.tier = Tier::Auto;
        plot.troubles = {Move::Policy};
    }
}

/// Workers that stall while the request is looked up, sent again and resolved.
void makeStalling(Plot& plot, Dice& dice) {
    plot.company.wiring = Wiring::Idempotent;
    plot.temper = {.faultPercent = 100,
                   .favouriteFault = dice.pick({BillingSystem::Fault::Delays, BillingSystem::Fault::PaysMore}),
                   .suspensionPercent = dice.pick({0, 90})};
    plot.requests = 1;
    plot.nestingPercent = dice.pick({0, 40});
}

/// Executors whose reports and the connector's reads disagree.
void makeDisputed(Plot& plot) {
    plot.company.wiring = Wiring::VerifyOnly;
    plot.temper = {.faultPercent = 100, .favouriteFault = BillingSystem::Fault::StaysPending};
    plot.demand.amounts = {20};
    plot.requests = 1;
    plot.troubles = {Move::Jump, Move::Drift};
}

} // namespace

/// Steps and stand-ins, while delegations end, policy changes and approvals are taken back.
void makeTeam(Plot& plot, Dice& dice) {
    using enum Move;
    plot.company.terms.leadsStepAbove = dice.pick<std::optional<int>>({std::nullopt, 50, 50, 400});
    plot.temper.faultPercent = 0;
    plot.demand.amounts = {100, 500, 1000};
    plot.delegations = dice.below(4);
    plot.troubles = {Delegate, dice.pick({Stray, Stray, Hold}), dice.pick({Jump, Move::Policy, Revoke})};
    plot.requests = 3;
}

Plot drawPlot(Dice& dice) {
    Plot plot = drawAnyPlot(dice);
    if (const int lot = dice.below(100); lot < 10) {
        makeBurst(plot, dice);
    } else if (lot < 22) {
        makeStalling(plot, dice);
    } else if (lot < 27) {
        makeDisputed(plot);
    } else if (lot < 45) {
        makeTeam(plot, dice);
    }
    return plot;
}

} // namespace keyturn::simulation
