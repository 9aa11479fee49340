#pragma once

#include "cli/mcp/call_id.h"
#include "cli/mcp/gate_arguments.h"
#include "client/api/api.h"

namespace keyturn::mcp {

/// A gated call, with all that its proposal needs.
struct Intent {
    CallId callId;
    ToolInfo tool;
    GatedArguments arguments;
    QList<EvidenceItem> reads;
    /// What the card calls the system.
    QString system;
    QList<Pattern> maskPatterns;
};

enum class ToldAgent { Nothing, DemandForEvidence, Ending };

/// What this run of the gateway knows of the call's last request.
struct KnownFiling {
    QString requestId;
    /// By the agent.
    ToldAgent heard = ToldAgent::Nothing;
    /// The request with another call id that the agent was last told to wait for.
    QString blockingRequestId;
};

/// Gives the request that the call joins: an earlier one, that one with more evidence, or a new one.
/// The server's record decides, so a call also joins a request that was filed before a restart.
/// If the same call may have run under another call id, this gives that request, which is only to be told of.
void joinOrFile(client::Api& api, const Intent& intent, const KnownFiling& recollection,
                const client::Callback<RequestView>& then);

/// Files for a tool that policy does not allow, so that the refusal is in the audit log.
void logRefusal(client::Api& api, const QString& tool, const client::Callback<RequestView>& then);

} // namespace keyturn::mcp
