#include "cli/mcp/gateway.h"

#include "cli/mcp/greeting.h"
#include "cli/mcp/json_text.h"
#include "cli/mcp/model_messages.h"
#include "core/base/limits.h"
#include "core/json/strict.h"

#include <QDeadlineTimer>
#include <QJsonDocument>

namespace keyturn::mcp {
namespace {

/// Each notification of a changed list, and its name in a subscription's filter.
const QMap<QString, QString> listChanges{{"notifications/tools/list_changed", "toolsListChanged"},
                                         {"notifications/prompts/list_changed", "promptsListChanged"},
                                         {"notifications/resources/list_changed", "resourcesListChanged"}};

void refuseLine(RpcCode code, const QString& message) {
    writeToAgent(rpcLine({{"error", *rpcError(code, message).error}}));
}

struct AgentMessage {
    /// Also given with a fault, since it may have an id under which to answer.
    QJsonObject message;
    std::optional<Problem> fault;
};

AgentMessage readMessage(const QByteArray& line) {
    if (line.size() > limits::bodyBytes) {
        return {QJsonDocument::fromJson(line).object(), Problem{Code::TooLarge, "A call is limited to 4 MiB."}};
    }
    if (const auto exact = parseJson(line)) {
        return {exact->toObject(), std::nullopt};
    }
    // A number that a double would round is a fault only in a gated call's arguments. Qt's parser keeps 64-bit ids.
    const auto approximate = parseJson(withNumbersApproximated(line));
    return {QJsonDocument::fromJson(line).object(), approximate ? std::nullopt : std::optional(approximate.error())};
}

QJsonObject subscriptionMeta(const Exchange& subscription) {
    return {{reservedPrefix + "subscriptionId", subscription.id()}};
}

} // namespace

Gateway::Gateway(const GatewayOptions& options)
    : m_agent(options.address, options.agentToken, options.executorToken),
      m_executor(options.address, options.executorToken), m_watcher(options.address, options.agentToken),
      m_system(identifySystem(options.systemName, options.upstream)),
      m_upstream(m_system.location, options.prefix, options.upstreamTimeout),
      m_calls(m_services, m_gate, m_tasks, options.wait),
      m_pipe({.line = [this](const std::optional<QByteArray>& line) { receive(line); },
              .closed = [this, timeout = options.upstreamTimeout] { close(5s, timeout + 5s); },
              .terminated =
                  [this] {
                      close({}, 5s);
                      m_upstream.stop("The gateway was told to end before the MCP server answered.");
                  }}) {
    m_upstream.notified = [this](const QString& method, const QJsonObject& params) { relay(method, params); };
    m_catalog.policyChanged = [this] { relay("notifications/tools/list_changed", {}); };
}

void Gateway::receive(const std::optional<QByteArray>& line) {
    if (!line) {
        refuseLine(RpcCode::InvalidRequest, QString("A message is limited to %1 MiB.").arg(LineReader::limitMebibytes));
        return;
    }
    const auto [message, fault] = readMessage(*line);
    const QString method = message["method"].toString();
    const QJsonValue id = message["id"];
    if (!method.isEmpty() && (id.isString() || id.isDouble())) {
        auto* exchange = new Exchange(&m_exchanges, id, method, Params::of(message["params"].toObject(), *line));
        if (!fault) {
            dispatch(*exchange);
        } else if (method == "tools/call") {
            m_tasks.conclude(*exchange, nothingHasRun(describeProblem(*fault)));
        } else {
            exchange->answer(rpcError(RpcCode::InvalidParams, describeProblem(*fault)));
        }
    } else if (method == "notifications/cancelled") {
        for (Exchange* exchange : openExchanges()) {
            if (exchange->id() == message["params"]["requestId"]) {
                exchange->cancel();
            }
        }
    } else if (method.isEmpty() ? !message.contains("result") && !message.contains("error") : !id.isUndefined()) {
        refuseLine(fault ? RpcCode::ParseError : RpcCode::InvalidRequest,
                   fault ? fault->detail : "This is not one JSON-RPC request.");
    }
}

void Gateway::dispatch(Exchange& exchange) {
    const QString& method = exchange.method();
    if (const auto fault = revisionFault(exchange)) {
        exchange.answer(*fault);
    } else if (method == "tools/call") {
        m_calls.callTool(exchange);
    } else if (method == "tools/list") {
        listTools(exchange);
    } else if (isOneOf(method, "initialize", "server/discover")) {
        // Also when the upstream fails: clients show why `tools/list` failed, and seldom why a connection did.
        m_upstream.whenReady(whileAlive(&exchange, [this, &exchange](const std::optional<QString>&) {
            m_isInitialized = m_isInitialized || exchange.method() == "initialize";
            exchange.answer(greetingFor(exchange, m_upstream.greeting()));
        }));
    } else if (method == "ping") {
        exchange.answer({});
    } else if (method == "subscriptions/listen") {
        listen(exchange);
    } else if (method.startsWith("tasks/")) {
        m_tasks.serve(exchange);
    } else if (isOneOf(method, "resources/list", "resources/templates/list", "resources/read", "prompts/list",
                       "prompts/get", "completion/complete")) {
        m_calls.passOn(exchange);
    } else {
        // A method that the gateway does not know might act.
        exchange.answer(rpcError(RpcCode::MethodNotFound, "The Keyturn gateway does not pass this method on."));
    }
}

void Gateway::listTools(Exchange& exchange) {
    m_catalog.refresh(whileAlive(&exchange, [this, &exchange](const std::optional<QString>& failure) {
        if (failure) {
            logLine(*failure);
            exchange.answer(rpcError(RpcCode::InternalError, *failure));
        } else {
            m_catalog.logWithheld();
            exchange.answer({{{"tools", m_catalog.listing(exchange.era())}}});
        }
    }));
}

void Gateway::listen(Exchange& exchange) {
    QJsonObject honoured;
    for (const QString& filter : listChanges) {
        if (exchange.params()["notifications"][filter] == true) {
            honoured[filter] = true;
        }
    }
    notifyAgent("notifications/subscriptions/acknowledged",
                {{"_meta", subscriptionMeta(exchange)}, {"notifications", honoured}});
}

void Gateway::relay(const QString& method, const QJsonObject& params) {
    const bool isListChange = listChanges.contains(method);
    if (isListChange && m_isInitialized) {
        notifyAgent(method);
    }
    for (const Exchange* exchange : openExchanges()) {
        const QJsonValue token = exchange->params()["_meta"]["progressToken"];
        if (isListChange && exchange->params()["notifications"][listChanges[method]] == true) {
            notifyAgent(method, {{"_meta", subscriptionMeta(*exchange)}});
        } else if (method == "notifications/progress" && !token.isUndefined() && token == params["progressToken"]) {
            notifyAgent(method, params);
        }
    }
}

/// Undecided requests stay as they are, for the next run of the gateway to join. What has started is seen to its end.
void Gateway::close(Duration forAnswers, Duration forOperations) {
    m_services.isClosing = true;
    for (Exchange* exchange : openExchanges()) {
        if (exchange->method() == "subscriptions/listen") {
            exchange->answer({{{"_meta", subscriptionMeta(*exchange)}}});
        }
    }
    auto* check = new QTimer(this);
    check->callOnTimeout(
        this, [this, answers = QDeadlineTimer(forAnswers), pendingOperations = QDeadlineTimer(forOperations)] {
            m_gate.dismissWaiters();
            if (pendingOperations.hasExpired() || (m_services.pendingOperations.children().isEmpty() &&
                                                   (answers.hasExpired() || openExchanges().isEmpty()))) {
                QCoreApplication::quit();
            }
        });
    check->start(10ms);
}

QList<Exchange*> Gateway::openExchanges() const {
    QList<Exchange*> open;
    for (QObject* child : m_exchanges.children()) {
        if (auto* exchange = static_cast<Exchange*>(child); exchange->isOpen()) {
            open.append(exchange);
        }
    }
    return open;
}

} // namespace keyturn::mcp
