#pragma once

#include "core/proposal/preview.h"
#include "core/proposal/proposal.h"
#include "core/rules/facts.h"

namespace keyturn {

/// Puts a proposal's parameters and blocks into a draft, with their free text masked.
void takeProposal(Draft& draft, const Proposal& proposal, const RuleContext& context);

/// A connector's answer replaces the dry run, completes the impact, and is checked. Pointers are relative to the
/// parameters.
FieldErrors takePreview(Draft& draft, const Tool& tool, const Preview& preview, const RuleContext& context);

/// Reads the impact again if policy now names other parameters for it. What the connector supplied stays.
FieldErrors rereadImpact(Draft& draft, const Tool& tool, const RuleContext& context);
/// For a version that Keyturn makes itself, and that no one may approve.
void markDryRunFailed(Card& card, const QString& detail);
/// Fills in what policy says of a draft, its tier last.
void completeDraft(Draft& draft, const Tool& tool, const QList<TierReason>& floors, const RuleContext& context);

/// Completes the draft of a proposal and makes the second pass of intake. Pointers are into the proposal.
FieldErrors admitProposal(Draft& draft, const Proposal& proposal, const Preview& preview, const Tool& tool,
                          const QList<TierReason>& floors, const RuleContext& context);

std::optional<QString> recordLimitFault(const Draft& draft, const Tool& tool);
/// An agent's own failed dry run is only shown; the connector's stops the request.
std::optional<QString> dryRunFault(const Card& card);
/// Those two together, for parameters that no agent sent.
FieldErrors actionErrors(const Draft& draft, const Tool& tool);

/// Refuses a completed draft that policy forbids, or that too few people could approve.
std::optional<Problem> gateRefusal(const Draft& draft, const Tool& tool, const RuleContext& context);

} // namespace keyturn
