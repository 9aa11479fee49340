#include "cli/mcp/catalog.h"

#include "cli/mcp/gate_arguments.h"
#include "cli/mcp/retry.h"
#include "cli/mcp/tool_schema.h"
#include "core/json/canonical.h"

namespace keyturn::mcp {
namespace {

/// In the background, so that a read never waits for the Keyturn server.
constexpr Duration reloadPolicyEvery = 30s;
/// Reads outlast a restart of the server, and stop in a longer outage.
constexpr Duration policyLifetime = 5min;

} // namespace

bool passesThrough(const ToolInfo& tool) {
    return tool.toolClass == ToolClass::Read && tool.tier == Tier::Auto;
}

Catalog::Catalog(client::Api& api, Upstream& upstream) : m_api(api), m_upstream(upstream) {
    m_reload.callOnTimeout(this, [this] { loadPolicy([](const std::optional<QString>&) {}); });
    m_reload.start(reloadPolicyEvery);
}

void Catalog::whenReady(const Upstream::Ready& ready) {
    systemTime() < m_trustedUntil ? m_upstream.whenReady(ready) : refresh(ready);
}

void Catalog::refresh(const Upstream::Ready& ready) {
    loadPolicy([this, ready](const std::optional<QString>& failure) {
        systemTime() < m_trustedUntil ? m_upstream.refresh(ready) : ready(failure);
    });
}

void Catalog::loadPolicy(Upstream::Ready ready) {
    m_waiting.append(std::move(ready));
    if (m_waiting.size() == 1) {
        retry<ToolList>({this, [this](const Result<ToolList>& list) { adopt(list); }}, RetryPolicy::WhenBusy,
                        [this](auto then) { m_api.tools(std::move(then)); });
    }
}

void Catalog::adopt(const Result<ToolList>& list) {
    if (list) {
        m_policy = list->items;
        m_maskPatterns.clear();
        for (const QString& source : list->maskPatterns) {
            if (const auto pattern = Pattern::compile(source)) {
                m_maskPatterns.append(*pattern);
            }
        }
        m_trustedUntil = systemTime() + policyLifetime;
        const QString earlier = std::exchange(m_policyDigest, digestOf(wire::encode(*list)));
        if (!earlier.isEmpty() && earlier != m_policyDigest) {
            policyChanged();
        }
    } else if (!isTransient(list.error())) {
        m_trustedUntil = {};
    }
    for (const Upstream::Ready& ready : std::exchange(m_waiting, {})) {
        ready(list ? std::nullopt : std::optional("Keyturn's policy cannot be read. " + list.error().detail));
    }
}

Result<ToolInfo, Withheld> Catalog::find(const QString& name) const {
    const auto upstream = m_upstream.tool(name);
    const QJsonObject schema = upstream.value_or(QJsonObject()).value("inputSchema").toObject();
    Withheld withheld{"Keyturn's policy does not allow this agent a tool of this name.", false};
    // The last version in the policy is the newest.
    for (auto tool = m_policy.rbegin(); tool != m_policy.rend(); ++tool) {
        if (tool->name != name) {
            continue;
        }
        if (!upstream) {
            return Withheld{"The MCP server has no tool of this name."};
        }
        if (const auto reason = whyUnsupported(*upstream)) {
            return Withheld{"This tool is blocked: " + *reason};
        }
        if (!passesThrough(*tool) && usesGateArguments(schema)) {
            return Withheld{"This tool is blocked: one of its own arguments has a name that the gateway needs."};
        }
        if (isSameTool(tool->schema, schema)) {
            return *tool;
        }
        withheld = {"This tool is blocked: its schema has changed, and is not the one in Keyturn's policy. An "
                    "administrator can draft it again with keyturn-cli mcp-policy."};
    }
    return withheld;
}

bool Catalog::errorsMeanNotRun(const QString& schemaRef) const {
    const auto tool = std::ranges::find(m_policy, schemaRef, &ToolInfo::schemaRef);
    return tool != m_policy.end() && tool->errorsMeanNotRun;
}

QJsonArray Catalog::listing(ProtocolStyle era) const {
    QJsonArray listed;
    for (QJsonObject tool : m_upstream.tools()) {
        const auto offer = find(tool.value("name").toString());
        if (!offer) {
            continue;
        }
        tool.remove("execution");
        if (!passesThrough(*offer)) {
            tool["inputSchema"] = withGateArguments(tool.value("inputSchema").toObject());
            // It would oblige every result to be structured, and a reviewer's edit is told in text.
            tool.remove("outputSchema");
            if (era == ProtocolStyle::Handshake) {
                tool["execution"] = QJsonObject{{"taskSupport", "optional"}};
            }
        }
        listed.append(tool);
    }
    return listed;
}

void Catalog::logWithheld() {
    for (const QJsonObject& tool : m_upstream.tools()) {
        const auto offer = find(tool["name"].toString());
        const QString line = offer ? QString() : tool["name"].toString() + ": " + offer.error().reason;
        if (!offer && !m_logged.contains(line)) {
            m_logged.insert(line);
            logLine(line);
        }
    }
}

} // namespace keyturn::mcp
