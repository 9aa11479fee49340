#pragma once

#include "cli/mcp/catalog.h"
#include "cli/mcp/read_log.h"
#include "cli/mcp/tasks.h"

namespace keyturn::mcp {

/// Sends each of the agent's calls its way: through to the upstream, to the gate, or back.
class Calls {
public:
    Calls(GateServices& services, Gate& gate, Tasks& tasks, Duration wait)
        : m_services(services), m_catalog(services.catalog), m_gate(gate), m_tasks(tasks), m_wait(wait) {}

    void callTool(Exchange& exchange);
    /// For resources, prompts and completions, none of which acts.
    void passOn(Exchange& exchange);

private:
    void route(Exchange& exchange, bool isCatalogFresh);
    void refuse(Exchange& exchange, const Withheld& withheld);
    void read(Exchange& exchange, const ToolInfo& tool);
    void propose(Exchange& exchange, const ToolInfo& tool);
    void stopWaiting(Exchange& exchange, GatedCall& call);

    GateServices& m_services;
    Catalog& m_catalog;
    Gate& m_gate;
    Tasks& m_tasks;
    Duration m_wait;
    ReadLog m_reads;
};

} // namespace keyturn::mcp
