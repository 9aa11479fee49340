#pragma once

#include "cli/mcp/gate_arguments.h"
#include "client/api/api.h"

namespace keyturn::mcp {

/// A gated call, with all that its proposal needs.
struct Intent {
    /// The same for the same MCP server, tool and upstream arguments, in any run of the gateway.
    QString callId;
    ToolInfo tool;
    GatedArguments arguments;
    QList<EvidenceItem> reads;
    QString system;
};

enum class Heard { Nothing, DemandForEvidence, Ending };

/// What this run of the gateway knows of the call's last request.
struct Recollection {
    QString requestId;
    /// By the agent.
    Heard heard = Heard::Nothing;
};

/// Gives the request that the call joins: an earlier one, that one with more evidence, or a new one.
/// The server's record decides, so a call also joins a request that was filed before a restart.
void joinOrFile(client::Api& api, const Intent& intent, const Recollection& recollection,
                const client::Then<RequestView>& then);

/// Files for a tool that policy does not allow, so that the refusal is in the audit log.
void logRefusal(client::Api& api, const QString& tool, const client::Then<RequestView>& then);

} // namespace keyturn::mcp
