#include "cli/mcp/upstream.h"

#include "cli/mcp/http_headers.h"

#include <QFileInfo>

namespace keyturn::mcp {

void Upstream::whenReady(Ready ready) {
    isRunning() && m_toolsAreCurrent ? ready(std::nullopt) : refresh(std::move(ready));
}

void Upstream::refresh(Ready ready) {
    m_waiting.append(std::move(ready));
    if (m_waiting.size() == 1) {
        isRunning() ? listTools({}) : start();
    }
}

std::optional<QJsonObject> Upstream::tool(const QString& name) const {
    const auto found = std::ranges::find_if(m_tools, [&](const QJsonObject& tool) { return tool[u"name"] == name; });
    return found == m_tools.end() ? std::nullopt : std::optional(*found);
}

QString Upstream::name() const {
    const QJsonValue info = m_era == ProtocolStyle::Handshake ? m_greeting["serverInfo"]
                                                              : m_greeting["_meta"][reservedPrefix + "serverInfo"];
    const auto* remote = std::get_if<RemoteServer>(&m_location);
    // Two systems may run the same program, which gives both the same name.
    return remote != nullptr
               ? remote->url.host()
               : info["name"].toString(QFileInfo(std::get<LocalServer>(m_location).command.first()).fileName());
}

std::function<void()> Upstream::request(const QString& method, Params params, Session::Done done, Handling handling) {
    const auto check = [this, method, done = std::move(done)](const Reply& reply) {
        const bool isMisshapen = reply && !reply->error && method == "tools/call" &&
                                 !reply->result["content"].isArray() && !reply->result.contains("structuredContent");
        if (!reply) {
            // The next call lists the tools first, which finds out whether the whole server hangs.
            m_toolsAreCurrent = false;
        }
        isMisshapen ? done(QString("The MCP server's answer is not a tool's result.")) : done(reply);
    };
    params.members = withEnvelope(params.members);
    QJsonValue schema;
    if (method == "tools/call") {
        const QString name = params.members["name"].toString();
        schema = tool(name).value_or(QJsonObject()).value("inputSchema");
        params.members["name"] = name.mid(m_prefix.size());
    }
    const Headers headers =
        m_era == ProtocolStyle::Stateless ? mirroredHeaders(method, params.members, schema) : Headers();
    return m_session->request(method, params, headers, check, handling);
}

void Upstream::stop(const QString& why) {
    if (m_session != nullptr) {
        m_session->end(why);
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
    m_era = ProtocolStyle::Handshake;
    m_isGreeted = false;
    m_session = new Session(this, m_location, m_timeout, {relay, [this] { m_session = nullptr; }});
    const QJsonObject hello{
        {"protocolVersion", handshakeRevision}, {"capabilities", QJsonObject()}, {"clientInfo", gatewayInfo()}};
    request("initialize", {hello}, [this](const Reply& reply) {
        if (!reply) {
            finish(reply.error());
        } else if (reply->error) {
            discover(reply->text());
        } else {
            m_session->setRevision(reply->result["protocolVersion"].toString(handshakeRevision));
            m_session->notify("notifications/initialized");
            greeted(reply->result);
        }
    });
}

void Upstream::discover(const QString& handshakeFault) {
    m_era = ProtocolStyle::Stateless;
    m_session->setRevision(statelessRevision);
    request("server/discover", {}, [this, handshakeFault](const Reply& reply) {
        if (!reply || !reply->result["supportedVersions"].toArray().contains(statelessRevision)) {
            finish(QString("The MCP server speaks neither %1 nor %2. It said: %3")
                       .arg(handshakeRevision, statelessRevision, handshakeFault));
            return;
        }
        const QJsonObject lists{
            {"toolsListChanged", true}, {"promptsListChanged", true}, {"resourcesListChanged", true}};
        m_session->subscribe(withEnvelope({{"notifications", lists}}));
        greeted(reply->result);
    });
}

void Upstream::greeted(const QJsonObject& greeting) {
    m_greeting = greeting;
    m_isGreeted = true;
    listTools({});
}

void Upstream::listTools(const Listing& listing) {
    Params params;
    if (listing.cursor) {
        params.members["cursor"] = *listing.cursor;
    } else {
        m_changedWhileListing = false;
    }
    request("tools/list", params, [this, listing](const Reply& reply) {
        if (reply) {
            takePage(listing, *reply);
        } else {
            finish(reply.error());
        }
    });
}

void Upstream::takePage(Listing listing, const RpcResponse& answer) {
    constexpr int mostPages = 100;
    const QJsonValue page = answer.result["tools"];
    const bool hasNoTools = answer.error && !greeting()["capabilities"]["tools"].isObject();
    // An empty cursor is as valid as any other. But some servers write one on their last page, and then refuse it or
    // answer it with their first page.
    const bool refusesCursor = answer.error && (*answer.error)["code"] == static_cast<int>(RpcCode::InvalidParams);
    const bool isPastEnd = listing.cursor == QString() && (refusesCursor || page == listing.firstPage);
    if (!hasNoTools && !isPastEnd && !page.isArray()) {
        // One that answers is alive, and may be in the middle of an approved call.
        finish(("The MCP server gave no list of tools. " + answer.text()).trimmed(), OnFailure::KeepSession);
        return;
    }
    if (!listing.cursor) {
        listing.firstPage = page;
    }
    listing.cursor.reset();
    if (!isPastEnd) {
        for (const QJsonValue tool : page.toArray()) {
            listing.tools.append(withPrefix(tool.toObject(), m_prefix));
        }
        listing.cursor = wire::decode<QString>(answer.result["nextCursor"]);
    }
    if (!listing.cursor && !m_changedWhileListing) {
        m_tools = listing.tools;
        finish(std::nullopt);
    } else if (++listing.pagesRead == mostPages) {
        finish(QString("The MCP server's list of tools has not ended after %1 pages.").arg(mostPages));
    } else {
        listTools(listing.cursor ? listing : Listing{.pagesRead = listing.pagesRead});
    }
}

void Upstream::finish(const std::optional<QString>& failure, OnFailure onFailure) {
    m_toolsAreCurrent = !failure;
    const QList<Ready> waiting = std::exchange(m_waiting, {});
    if (failure && onFailure == OnFailure::EndSession) {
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
    if (m_era == ProtocolStyle::Stateless) {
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
