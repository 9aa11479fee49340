#pragma once

#include "core/proposal/preview.h"
#include "core/rules/facts.h"

namespace keyturn {

/// Checks a draft's evidence against its fetched sources, and then applies the tool's checks, facts, headline and
/// steps. The draft already has its dry run and its impact.
void lookUp(Draft& draft, const Tool& tool, const Preview& fetched, const RuleContext& context);

/// The steps that apply to a draft for which nothing new was fetched. Where a condition needs a fetch, the draft's own
/// plan gives the answer. The check before the run evaluates it for real.
ApprovalPlan stepsWithoutFetch(const Draft& draft, const Tool& tool, Instant now);

/// The names of the steps that do not apply to this request, and may if its amount were `sum`.
QStringList stepsAddedBy(const Decimal& sum, const Draft& draft, const Tool& tool, Instant now);

/// Adds the steps that the sum on one of its targets calls for, so that a bill in parts takes the same people.
ApprovalPlan withStepsForTargetTotals(const ApprovalPlan& matching, const Draft& draft, const Tool& tool, Instant now);

/// Whether a check or an item of evidence has a worse result on `fresh`. A check that `shown` lacks had passed.
bool hasWorseResults(const Card& fresh, const Card& shown);
/// Whether `fresh` has an answer where `shown` had none: its source was down, or policy had no such rule.
bool knowsMore(const Draft& fresh, const Draft& shown);

/// What is kept of a fetch, so that a backtest can apply other checks to it. Null if there are no facts, or too many.
QJsonValue factsToRecord(const Preview& fetched, const Policy& policy);
/// A fetch again, from that record and from a version's own look-ups.
Preview fetchOnRecord(const Draft& version);

} // namespace keyturn
