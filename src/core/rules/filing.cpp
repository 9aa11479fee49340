#include "core/json/canonical.h"
#include "core/rules/intake.h"
#include "core/rules/steps.h"
#include "core/text/masking.h"
#include "core/text/spelling.h"

namespace keyturn {
namespace {

/// The tool, if this agent may file for it today.
Result<const Tool*> admittedTool(const Account& agent, const Proposal& proposal, const RuleContext& context) {
    const Action& action = proposal.action;
    const Tool* tool = context.policy().toolByRef(action.schemaRef);
    const Tool* successor = context.policy().toolByName(action.tool);
    if (successor == nullptr || successor->isOnlyForUndo() || (tool != nullptr && tool->isOnlyForUndo())) {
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
    return tool;
}

/// An agent that is registered for one person acts for that person, whether it says so or not.
Result<std::optional<QString>> requesterOf(const Account& agent, const Context& given, const RuleContext& context) {
    if (!agent.actsFor || !given.onBehalfOf) {
        return agent.actsFor ? agent.actsFor : given.onBehalfOf;
    }
    const Account person = context.facts.account(*agent.actsFor).value_or(Account{.name = *agent.actsFor});
    if (!person.isCalled(addresseeIn(*given.onBehalfOf))) {
        return Problem{Code::Refused, "This agent is registered to act for " + *agent.actsFor + " only."};
    }
    return given.onBehalfOf;
}

std::optional<Verdict> asRepeat(const Request& earlier, const command::File& command, const RuleContext& context) {
    const bool isVerbatim = earlier.status.verbatimPrint == command.proposal.verbatimPrint;
    if (!isVerbatim && command.fault) {
        return std::nullopt;
    }
    if (!isVerbatim && earlier.status.fingerprint != command.proposal.fingerprint) {
        return Verdict{.refusal =
                           Problem{Code::KeyReused, "This Idempotency-Key belongs to another call. Use a new key."}};
    }
    Transition transition(earlier, context);
    if (!command.idempotencyKey && context.now > earlier.status.filedAt + transition.tool.timing.decideWithin) {
        return std::nullopt;
    }
    revalidate(transition);
    return transition.finish();
}

} // namespace

Verdict file(const std::optional<Request>& earlier, const command::File& command, const RuleContext& context) {
    const Proposal& proposal = command.proposal;
    const auto agent = context.facts.account(command.agent);
    if (!agent || agent->kind != AccountKind::Agent || !agent->isActive(context.now)) {
        return {.refusal = Problem{Code::Forbidden, "Only a registered agent files requests."}};
    }
    if (auto repeat = earlier ? asRepeat(*earlier, command, context) : std::nullopt) {
        return *repeat;
    }
    if (command.fault) {
        return {.refusal = command.fault};
    }
    const auto admitted = admittedTool(*agent, proposal, context);
    const auto requester = requesterOf(*agent, proposal.context, context);
    if (!admitted || !requester) {
        return {.refusal = admitted ? requester.error() : admitted.error()};
    }
    const Tool* tool = *admitted;
    if (context.facts.openRequestCount(agent->name) >= context.policy().maxOpenRequests) {
        return {.refusal =
                    Problem{Code::TooManyOpen,
                            QString("An agent is limited to %1 open requests. Wait for decisions, or withdraw some.")
                                .arg(context.policy().maxOpenRequests)}};
    }

    Draft draft{{.author = agent->name, .agent = agent->name, .onBehalfOf = *requester, .task = proposal.context.task},
                {.taskExpiresAt = proposal.context.taskExpiresAt}};
    if (auto& task = draft.binding.task) {
        task = masked(*task, context.policy().maskPatterns);
    }
    beginDraft(draft, *tool, context);
    takeProposal(draft, proposal, context);
    if (const FieldErrors errors = admitProposal(draft, proposal, command.preview, *tool, {}, context);
        !errors.isEmpty()) {
        return {.refusal = invalid(errors)};
    }
    return openRequest(std::move(draft),
                       {.fingerprint = proposal.fingerprint,
                        .verbatimPrint = proposal.verbatimPrint,
                        .filingKey = command.idempotencyKey},
                       *tool, context);
}

void beginDraft(Draft& draft, const Tool& tool, const RuleContext& context) {
    Binding& binding = draft.binding;
    binding.tenant = context.facts.tenant();
    // The time comes first, so that new rows lie together in every index, however long history grows.
    binding.requestId =
        QString("req_%1").arg(epochMs(context.now), 11, 16, QChar('0')) + context.facts.freshHex(7).mid(1);
    binding.version = 1;
    binding.expiresAt =
        std::min(context.now + tool.timing.decideWithin, draft.card.taskExpiresAt.value_or(Instant::max()));
}

Verdict openRequest(Draft draft, Status status, const Tool& tool, const RuleContext& context) {
    if (const auto refusal = gateRefusal(draft, tool, context)) {
        return {.refusal = refusal};
    }
    status.filedAt = context.now;
    status.tool = tool.name;
    status.agent = draft.binding.agent;
    const Version version = Version::fromDraft(std::move(draft));
    Transition transition({version.binding().requestId, version, {}, std::move(status)}, context);
    followTool(transition);
    transition.adopt(version);
    transition.status().reserved = tool.ceiling && version.binding().tier < tool.tier;
    return transition.finish();
}

Refusal perform(Transition& transition, const command::Withdraw& command) {
    if (transition.status().agent != command.agent) {
        return noSuchRequest();
    }
    if (!isUnstarted(transition.state()) && transition.state() != State::Withdrawn) {
        return transition.wrongState("withdrawn");
    }
    transition.moveTo(State::Withdrawn, std::nullopt, command.agent);
    return std::nullopt;
}

} // namespace keyturn
