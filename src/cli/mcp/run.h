#pragma once

#include "cli/mcp/gated_call.h"

namespace keyturn::mcp {

/// Claims one approval, sends exactly its parameters upstream, and reports what came of it. It then deletes itself.
class Run : public QObject {
public:
    struct Handlers {
        /// Asked between the claim and the send, the last moment at which nothing has run.
        std::function<bool()> isStillWanted;
        std::function<void(const Problem&)> notClaimed;
        std::function<void(const RpcResponse&, RunResult)> ended;
    };

    /// The request's version is intact.
    Run(QObject* parent, GateServices& services, RequestView request, Handlers handlers);

private:
    void send();
    /// `error` says why the run did not succeed, in the tool's own words if it gave any.
    void report(RunResult status, const QString& error, const RpcResponse& answer);

    GateServices& m_services;
    RequestView m_request;
    ToolCall m_call;
    Handlers m_handlers;
};

/// Why the upstream, as it is now, cannot run what was approved. None if it can.
std::optional<QString> obstacleToRunning(const Upstream& upstream, const RequestView& request);

} // namespace keyturn::mcp
