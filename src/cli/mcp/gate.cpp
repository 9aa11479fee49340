#include "cli/mcp/gate.h"

#include "core/json/canonical.h"

namespace keyturn::mcp {

CallId Gate::callIdFor(const ToolInfo& tool, const QJsonObject& upstreamArguments) const {
    return {m_services.system.digest, digestOf(QJsonArray{tool.schemaRef, tool.schema, upstreamArguments}).left(32)};
}

GatedCall& Gate::call(const CallId& callId) {
    // A forgotten call still finds its request on the server, as it does after a restart.
    constexpr std::size_t remembered = 1000;
    const auto known = std::ranges::find_if(m_calls, [&](const auto& entry) { return entry.first == callId; });
    if (known != m_calls.end()) {
        std::rotate(known, known + 1, m_calls.end());
        return *m_calls.back().second;
    }
    const auto idle = std::ranges::find_if(m_calls, [](const auto& entry) { return entry.second->isIdle(); });
    if (m_calls.size() >= remembered && idle != m_calls.end()) {
        m_calls.erase(idle);
    }
    return *m_calls.emplace_back(callId, std::make_unique<GatedCall>(m_services)).second;
}

void Gate::dismissWaiters() {
    for (const auto& entry : m_calls) {
        entry.second->dismissWaiters();
    }
}

} // namespace keyturn::mcp
