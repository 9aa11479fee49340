#include "cli/mcp/calls.h"

#include "cli/mcp/json_text.h"
#include "cli/mcp/model_messages.h"
#include "core/json/strict.h"

namespace keyturn::mcp {
namespace {

/// On top of the wait, for a call that was approved at the last moment and is about to have its result.
constexpr Duration runningGrace = 4s;

RpcResponse wrongArguments(const FieldErrors& errors) {
    return nothingHasRun(describeProblem({Code::Invalid, "Correct these arguments and call again:", errors}));
}

} // namespace

void Calls::callTool(Exchange& exchange) {
    const QJsonValue arguments = exchange.params()["arguments"];
    if (!exchange.params()["name"].isString() ||
        !(arguments.isObject() || arguments.isUndefined() || arguments.isNull())) {
        exchange.answer(rpcError(RpcCode::InvalidParams, "Give the tool's name, and its arguments as an object."));
        return;
    }
    exchange.whenOverdue = [this, &exchange] {
        m_tasks.conclude(exchange, nothingHasRun("The MCP server or Keyturn has not answered yet. Call again."));
    };
    // Not QTimer::singleShot, whose timer would stay for the whole wait after each read.
    auto* timeout = new QTimer(&exchange);
    timeout->setSingleShot(true);
    timeout->setTimerType(Qt::PreciseTimer);
    timeout->start(m_wait);
    timeout->callOnTimeout(&exchange, [&exchange] {
        if (exchange.isOpen() && exchange.whenOverdue) {
            exchange.whenOverdue();
        }
    });
    route(exchange, false);
}

void Calls::route(Exchange& exchange, bool isCatalogFresh) {
    const auto ready = whileAlive(&exchange, [this, &exchange, isCatalogFresh](const std::optional<QString>& failure) {
        if (!exchange.isOpen()) {
            return;
        }
        const auto tool = m_catalog.find(exchange.params()["name"].toString());
        if (failure) {
            m_tasks.conclude(exchange, nothingHasRun(*failure));
        } else if (tool) {
            passesThrough(*tool) ? read(exchange, *tool) : propose(exchange, *tool);
        } else {
            isCatalogFresh ? refuse(exchange, tool.error()) : route(exchange, true);
        }
    });
    isCatalogFresh ? m_catalog.refresh(ready) : m_catalog.whenReady(ready);
}

void Calls::refuse(Exchange& exchange, const Withheld& withheld) {
    const auto tell = [this, &exchange, withheld](const auto&...) {
        m_tasks.conclude(exchange, nothingHasRun("The call is refused. " + withheld.reason));
    };
    withheld.isInPolicy ? tell()
                        : logRefusal(m_services.agent, exchange.params()["name"].toString(), {&exchange, tell});
}

void Calls::read(Exchange& exchange, const ToolInfo& tool) {
    const QByteArray arguments = exchange.argumentsText();
    const QJsonObject checked = parseOwnJson(withNumbersApproximated(arguments)).toObject();
    // Policy may have narrowed the schema, such as to one folder.
    if (const FieldErrors errors = argumentErrors(checked, tool.schema); !errors.isEmpty()) {
        m_tasks.conclude(exchange, wrongArguments(errors));
        return;
    }
    const auto done = [this, &exchange, name = tool.name, arguments, askedAt = systemTime()](const Reply& reply) {
        m_tasks.conclude(exchange, reply ? *reply : toolError(reply.error()));
        if (reply && reply->isSuccess()) {
            m_reads.record(name, QString::fromUtf8(arguments), reply->text(), systemTime(), {reply->verbatim, askedAt});
        }
    };
    exchange.whenOverdue = {};
    const bool becomesTask = exchange.era() == ProtocolStyle::Handshake && exchange.takesTasks();
    exchange.whenCancelled =
        m_services.upstream.request("tools/call", exchange.verbatimParams(), whileAlive(&exchange, done),
                                    becomesTask ? Handling::Plain : Handling::PassedOn);
}

void Calls::propose(Exchange& exchange, const ToolInfo& tool) {
    const Instant now = systemTime();
    // What is signed is canonical JSON, which cannot hold a number that a double would round.
    const auto exact = parseJson(exchange.argumentsText());
    const auto arguments = exact ? readGatedArguments(exact->toObject(), tool.schema, now) : exact.error().errors;
    if (!arguments) {
        m_tasks.conclude(exchange, wrongArguments(arguments.error()));
        return;
    }
    const CallId callId = m_gate.callIdFor(tool, arguments->upstream);
    GatedCall& call = m_gate.call(callId);
    exchange.whenCancelled = [&exchange, &call] { call.leave(&exchange, GatedCall::LeaveReason::Cancelled); };
    exchange.whenOverdue = [this, &exchange, &call] {
        QTimer::singleShot(call.isRunning() ? runningGrace : Duration(), Qt::PreciseTimer, &exchange,
                           [this, &exchange, &call] { stopWaiting(exchange, call); });
    };
    const auto progressed = [this, &exchange, &call] {
        if (exchange.takesTasks()) {
            m_tasks.takeOver(exchange, call);
        }
    };
    const QString system = m_services.system.name.isEmpty() ? m_services.upstream.name() : m_services.system.name;
    const QList<Pattern>& masks = m_catalog.maskPatterns();
    call.join(
        {&exchange, progressed, [this, &exchange](const RpcResponse& answer) { m_tasks.conclude(exchange, answer); }},
        Intent{callId, tool, *arguments, m_reads.evidence(now, masks, m_services.lastRunAt), system, masks});
}

void Calls::stopWaiting(Exchange& exchange, GatedCall& call) {
    if (exchange.isOpen()) {
        const QString statusText = call.statusText();
        call.leave(&exchange, GatedCall::LeaveReason::WillCallAgain);
        m_tasks.conclude(exchange, statusText.isEmpty() ? nothingHasRun("Keyturn has not answered yet. Call again.")
                                                        : stillUnderWay(statusText));
    }
}

void Calls::passOn(Exchange& exchange) {
    const auto done = [this, &exchange](const Reply& reply) {
        exchange.answer(reply ? *reply : rpcError(RpcCode::InternalError, reply.error()));
        if (reply && reply->isSuccess() && exchange.method() == "resources/read") {
            m_reads.record("resource", exchange.params()["uri"].toString(), reply->text(), systemTime());
        }
    };
    m_services.upstream.whenReady(whileAlive(&exchange, [this, &exchange, done](const std::optional<QString>& failure) {
        if (failure) {
            done(*failure);
        } else if (exchange.isOpen()) {
            exchange.whenCancelled = m_services.upstream.request(exchange.method(), exchange.verbatimParams(),
                                                                 whileAlive(&exchange, done), Handling::PassedOn);
        }
    }));
}

} // namespace keyturn::mcp
