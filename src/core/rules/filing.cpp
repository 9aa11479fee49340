#include "core/json/canonical.h"
#include "core/rules/intake.h"
#include "core/rules/steps.h"
#include "core/text/masking.h"
#include "core/text/spelling.h"

namespace keyturn {
namespace {

/// The tool, if this agent may file for it today.
Result<Tool> admittedTool(const Account& agent, const Proposal& proposal, const World& world) {
    const Action& action = proposal.action;
    const Tool* tool = world.policy().toolByRef(action.schemaRef);
    const Tool* successor = world.policy().toolByName(action.tool);
    if (successor == nullptr) {
        return Problem{Code::Refused, "No tool of this name is registered. /v1/tools lists those you may use."};
    }
    if (!agent.mayUse(action.tool)) {
        return Problem{Code::Refused, "This agent is not registered for this tool."};
    }
    if ((tool != nullptr ? tool : successor)->tier == Tier::Refuse) {
        return Problem{Code::Refused, "Policy refuses this tool."};
    }
    if (tool == nullptr || tool->schemaSha256 != proposal.schemaSha256) {
        return invalid({{"/action/params_schema_ref", "This version is retired. Use " + successor->ref() + '.'}});
    }
    return *tool;
}

/// An agent that is registered for one person acts for that person, whether it says so or not.
Result<std::optional<QString>> requesterOf(const Account& agent, const Context& context, const World& world) {
    if (!agent.actsFor || !context.onBehalfOf) {
        return agent.actsFor ? agent.actsFor : context.onBehalfOf;
    }
    const Account person = world.facts.account(*agent.actsFor).value_or(Account{.name = *agent.actsFor});
    if (!person.isCalled(addresseeIn(*context.onBehalfOf))) {
        return Problem{Code::Refused, "This agent is registered to act for " + *agent.actsFor + " only."};
    }
    return context.onBehalfOf;
}

std::optional<Verdict> asRepeat(const Request& earlier, const command::File& command, const World& world) {
    const bool isVerbatim = earlier.status.verbatimPrint == command.proposal.verbatimPrint();
    if (!isVerbatim && command.fault) {
        return std::nullopt;
    }
    if (!isVerbatim && earlier.status.fingerprint != command.proposal.fingerprint()) {
        return Verdict{.refusal =
                           Problem{Code::KeyReused, "This Idempotency-Key belongs to another call. Use a new key."}};
    }
    Turn turn(earlier, world);
    if (!command.idempotencyKey && world.now > earlier.status.filedAt + turn.tool.timing.decideWithin) {
        return std::nullopt;
    }
    settle(turn);
    return turn.verdict();
}

} // namespace

Verdict file(const std::optional<Request>& earlier, const command::File& command, const World& world) {
    const Proposal& proposal = command.proposal;
    const auto agent = world.facts.account(command.agent);
    if (!agent || agent->kind != AccountKind::Agent || !agent->isActive(world.now)) {
        return {.refusal = Problem{Code::Forbidden, "Only a registered agent files requests."}};
    }
    if (auto repeat = earlier ? asRepeat(*earlier, command, world) : std::nullopt) {
        return *repeat;
    }
    if (command.fault) {
        return {.refusal = command.fault};
    }
    const auto tool = admittedTool(*agent, proposal, world);
    const auto requester = requesterOf(*agent, proposal.context, world);
    if (!tool || !requester) {
        return {.refusal = tool ? requester.error() : tool.error()};
    }
    if (world.facts.openRequestCount(agent->name) >= world.policy().maxOpenRequests) {
        return {.refusal =
                    Problem{Code::TooManyOpen,
                            QString("An agent is limited to %1 open requests. Wait for decisions, or withdraw some.")
                                .arg(world.policy().maxOpenRequests)}};
    }

    Draft draft{{.author = agent->name, .agent = agent->name, .onBehalfOf = *requester, .task = proposal.context.task},
                {.taskExpiresAt = proposal.context.taskExpiresAt}};
    if (auto& task = draft.binding.task) {
        task = masked(*task, world.policy().maskPatterns);
    }
    beginDraft(draft, *tool, world);
    takeProposal(draft, proposal, world);
    if (const FieldErrors errors = admitProposal(draft, proposal, command.preview, *tool, {}, world);
        !errors.isEmpty()) {
        return {.refusal = invalid(errors)};
    }
    return openRequest(draft,
                       {.fingerprint = proposal.fingerprint(),
                        .verbatimPrint = proposal.verbatimPrint(),
                        .filingKey = command.idempotencyKey},
                       *tool, world);
}

void beginDraft(Draft& draft, const Tool& tool, const World& world) {
    Binding& binding = draft.binding;
    binding.tenant = world.facts.tenant();
    // The time comes first, so that new rows lie together in every index, however long history grows.
    binding.requestId = QString("req_%1").arg(epochMs(world.now), 11, 16, QChar('0')) + world.facts.freshHex(7).mid(1);
    binding.version = 1;
    binding.expiresAt =
        std::min(world.now + tool.timing.decideWithin, draft.card.taskExpiresAt.value_or(Instant::max()));
}

Verdict openRequest(const Draft& draft, Status status, const Tool& tool, const World& world) {
    if (const auto refusal = gateRefusal(draft, tool, world)) {
        return {.refusal = refusal};
    }
    status.filedAt = world.now;
    status.tool = tool.name;
    status.agent = draft.binding.agent;
    Turn turn({draft.binding.requestId, Version::seal(draft), {}, status}, world);
    followTool(turn);
    turn.adopt(turn.request.current);
    turn.status().reserved = tool.ceiling && draft.binding.tier < tool.tier;
    return turn.verdict();
}

Refusal perform(Turn& turn, const command::Withdraw& command) {
    if (turn.status().agent != command.agent) {
        return noSuchRequest();
    }
    if (!isUnstarted(turn.state()) && turn.state() != State::Withdrawn) {
        return turn.wrongState("withdrawn");
    }
    turn.moveTo(State::Withdrawn, std::nullopt, command.agent);
    return std::nullopt;
}

} // namespace keyturn
