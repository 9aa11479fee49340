#pragma once

#include "cli/mcp/session.h"
#include "core/request/view.h"

/// What a model is told of a gated call: whether anything ran, the request's id, and what to do next.
namespace keyturn::mcp {

/// Where a request stands, in a sentence or two.
QString statusTextOf(const RequestView& request);

RpcResponse nothingHasRun(const QString& why);
/// For a call that has to be answered while its request is still under way.
RpcResponse stillUnderWay(const QString& statusText);
/// For a request that needs the agent, or has ended, where the gateway has no result of the tool's.
RpcResponse endingOf(const RequestView& request);
/// For a call that is not filed, because the same call may have run as this request, which has another call id.
RpcResponse blockedBy(const RequestView& request);
/// The tool's own result, with what a reviewer changed. `request` is the version that ran.
RpcResponse resultOfRun(const RequestView& request, const Reply& reply, RunResult status);

} // namespace keyturn::mcp
