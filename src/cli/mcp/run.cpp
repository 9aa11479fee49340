#include "cli/mcp/run.h"

#include "cli/mcp/model_messages.h"
#include "cli/mcp/read_log.h"
#include "cli/mcp/retry.h"
#include "cli/mcp/tool_schema.h"
#include "core/base/limits.h"
#include "core/crypto/digest.h"

namespace keyturn::mcp {
namespace {

/// No answer proves that the tool was not entered. The SDKs turn what a tool throws into `isError`, or into a JSON-RPC
/// error with the code that the tool chose, and a result that fails its check into -32602. Only policy can know more.
RunResult statusOf(const Reply& reply, bool errorsMeanNotRun) {
    if (reply && reply->isSuccess()) {
        return RunResult::Succeeded;
    }
    if (!reply || !errorsMeanNotRun) {
        return RunResult::Unknown;
    }
    // Any other code is a fault of the server, such as a timeout, for which the tool's policy cannot vouch.
    const bool isRefusal =
        !reply->error || isOneOf(static_cast<RpcCode>((*reply->error)["code"].toInt()), RpcCode::InvalidRequest,
                                 RpcCode::MethodNotFound, RpcCode::InvalidParams);
    return isRefusal ? RunResult::Failed : RunResult::Unknown;
}

QString errorIn(const Reply& reply) {
    if (!reply) {
        return reply.error();
    }
    return reply->isSuccess() ? QString() : reply->text();
}

} // namespace

Run::Run(QObject* parent, GateServices& services, RequestView request, Handlers handlers)
    : QObject(parent), m_services(services), m_request(std::move(request)), m_handlers(std::move(handlers)) {
    const Version version = m_request.open(Reader::Program);
    m_call = {version.binding().tool, version.binding().params};
    const auto claimed = [this](const Result<ClaimAnswer>& claim) {
        if (claim) {
            send();
        } else {
            deleteLater();
            m_handlers.notClaimed(claim.error());
        }
    };
    // The key is this run's alone: it gets a lost answer again, and never another gateway's grant.
    retry<ClaimAnswer>({this, claimed}, RetryPolicy::ThroughOutage, [this, key = randomHex(16)](auto then) {
        m_services.executor.claim(m_request.id, m_call, key, std::move(then));
    });
}

void Run::send() {
    const auto obstacle =
        m_handlers.isStillWanted() ? obstacleToRunning(m_services.upstream, m_request) : "The call was cancelled.";
    if (obstacle) {
        report(RunResult::Failed, *obstacle,
               nothingHasRun(*obstacle + " The approval of Keyturn request " + m_request.id + " is used up."));
        return;
    }
    const bool errorsMeanNotRun =
        m_services.catalog.errorsMeanNotRun(m_request.open(Reader::Program).binding().schemaRef);
    m_services.lastRunAt = systemTime();
    const auto answered = [this, errorsMeanNotRun](const Reply& reply) {
        m_services.lastRunAt = systemTime();
        const RunResult status = statusOf(reply, errorsMeanNotRun);
        report(status, errorIn(reply), resultOfRun(m_request, reply, status));
    };
    m_services.upstream.request("tools/call", {{{"name", m_call.tool}, {"arguments", m_call.params}}}, answered,
                                Handling::Gated);
}

void Run::report(RunResult status, const QString& error, const RpcResponse& answer) {
    ReportBody body{.status = status};
    if (!error.trimmed().isEmpty()) {
        body.detail = maskedExcerpt(error.trimmed(), limits::noteCharacters, m_services.catalog.maskPatterns());
    }
    const auto tell = [this, status, answer] {
        if (const auto ended = std::exchange(m_handlers.ended, {})) {
            ended(answer, status);
        }
    };
    const auto reported = [this, tell](const Result<RequestView>& request) {
        if (!request) {
            logLine("The outcome of " + m_request.id + " was not recorded: " + request.error().detail);
        }
        deleteLater();
        tell();
    };
    // The record comes first, but an outage does not keep the result from the agent.
    QTimer::singleShot(2s, this, tell);
    retry<RequestView>(
        {this, reported}, RetryPolicy::ThroughOutage,
        [this, body](auto then) { m_services.executor.report(m_request.id, body, std::move(then)); },
        QDeadlineTimer(5min));
}

std::optional<QString> obstacleToRunning(const Upstream& upstream, const RequestView& request) {
    const Version version = request.open(Reader::Program);
    if (!version.intact()) {
        return "The request's content does not match its digest.";
    }
    if (!upstream.isRunning()) {
        return "The MCP server has ended.";
    }
    const auto tool = upstream.tool(version.binding().tool);
    if (!tool || !isSameTool(version.card().paramsSchema.object(), (*tool)["inputSchema"].toObject())) {
        return "This tool is blocked: its schema has changed since the request was filed.";
    }
    if (const auto reason = whyUnsupported(*tool)) {
        return "This tool is blocked: " + *reason;
    }
    return std::nullopt;
}

} // namespace keyturn::mcp
