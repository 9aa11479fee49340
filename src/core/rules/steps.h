#pragma once

#include "core/rules/access.h"
#include "core/rules/turn.h"

/// The parts of `decide`. Nothing outside core/rules calls them.
namespace keyturn {

void settle(Turn& turn);

Verdict file(const std::optional<Request>& earlier, const command::File& command, const World& world);
Verdict file(const std::optional<Request>& earlier, const command::Undo& command, const World& world);

Verdict file(const std::optional<Request>& earlier, const command::Propose& command, const World& world);

Refusal perform(Turn& turn, const command::Restore& command);
Refusal perform(Turn& turn, const command::Revise& command);
Refusal perform(Turn& turn, const command::Withdraw& command);
Refusal perform(Turn& turn, const command::Edit& command);
Refusal perform(Turn& turn, const command::Recheck& command);
Refusal perform(Turn& turn, const command::Decide& command);
Refusal perform(Turn& turn, const command::Acknowledge& command);
Refusal perform(Turn& turn, const command::Claim& command);
Refusal perform(Turn& turn, const command::Report& command);
Refusal perform(Turn& turn, const command::Settle& command);
Refusal perform(Turn& turn, const command::Prepare& command);
Refusal perform(Turn& turn, const command::Start& command);
Refusal perform(Turn& turn, const command::Sent& command);
Refusal perform(Turn& turn, const command::Read& command);

/// Gives a first version its identity and its expiry.
void beginDraft(Draft& draft, const Tool& tool, const World& world);
Verdict openRequest(const Draft& draft, Status status, const Tool& tool, const World& world);
/// Takes over from the governing tool who sees the request and who runs it.
void followTool(Turn& turn);

/// Whether the dry run differs from the card's in status, impact or diff, or a check has a worse result.
bool contradictsCard(const Turn& turn, const Preview& fetched);
/// Makes a new version with this preview, for people to decide.
void returnWithPreview(Turn& turn, const Preview& preview);
/// The same for a request that was approved. The third time, it fails.
void returnAfterApproval(Turn& turn, const Preview& preview);

bool agentMayStillAct(const Turn& turn);
bool approversStillMay(const Turn& turn);
bool signaturesHold(const Turn& turn);
bool isFrozen(const Turn& turn);

/// Signs a grant, and lets this command's caller, and no one else, send with it.
void leaseForSending(Turn& turn);
/// An executor's run holds its targets until it has been read, as one of Keyturn's own does.
bool awaitsSecondRead(const Status& reported, Instant now);
void readSoon(Turn& turn);

} // namespace keyturn
