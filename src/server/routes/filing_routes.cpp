#include "core/rules/access.h"
#include "core/rules/evidence.h"
#include "core/rules/looking_up.h"
#include "server/routes/call.h"
#include "server/store/accounts.h"

namespace keyturn::server {
namespace {

std::optional<Problem> overRate(const Call& call, const Policy& policy) {
    const QString key = call.scope.tenant + '\n' + call.caller.name;
    if (call.services.filingRate.admits(key, policy.maxRequestsPerSecond, call.services.review.now())) {
        return std::nullopt;
    }
    return Problem{Code::RateLimited,
                   QString("An agent is limited to %1 filings a second.").arg(policy.maxRequestsPerSecond)};
}

Result<Proposal> proposalFrom(const Call& call, const QJsonValue& json, const Policies& policies,
                              const Tool* versioned = nullptr) {
    auto proposal = readProposal(json, policies, versioned);
    if (!proposal) {
        return proposal;
    }
    const Instant now = call.services.review.now();
    const QString token = call.http.headers.value("keyturn-gateway").trimmed();
    const auto gateway = token.isEmpty() ? std::nullopt : store::caller(call.scope.db, token, now);
    const bool isOurs = gateway && gateway->tenant == call.scope.tenant;
    const FieldErrors errors = unvouchedItems(proposal->evidence, proposal->action.tool,
                                              isOurs ? std::optional(gateway->account) : std::nullopt, now);
    return errors.isEmpty() ? proposal : invalid(errors);
}

Reply applyOrRehearse(const Call& call, const Command& command) {
    if (call.onlyValidates()) {
        return replyWith(call.services.review.rehearse(call.scope, call.id, command, call.caller));
    }
    const Applied applied = call.apply(command);
    const bool created = std::ranges::any_of(applied.verdict.newVersions, [&](const Version& version) {
        return version.binding().author == call.caller.name;
    });
    return replyWith(applied, created ? 201 : 200);
}

Reply fileRequest(const Call& call) {
    const Policies policies = call.policies();
    if (const auto refusal = overRate(call, *policies.current)) {
        return *refusal;
    }
    const auto key = call.idempotencyKey();
    const auto json = key ? parseJson(call.http.body) : key.error();
    const auto proposal = json ? proposalFrom(call, *json, policies) : json.error();
    const auto isInAction = [](const FieldError& error) { return error.pointer.startsWith("/action/params"); };
    if (json && !proposal && std::ranges::all_of(proposal.error().errors, isInAction)) {
        command::File unread{call.caller.name, {}, *key, {}, proposal.error()};
        wire::read(*json, unread.proposal);
        return applyOrRehearse(call, unread);
    }
    if (!proposal) {
        return call.onlyValidates() ? proposal.error() : call.logged(EventKind::FilingRefused, proposal.error());
    }
    command::File file{call.caller.name, *proposal, *key, {}};
    const Tool* tool = policies.current->toolByRef(proposal->action.schemaRef);
    if (tool != nullptr && tool->name == proposal->action.tool && mayUse(call.caller, *tool)) {
        file.preview = call.fetch(*tool, proposal->params, proposal->evidence);
        file.preview.recordedFacts = factsToRecord(file.preview, *policies.current);
    }
    return applyOrRehearse(call, file);
}

Result<Command> revisionFrom(const Call& call, const Tool& tool, const Policies& policies) {
    if (const auto refusal = overRate(call, *policies.current)) {
        return *refusal;
    }
    const auto body = call.body<RevisionBody>("revision");
    if (!body) {
        return body.error();
    }
    const auto proposal = proposalFrom(call, body->proposal, policies, &tool);
    if (!proposal) {
        return invalid(prefixed("/proposal", proposal.error().errors));
    }
    return Command(command::Revise{call.caller.name, body->baseVersion, *proposal,
                                   call.fetch(tool, proposal->params, proposal->evidence)});
}

Result<Command> editFrom(const Call& call, const Tool& tool, const Evidence& evidence) {
    const auto body = call.body<EditBody>("edit");
    if (!body) {
        return body.error();
    }
    command::Edit edit{call.caller.name, *body, {}};
    const auto params = readParams(tool.schema, tool.impact, body->params);
    if (params && isReviewerOf(call.caller, tool)) {
        edit.preview = call.fetch(tool, *params, evidence);
    }
    return Command(edit);
}

Reply addVersion(const Call& call) {
    const auto stored = call.visibleRequest();
    const bool isAgent = call.caller.kind == AccountKind::Agent;
    if (!stored && isAgent) {
        return stored.error();
    }
    const Policies policies = call.policies();
    const Binding binding = stored ? stored->request.binding() : Binding();
    Tool tool = policies.governing(binding.schemaRef, binding.schemaSha256).value_or(Tool());
    tool.name = binding.tool;
    const auto command = isAgent ? revisionFrom(call, tool, policies)
                                 : editFrom(call, tool, stored ? stored->request.card().evidence : Evidence());
    return command ? applyOrRehearse(call, *command) : command.error();
}

Reply withdraw(const Call& call) {
    return replyWith(call.apply(command::Withdraw{call.caller.name}));
}

} // namespace

Routes filingRoutes() {
    return {{"POST", "/v1/requests", Audience::Agents, Lane::Connector, fileRequest, EventKind::FilingRefused},
            {"POST", "/v1/requests/{id}/versions", Audience::Accounts, Lane::Connector, addVersion,
             EventKind::VersionRefused},
            {"POST", "/v1/requests/{id}/withdraw", Audience::Agents, Lane::Plain, withdraw}};
}

} // namespace keyturn::server
