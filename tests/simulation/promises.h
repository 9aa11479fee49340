#pragma once

#include "simulation/story.h"

/// What the promises demand at each turn of a story. Each function throws a Violation.
namespace keyturn::simulation {

/// A request may only take the steps of its life cycle.
void checkTransition(const Story& story, State next, bool isRetraction, bool isNewVersion);

/// Promise 1, when a request is approved with no person asked.
void checkAutomaticApproval(const Story& story, const QList<Story>& all, const Company& company);
/// Promise 1, when an approval is logged: it fills the next place of the plan, and no one who has filled another.
void checkPlace(const Story& story, const Signature& approval);

/// Promise 1, when a lease or a grant is committed.
void checkAuthority(const Story& story, const QList<Story>& all, const Company& company);
/// The target is free, and its record was found as the card shows it since anything else ran there.
void checkTarget(const Story& story, const QList<Story>& all, const QList<Glimpse>& glimpses);

/// Promise 3, when a second lease is committed.
void checkSendingAgain(const Story& story, const Company& company, const QList<Glimpse>& glimpses);
/// Promise 4, when a request that started enters a state.
void checkOutcome(const Story& story, const Event& entry);
/// Promise 4, after a read that nothing overtook. `before` is the story as the read found it.
void checkReadingWasHeeded(const Story& before, const Story& after);

} // namespace keyturn::simulation
