#include "cli/command_executor.h"

#include "cli/awaiting.h"
#include "cli/platform/system.h"
#include "core/crypto/digest.h"
#include "core/json/canonical.h"

#include <QTemporaryDir>

namespace keyturn::cli {
namespace {

/// A restart of the server should not end a pipeline. The call must be safe to repeat.
template <class T>
Result<T> awaitThroughOutage(const auto& start) {
    for (const QDeadlineTimer deadline(3min);; std::this_thread::sleep_for(500ms)) {
        if (Result<T> result = awaitOnce<T>(start); result || !isTransient(result.error()) || deadline.hasExpired()) {
            return result;
        }
    }
}

bool saveFile(const QString& path, const QByteArray& content) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush();
}

} // namespace

ExitCode CommandExecutor::run() {
    const QTemporaryDir folder;
    if (findProgram(m_settings.command.first()).isEmpty() || !folder.isValid()) {
        m_printer.problem(
            {Code::Invalid, folder.isValid() ? "There is no such program. Nothing was claimed." : folder.errorString()},
            m_settings.command.first());
        return ExitCode::WrongUsage;
    }
    // The key is this run's alone: it gets a lost answer again, and never another executor's grant.
    const QString claimKey = randomHex(16);
    for (Duration pause{};; pause = std::clamp<Duration>(2 * pause, 1s, 30s)) {
        const auto request = awaitApproval(pause);
        if (const auto problem = request ? obstacleIn(*request) : request.error()) {
            return m_printer.fail(*problem);
        }
        if (request->state != State::Approved || (m_settings.deadline.hasExpired() && pause > Duration())) {
            m_printer.full(*request);
            return exitCodeFor(request->state);
        }
        const Binding binding = request->open(Reader::Program).binding();
        const bool isFailureCertain = errorsMeanNotRun(binding);
        const auto claim = awaitThroughOutage<ClaimAnswer>([&](auto then) {
            m_api.claim(binding.requestId, {binding.tool, binding.params}, claimKey, std::move(then));
        });
        if (claim) {
            return report(runCommand(binding, *claim, folder.path(), isFailureCertain));
        }
        // Otherwise it is frozen, not yet due by the server's clock, or has changed. The request says which.
        if (!isOneOf(claim.error().code, Code::WrongState, Code::Changed)) {
            return m_printer.fail(claim.error());
        }
    }
}

Result<RequestView> CommandExecutor::awaitApproval(Duration firstPause) {
    const QString& id = m_settings.requestId;
    const auto after = [&](State state, Duration wait) {
        const Duration hold =
            m_settings.deadline.isForever() ? wait : std::min(wait, Duration(m_settings.deadline.remainingTime()));
        return awaitThroughOutage<RequestView>(
            [&](auto then) { m_api.requestAfter(id, state, hold, std::move(then)); });
    };
    auto request = firstPause > Duration()
                       ? after(State::Approved, firstPause)
                       : await<RequestView>([&](auto then) { m_api.request(id, {}, std::move(then)); });
    while (request && !request->runByKeyturn && !m_settings.deadline.hasExpired()) {
        const Duration untilDue = request->notBefore.value_or(Instant()) - systemTime();
        if (request->state == State::Pending) {
            request = after(State::Pending, 30s);
        } else if (request->state == State::Approved && untilDue > Duration()) {
            request = after(State::Approved, std::min<Duration>(untilDue, 30s));
        } else {
            break;
        }
    }
    return request;
}

std::optional<Problem> CommandExecutor::obstacleIn(const RequestView& request) const {
    if (request.runByKeyturn) {
        return Problem{Code::Forbidden, "Keyturn runs this tool itself, through its connector. Use wait."};
    }
    if (isInFlight(request.state) || hasRun(request.state)) {
        return Problem{Code::Consumed,
                       "The command was not run, since this approval has been used. " + request.outcome.summary};
    }
    if (request.state != State::Approved) {
        return std::nullopt;
    }
    const Version version = request.open(Reader::Program);
    if (!version.intact()) {
        return Problem{Code::Invalid, "The request's content does not match its digest. Nothing was claimed."};
    }
    if (!version.card().changes.isEmpty() && !m_settings.readsParams) {
        return Problem{Code::Changed,
                       "The parameters were changed after filing, so the command might not do what was approved. "
                       "Nothing was claimed. If it reads KEYTURN_PARAMS_FILE, add --reads-params."};
    }
    return std::nullopt;
}

bool CommandExecutor::errorsMeanNotRun(const Binding& binding) {
    const auto tools = await<ToolList>([&](auto then) { m_api.tools(std::move(then)); });
    return tools && std::ranges::any_of(tools->items, [&](const ToolInfo& tool) {
               return tool.schemaRef == binding.schemaRef && tool.errorsMeanNotRun;
           });
}

ReportBody CommandExecutor::runCommand(const Binding& binding, const ClaimAnswer& claim, const QString& folder,
                                       bool errorsMeanNotRun) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("KEYTURN_TOKEN");
    environment.remove("KEYTURN_EXECUTOR_TOKEN");
    environment.insert("KEYTURN_REQUEST_ID", binding.requestId);
    environment.insert("KEYTURN_TOOL", binding.tool);
    environment.insert("KEYTURN_IDEMPOTENCY_KEY", claim.idempotencyKey);
    // In files, since they may be larger than a variable can be.
    environment.insert("KEYTURN_PARAMS_FILE", QDir::toNativeSeparators(folder + "/params.json"));
    environment.insert("KEYTURN_GRANT_FILE", QDir::toNativeSeparators(folder + "/grant"));
    if (!saveFile(folder + "/params.json", canonicalJson(binding.params)) ||
        !saveFile(folder + "/grant", claim.grant.toUtf8())) {
        return {.status = RunResult::Failed, .detail = "The command's files could not be written."};
    }

    ChildProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.launch(m_settings.command);
    if (!process.waitForStarted(-1)) {
        return {.status = RunResult::Failed, .detail = "The command could not be started: " + process.errorString()};
    }
    process.waitForFinished(-1);
    if (process.exitStatus() != QProcess::NormalExit) {
        return {.status = RunResult::Unknown, .detail = "The command crashed or was killed."};
    }
    if (process.exitCode() == 0) {
        return {.status = RunResult::Succeeded};
    }
    // A command that fails may have done half of its work.
    return {.status = errorsMeanNotRun ? RunResult::Failed : RunResult::Unknown,
            .detail = QString("The command ended with exit code %1.").arg(process.exitCode())};
}

ExitCode CommandExecutor::report(const ReportBody& body) {
    const auto request =
        awaitThroughOutage<RequestView>([&](auto then) { m_api.report(m_settings.requestId, body, std::move(then)); });
    if (!request) {
        m_printer.problem({request.error().code, "The command was run, and its outcome (" + nameOf(body.status) +
                                                     ") was not recorded. " + request.error().detail});
        return ExitCode::OutcomeUnknown;
    }
    m_printer.full(*request);
    return exitCodeFor(request->state);
}

} // namespace keyturn::cli
