#include "server/operations/checks.h"

#include "command_line/command_line.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/json/strict.h"
#include "core/policy/policy_file.h"
#include "core/proposal/proposal.h"
#include "core/text/visible.h"
#include "server/base/private_file.h"
#include "server/connectors/http/connector_check.h"
#include "server/connectors/stripe/stripe_connector.h"
#include "server/operations/policy_files.h"

#include <QTextStream>

namespace keyturn::server {
namespace {

Proposal proposalIn(const QString& path) {
    const auto text = readLimitedFile(path, limits::bodyBytes, "A proposal");
    const auto json = text ? parseJson(*text) : throw Failure(text.error());
    const auto proposal = json ? readBody<Proposal>("proposal.v1", *json) : json.error();
    if (!proposal) {
        const FieldError first = proposal.error().errors.value(0, {{}, proposal.error().detail});
        throw command_line::WrongUsage((path + " is no proposal. " + first.pointer + ' ' + first.detail));
    }
    return *proposal;
}

ToolCall toolCallOf(const Proposal& proposal) {
    ToolCall call{proposal.action.tool, {}};
    for (const Param& param : proposal.action.params) {
        call.params[param.name] = param.value;
    }
    return call;
}

bool printAll(const QList<CheckFinding>& findings) {
    bool isSound = true;
    QTextStream out(stdout);
    for (const CheckFinding& finding : findings) {
        out << (finding.fault ? "wrong  " + finding.subject + ": " + visible(*finding.fault)
                              : "ok     " + visible(finding.subject))
            << '\n';
        isSound = isSound && !finding.fault;
    }
    out << "Nothing was executed.\n";
    return isSound;
}

} // namespace

bool tryConnector(const http::Peer& peer, const QString& proposalPath, Duration timeout) {
    return printAll(checkConnector(peer, toolCallOf(proposalIn(proposalPath)), timeout));
}

bool tryStripe(const http::Peer& peer, const QString& proposalPath, Duration timeout) {
    StripeConnector connector(peer, timeout);
    return printAll(checkBuiltIn(connector, {toolCallOf(proposalIn(proposalPath))}, {}));
}

bool tryWithPolicy(Connector& connector, QString name, const QString& policyPath, const QString& proposalPath) {
    const auto policy = parsePolicy(policySourceIn(policyPath));
    if (!policy) {
        throw Failure(describe(policy.error(), policyPath, "error"));
    }
    const Proposal proposal = proposalIn(proposalPath);
    const Tool* tool = policy->toolByName(proposal.action.tool);
    if (tool == nullptr) {
        throw Failure(policyPath + " has no tool " + proposal.action.tool + '.');
    }
    name = name.isEmpty() ? tool->connector.value_or(QString()) : name;
    QList<CheckFinding> findings;
    if (tool->connector == name) {
        findings = checkBuiltIn(connector, {toolCallOf(proposal), tool->sql, tool->rest}, tool->ignoreFields);
    }
    for (FetchedSource& source : sourcesToFetch(proposal.evidence, *policy)) {
        if (policy->evidenceSources[source.sourceType.toLower()].connector == name) {
            findings << checkEvidence(connector, source);
        }
    }
    if (findings.isEmpty()) {
        throw Failure("Neither the proposal's tool nor its evidence uses this connector.");
    }
    return printAll(findings);
}

} // namespace keyturn::server
