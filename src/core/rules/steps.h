#pragma once

#include "core/rules/access.h"
#include "core/rules/transition.h"

/// The parts of `decide`. Nothing outside core/rules calls them.
namespace keyturn {

void revalidate(Transition& transition);

Verdict file(const std::optional<Request>& earlier, const command::File& command, const RuleContext& context);
Verdict file(const std::optional<Request>& earlier, const command::Undo& command, const RuleContext& context);

Verdict file(const std::optional<Request>& earlier, const command::Propose& command, const RuleContext& context);

Refusal perform(Transition& transition, const command::Restore& command);
Refusal perform(Transition& transition, const command::Revise& command);
Refusal perform(Transition& transition, const command::Withdraw& command);
Refusal perform(Transition& transition, const command::Edit& command);
Refusal perform(Transition& transition, const command::Recheck& command);
Refusal perform(Transition& transition, const command::Decide& command);
Refusal perform(Transition& transition, const command::Acknowledge& command);
Refusal perform(Transition& transition, const command::Discuss& command);
Refusal perform(Transition& transition, const command::MarkAsRead& command);
Refusal perform(Transition& transition, const command::Claim& command);
Refusal perform(Transition& transition, const command::Report& command);
Refusal perform(Transition& transition, const command::Revalidate& command);
Refusal perform(Transition& transition, const command::Prepare& command);
Refusal perform(Transition& transition, const command::Start& command);
Refusal perform(Transition& transition, const command::Sent& command);
Refusal perform(Transition& transition, const command::Read& command);

/// Why the request takes no more comments.
Refusal commentRefusal(const Transition& transition);
/// Masks the text, tells those whom it mentions, and records it.
void addComment(Transition& transition, Comment comment);

/// Gives a first version its identity and its expiry.
void beginDraft(Draft& draft, const Tool& tool, const RuleContext& context);
Verdict openRequest(Draft draft, Status status, const Tool& tool, const RuleContext& context);
/// Takes over from the governing tool who sees the request and who runs it.
void followTool(Transition& transition);

/// Whether the dry run differs from the card's in status, impact or diff, or a check has a worse result.
bool contradictsCard(const Transition& transition, const Preview& fetched);
/// Makes a new version with this preview, for people to decide.
void returnWithPreview(Transition& transition, const Preview& preview);
/// The same for a request that was approved. The third time, it fails.
void returnAfterApproval(Transition& transition, const Preview& preview);

bool agentMayStillAct(const Transition& transition);
bool approversStillMay(const Transition& transition);
/// Whether it was last checked against the rules that govern it today.
bool isHeldAgainstTodaysRules(const Transition& transition);
bool isFrozen(const Transition& transition);

/// Signs a grant, and lets this command's caller, and no one else, send with it.
void leaseForSending(Transition& transition);
/// An executor's run holds its targets until it has been read, as one of Keyturn's own does.
bool awaitsSecondRead(const Status& reported, Instant now);
void readSoon(Transition& transition);

} // namespace keyturn
