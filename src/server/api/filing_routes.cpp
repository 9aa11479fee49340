#include "core/rules/access.h"
#include "core/rules/looking_up.h"
#include "server/api/call.h"
#include "server/intake/proposals.h"

namespace keyturn::server {
namespace {

std::optional<Problem> overRate(const Call& call) {
    const qint64 perSecond = call.reader.policy().maxRequestsPerSecond;
    const auto rate = static_cast<double>(perSecond);
    if (call.services.filingRate.admits(call.reader.tenant() + '\n' + call.caller.name, {rate, rate},
                                        call.reader.now)) {
        return std::nullopt;
    }
    return Problem{Code::RateLimited, QString("An agent is limited to %1 filings a second.").arg(perSecond)};
}

QString gatewayTokenOf(const Call& call) {
    return call.http.headers.value("keyturn-gateway").trimmed();
}

Reply applyOrRehearse(const Call& call, Command command) {
    if (call.onlyValidates()) {
        return call.show(rehearse(call.reader, call.id, command));
    }
    return call.apply(std::move(command), &Call::showFiled);
}

Reply fileRequest(const Call& call) {
    if (const auto refusal = overRate(call)) {
        return *refusal;
    }
    const auto key = call.idempotencyKey();
    const auto json = key ? parseJson(call.http.body) : key.error();
    auto proposal = json ? readProposalOf(call.reader, *json, gatewayTokenOf(call)) : json.error();
    if (!proposal) {
        if (const auto repeat = json ? possibleRepeat(call.caller.name, *json, *key, proposal.error()) : std::nullopt) {
            return applyOrRehearse(call, *repeat);
        }
        return call.onlyValidates() ? proposal.error() : call.logged(EventKind::FilingRefused, proposal.error());
    }
    const auto file = std::make_shared<command::File>(command::File{call.caller.name, std::move(*proposal), *key, {}});
    const Action& action = file->proposal.action;
    const Tool* tool = call.reader.policy().toolByRef(action.schemaRef);
    if (tool == nullptr || tool->name != action.tool || tool->isOnlyForUndo() || !mayUse(call.caller, *tool)) {
        return applyOrRehearse(call, *file);
    }
    return call.fetch(*tool, file->proposal.params, file->proposal.evidence,
                      [file](const Call& next, const Fetched& fetched) {
                          file->preview = fetched.preview;
                          file->preview.recordedFacts = factsToRecord(file->preview, next.reader.policy());
                          return applyOrRehearse(next, std::move(*file));
                      });
}

Reply revise(const Call& call, const Tool& tool) {
    if (const auto refusal = overRate(call)) {
        return *refusal;
    }
    const auto body = call.body<RevisionBody>("revision");
    if (!body) {
        return body.error();
    }
    const auto proposal = readProposalOf(call.reader, body->proposal, gatewayTokenOf(call), &tool);
    if (!proposal) {
        return invalid(prefixed("/proposal", proposal.error().errors));
    }
    return call.fetch(tool, proposal->params, proposal->evidence,
                      [base = body->baseVersion, proposal](const Call& next, const Fetched& fetched) {
                          return applyOrRehearse(next,
                                                 command::Revise{next.caller.name, base, *proposal, fetched.preview});
                      });
}

Reply edit(const Call& call, const Tool& tool, const Evidence& evidence) {
    const auto body = call.body<EditBody>("edit");
    if (!body) {
        return body.error();
    }
    const auto applyEdit = [body](const Call& next, const Fetched& fetched) {
        return applyOrRehearse(next, command::Edit{next.caller.name, *body, fetched.preview});
    };
    const auto params = readParams(tool.schema, tool.impact, body->params);
    return params && isReviewerOf(call.caller, tool) ? call.fetch(tool, *params, evidence, applyEdit)
                                                     : applyEdit(call, {});
}

Reply addVersion(const Call& call) {
    const auto stored = call.visibleRequest();
    const bool isAgent = call.caller.kind == AccountKind::Agent;
    if (!stored && isAgent) {
        return stored.error();
    }
    const Binding binding = stored ? stored->request.binding() : Binding();
    Tool tool = *call.reader.state().policies.governingOrRefusing(binding.schemaRef, binding.schemaSha256);
    tool.name = binding.tool;
    return isAgent ? revise(call, tool) : edit(call, tool, stored ? stored->request.card().evidence : Evidence());
}

Reply withdraw(const Call& call) {
    return call.apply(command::Withdraw{call.caller.name});
}

} // namespace

Routes filingRoutes() {
    return {
        {"POST", "/v1/requests", Audience::Agents, Lane::Command, fileRequest, EventKind::FilingRefused},
        {"POST", "/v1/requests/{id}/versions", Audience::Accounts, Lane::Plain, addVersion, EventKind::VersionRefused},
        {"POST", "/v1/requests/{id}/withdraw", Audience::Agents, Lane::Command, withdraw}};
}

} // namespace keyturn::server
