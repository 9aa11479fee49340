#pragma once

#include "simulation/stage.h"

/// What agents, people and executors do. They mostly act in good order, and now and then as they should not.
/// Each takes a copy of its story, since others may act, and the stories move, while it waits for a connector.
namespace keyturn::simulation {

/// What the agents of one interleaving tend to ask for.
struct Demand {
    QList<int> amounts;
    int invoices = 1;
};

void fileRefund(Stage& stage, const Demand& demand);
void revise(Stage& stage, Story story);
void withdraw(Stage& stage, const Story& story);

void decideOn(Stage& stage, const Story& story, DecisionKind kind);
void edit(Stage& stage, Story story);
void recheck(Stage& stage, Story story);
void holdOrRelease(Stage& stage, const Story& story);
void undo(Stage& stage, const Story& story);

void claimAndRun(Stage& stage, Story story);
void report(Stage& stage, const Story& story, RunResult result);

void changePolicy(Stage& stage);
void revokeSomeone(Stage& stage, const Story& story);
void delegateOrEnd(Stage& stage);
void freezeOrThaw(Stage& stage);

} // namespace keyturn::simulation
