#include "core/rules/access.h"
#include "server/routes/call.h"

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

Reply applyOrRehearse(const Call& call, const Command& command) {
    if (call.onlyValidates()) {
        return call.answer(call.services.review.rehearse(call.scope, call.id, command));
    }
    const Applied applied = call.apply(command);
    const bool created = std::ranges::any_of(applied.verdict.newVersions, [&](const Version& version) {
        return version.binding().author == call.caller.name;
    });
    return call.answer(applied, created ? 201 : 200);
}

Reply fileRequest(const Call& call) {
    const Policies policies = call.policies();
    if (const auto refusal = overRate(call, *policies.current)) {
        return *refusal;
    }
    const auto key = call.idempotencyKey();
    const auto json = key ? parseJson(call.http.body) : key.error();
    const auto proposal = json ? readProposal(*json, policies) : json.error();
    if (!proposal) {
        return call.onlyValidates() ? proposal.error() : call.logged(EventKind::FilingRefused, proposal.error());
    }
    command::File file{call.caller.name, *proposal, *key, {}};
    const Tool* tool = policies.current->toolByRef(proposal->action.schemaRef);
    if (tool != nullptr && tool->name == proposal->action.tool && mayUse(call.caller, *tool)) {
        file.preview = previewWith(call.services.connectors, tool->connector, {tool->name, proposal->params});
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
    const auto proposal = readProposal(body->proposal, policies, &tool);
    if (!proposal) {
        return invalid(prefixed("/proposal", proposal.error().errors));
    }
    return Command(
        command::Revise{call.caller.name, body->baseVersion, *proposal,
                        previewWith(call.services.connectors, tool.connector, {tool.name, proposal->params})});
}

Result<Command> editFrom(const Call& call, const Tool& tool) {
    const auto body = call.body<EditBody>("edit");
    if (!body) {
        return body.error();
    }
    command::Edit edit{call.caller.name, *body, {}};
    const auto params = readParams(tool.schema, tool.impact, body->params);
    if (params && call.caller.holdsOneOf(tool.decidingRoles())) {
        edit.preview = previewWith(call.services.connectors, tool.connector, {tool.name, *params});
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
    const Tool tool = policies.governing(binding.schemaRef, binding.schemaSha256).value_or(Tool{.name = binding.tool});
    const auto command = isAgent ? revisionFrom(call, tool, policies) : editFrom(call, tool);
    return command ? applyOrRehearse(call, *command) : command.error();
}

Reply withdraw(const Call& call) {
    return call.answer(call.apply(command::Withdraw{call.caller.name}));
}

} // namespace

Routes filingRoutes() {
    return {{"POST", "/v1/requests", Audience::Agents, Lane::Connector, fileRequest, EventKind::FilingRefused},
            {"POST", "/v1/requests/{id}/versions", Audience::Accounts, Lane::Connector, addVersion,
             EventKind::VersionRefused},
            {"POST", "/v1/requests/{id}/withdraw", Audience::Agents, Lane::Plain, withdraw}};
}

} // namespace keyturn::server
