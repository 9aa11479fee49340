#include "cli/mcp/upstream.h"

#include <QFileInfo>

namespace keyturn::mcp {

void Upstream::whenReady(Ready ready) {
    isRunning() && m_toolsAreCurrent ? ready(std::nullopt) : refresh(std::move(ready));
}

void Upstream::refresh(Ready ready) {
    m_waiting.append(std::move(ready));
    if (m_waiting.size() == 1) {
        isRunning() ? listTools({}, {}, 1) : start();
    }
}

std::optional<QJsonObject> Upstream::tool(const QString& name) const {
    const auto found = std::ranges::find_if(m_tools, [&](const QJsonObject& tool) { return tool[u"name"] == name; });
    return found == m_tools.end() ? std::nullopt : std::optional(*found);
}

QString Upstream::name() const {
    const QJsonValue info =
        m_era == Era::Handshake ? m_greeting["serverInfo"] : m_greeting["_meta"][reservedPrefix + "serverInfo"];
    return info["name"].toString(QFileInfo(m_command.first()).fileName());
}

std::function<void()> Upstream::request(const QString& method, QJsonObject params, UpstreamProcess::Done done,
                                        Parse parse) {
    const auto check = [this, method, done = std::move(done)](const Reply& reply) {
        const bool isMisshapen = reply && !reply->error && method == "tools/call" &&
                                 !reply->result["content"].isArray() && !reply->result.contains("structuredContent");
        if (!reply) {
            // The next call lists the tools first, which finds out whether the whole server hangs.
            m_toolsAreCurrent = false;
        }
        isMisshapen ? done(QString("The MCP server's answer is not a tool's result.")) : done(reply);
    };
    return m_process->request(method, withEnvelope(std::move(params)), check, parse);
}

void Upstream::stop(const QString& why) {
    if (m_process != nullptr) {
        m_process->end(why);
    }
}

/// The handshake comes first, because some older servers exit on any other first request.
void Upstream::start() {
    const auto relay = [this](const QString& method, const QJsonObject& params) {
        if (method == "notifications/tools/list_changed") {
            m_toolsAreCurrent = false;
            m_changedWhileListing = true;
        }
        if (notified) {
            notified(method, params);
        }
    };
    m_era = Era::Handshake;
    m_isGreeted = false;
    m_process = new UpstreamProcess(this, m_command, m_timeout, {relay, [this] { m_process = nullptr; }});
    const QJsonObject hello{
        {"protocolVersion", handshakeRevision}, {"capabilities", QJsonObject()}, {"clientInfo", gatewayInfo()}};
    request("initialize", hello, [this](const Reply& reply) {
        if (!reply) {
            finish(reply.error());
        } else if (reply->error) {
            discover(reply->text());
        } else {
            m_process->notify("notifications/initialized");
            greeted(reply->result);
        }
    });
}

void Upstream::discover(const QString& handshakeFault) {
    m_era = Era::Stateless;
    request("server/discover", {}, [this, handshakeFault](const Reply& reply) {
        if (!reply || !reply->result["supportedVersions"].toArray().contains(statelessRevision)) {
            finish(QString("The MCP server speaks neither %1 nor %2. It said: %3")
                       .arg(handshakeRevision, statelessRevision, handshakeFault));
            return;
        }
        const QJsonObject lists{
            {"toolsListChanged", true}, {"promptsListChanged", true}, {"resourcesListChanged", true}};
        m_process->subscribe(withEnvelope({{"notifications", lists}}));
        greeted(reply->result);
    });
}

void Upstream::greeted(const QJsonObject& greeting) {
    m_greeting = greeting;
    m_isGreeted = true;
    listTools({}, {}, 1);
}

void Upstream::listTools(const QString& cursor, const QList<QJsonObject>& earlier, int page) {
    constexpr int mostPages = 100;
    m_changedWhileListing = m_changedWhileListing && !cursor.isEmpty();
    const QJsonObject params = cursor.isEmpty() ? QJsonObject() : QJsonObject{{"cursor", cursor}};
    request("tools/list", params, [this, earlier, page](const Reply& reply) {
        const bool hasNone = reply && reply->error && !greeting()["capabilities"]["tools"].isObject();
        if (!reply || (!hasNone && !reply->result["tools"].isArray())) {
            // One that answers is alive, and may be in the middle of an approved call.
            reply ? finish(("The MCP server gave no list of tools. " + reply->text()).trimmed(), Process::Stays)
                  : finish(reply.error());
            return;
        }
        QList<QJsonObject> tools = earlier;
        for (const QJsonValue tool : reply->result["tools"].toArray()) {
            tools.append(tool.toObject());
        }
        const QString next = reply->result["nextCursor"].toString();
        if (next.isEmpty() && !m_changedWhileListing) {
            m_tools = tools;
            finish(std::nullopt);
        } else if (page == mostPages) {
            finish(QString("The MCP server's list of tools has not ended after %1 pages.").arg(mostPages));
        } else {
            listTools(next, next.isEmpty() ? QList<QJsonObject>() : tools, page + 1);
        }
    });
}

void Upstream::finish(const std::optional<QString>& failure, Process process) {
    m_toolsAreCurrent = !failure;
    const QList<Ready> waiting = std::exchange(m_waiting, {});
    if (failure && process == Process::Ends) {
        stop(*failure);
    }
    for (const Ready& ready : waiting) {
        ready(failure);
    }
}

/// The agent's own envelope describes the agent, and may be of another era than the upstream.
QJsonObject Upstream::withEnvelope(QJsonObject params) const {
    QJsonObject meta = params.take("_meta").toObject();
    for (const QString& name : meta.keys()) {
        if (name.startsWith(reservedPrefix)) {
            meta.remove(name);
        }
    }
    if (m_era == Era::Stateless) {
        meta[reservedPrefix + "protocolVersion"] = statelessRevision;
        meta[reservedPrefix + "clientCapabilities"] = QJsonObject();
        meta[reservedPrefix + "clientInfo"] = gatewayInfo();
    }
    if (!meta.isEmpty()) {
        params["_meta"] = meta;
    }
    params.remove("task");
    return params;
}

} // namespace keyturn::mcp
