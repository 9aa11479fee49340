#include "cli/mcp/tasks.h"

#include "cli/mcp/model_messages.h"
#include "core/crypto/digest.h"

namespace keyturn::mcp {
namespace {

void announceTask(Exchange& exchange, const Task& task) {
    QJsonObject described = task.describe(exchange.era());
    if (exchange.era() == ProtocolStyle::Stateless) {
        described["resultType"] = "task";
        exchange.answer({described});
    } else {
        exchange.answer({{{"task", described}}});
    }
}

void serveTask(Exchange& exchange, Task* task) {
    const QString& method = exchange.method();
    if (task == nullptr) {
        exchange.answer(rpcError(RpcCode::InvalidParams, "There is no such task."));
    } else if (method == "tasks/get") {
        exchange.answer({task->describe(exchange.era())});
    } else if (method == "tasks/result") {
        task->awaitResult(exchange);
    } else if (exchange.era() == ProtocolStyle::Stateless) {
        // An update is only acknowledged, since these tasks never ask for input.
        if (method == "tasks/cancel" && !task->hasEnded()) {
            task->cancel();
        }
        exchange.answer({});
    } else if (task->hasEnded()) {
        exchange.answer(rpcError(RpcCode::InvalidParams, "The task has already ended."));
    } else {
        task->cancel();
        exchange.answer({task->describe(exchange.era())});
    }
}

} // namespace

void Tasks::takeOver(Exchange& exchange, GatedCall& call) {
    Task& task = add(call.requestId() + '.' + randomHex(8), systemTime());
    call.addWaiter(task.waiterFor(call));
    call.leave(&exchange, GatedCall::LeaveReason::WillCallAgain);
    announceTask(exchange, task);
}

void Tasks::conclude(Exchange& exchange, const RpcResponse& answer) {
    if (exchange.era() == ProtocolStyle::Stateless || !exchange.takesTasks() || answer.error || !exchange.isOpen()) {
        exchange.answer(answer);
        return;
    }
    Task& task = add(randomHex(16), systemTime());
    announceTask(exchange, task);
    task.end(answer);
}

void Tasks::serve(Exchange& exchange) {
    const bool isStateless = exchange.era() == ProtocolStyle::Stateless;
    if (!isOneOf(exchange.method(), "tasks/get", "tasks/cancel", isStateless ? "tasks/update" : "tasks/result")) {
        exchange.answer(rpcError(RpcCode::MethodNotFound, "There is no such method."));
        return;
    }
    if (isStateless && !exchange.takesTasks()) {
        const QJsonObject needed{{"extensions", QJsonObject{{tasksExtension, QJsonObject()}}}};
        exchange.answer(rpcError(RpcCode::MissingCapability, "Declare the tasks extension.",
                                 QJsonObject{{"requiredCapabilities", needed}}));
        return;
    }
    const QString id = exchange.params()["taskId"].toString();
    if (Task* task = find(id); task != nullptr || id.indexOf('.') < 1) {
        serveTask(exchange, task);
        return;
    }
    const auto found = [this, id, &exchange](const Result<RequestView>& request) {
        if (!request && request.error().code != Code::NotFound) {
            exchange.answer(rpcError(RpcCode::InternalError, request.error().detail));
        } else if (exchange.isOpen()) {
            serveTask(exchange, request ? resume(id, *request) : nullptr);
        }
    };
    m_agent.request(id.section('.', 0, 0), {}, {&exchange, found});
}

Task* Tasks::resume(const QString& id, const RequestView& request) {
    const CallId callId = CallId::of(request);
    if (Task* known = find(id); known != nullptr || !m_gate.owns(callId)) {
        return known;
    }
    Task& task = add(id, request.filedAt);
    if (request.state == State::Withdrawn) {
        task.cancel();
    } else if (isUnderWay(request.state)) {
        GatedCall& call = m_gate.call(callId);
        call.join(task.waiterFor(call), request);
    } else {
        task.end(endingOf(request));
    }
    return &task;
}

Task& Tasks::add(const QString& id, Instant createdAt) {
    // An older one is still answered, from the server's record and without the tool's own result.
    constexpr qsizetype endedKept = 200;
    if (std::ranges::count_if(m_tasks, &Task::hasEnded) >= endedKept) {
        m_tasks.erase(std::ranges::find_if(m_tasks, &Task::hasEnded));
    }
    return *m_tasks.emplace_back(std::make_unique<Task>(id, createdAt));
}

Task* Tasks::find(const QString& id) const {
    const auto found = std::ranges::find(m_tasks, id, &Task::id);
    return found == m_tasks.end() ? nullptr : found->get();
}

} // namespace keyturn::mcp
