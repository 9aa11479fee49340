#include "cli/mcp/run.h"

#include "cli/mcp/persist.h"
#include "cli/mcp/telling.h"
#include "cli/mcp/tool_schema.h"
#include "core/crypto/digest.h"

namespace keyturn::mcp {
namespace {

RunResult statusOf(const Reply& reply) {
    if (!reply) {
        return RunResult::Unknown;
    }
    if (!reply->error) {
        return reply->isSuccess() ? RunResult::Succeeded : RunResult::Failed;
    }
    // Only these say that the tool was not entered. Any other error may come from half-way through it.
    const auto code = static_cast<RpcCode>((*reply->error)["code"].toInt());
    return isOneOf(code, RpcCode::InvalidRequest, RpcCode::MethodNotFound, RpcCode::InvalidParams) ? RunResult::Failed
                                                                                                   : RunResult::Unknown;
}

} // namespace

Run::Run(QObject* parent, client::Api& executor, Upstream& upstream, RequestView request, Handlers handlers)
    : QObject(parent), m_executor(executor), m_upstream(upstream), m_request(std::move(request)),
      m_handlers(std::move(handlers)) {
    const Version version = m_request.open();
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
    persist<ClaimAnswer>({this, claimed}, Retry::ThroughOutage, [this, key = randomHex(16)](auto then) {
        m_executor.claim(m_request.id, m_call, key, std::move(then));
    });
}

void Run::send() {
    const auto obstacle =
        m_handlers.isStillWanted() ? obstacleToRunning(m_upstream, m_request) : "The call was cancelled.";
    if (obstacle) {
        report(RunResult::Failed,
               nothingHasRun(*obstacle + " The approval of Keyturn request " + m_request.id + " is used up."));
        return;
    }
    m_upstream.request("tools/call", {{"name", m_call.tool}, {"arguments", m_call.params}}, [this](const Reply& reply) {
        report(statusOf(reply), resultOfRun(m_request, reply, statusOf(reply)));
    });
}

void Run::report(RunResult status, const Answer& answer) {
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
    persist<RequestView>(
        {this, reported}, Retry::ThroughOutage,
        [this, status](auto then) { m_executor.report(m_request.id, {status}, std::move(then)); },
        QDeadlineTimer(5min));
}

std::optional<QString> obstacleToRunning(const Upstream& upstream, const RequestView& request) {
    const Version version = request.open();
    if (!version.intact()) {
        return "The request's content does not match its digest.";
    }
    if (!upstream.isRunning()) {
        return "The MCP server has ended.";
    }
    const auto tool = upstream.tool(version.binding().tool);
    if (!tool || !isSameTool(version.card().paramsSchema, (*tool)["inputSchema"].toObject())) {
        return "This tool is held back: its schema has changed since the request was filed.";
    }
    return std::nullopt;
}

} // namespace keyturn::mcp
