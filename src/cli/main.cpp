#include "cli/audit_commands.h"
#include "cli/command_executor.h"
#include "cli/commands.h"
#include "cli/mcp_commands.h"
#include "cli/mcp_options.h"
#include "cli/verify.h"
#include "command_line/command_line.h"
#include "core/base/limits.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

namespace keyturn::cli {
namespace {

using command_line::Arguments;
using command_line::Option;
using command_line::Options;
using command_line::WrongUsage;

const char* const notes = R"(
Each command has its own --help. The commands from sign-in on are for auditors.

Environment:
  KEYTURN_URL    The server, such as https://keyturn.example.com
  KEYTURN_TOKEN  The agent's token, or the one from sign-in
  KEYTURN_CA     A PEM file, if the server has a private CA
  KEYTURN_EXECUTOR_TOKEN
                 mcp, run: the token with which they claim approved calls
  KEYTURN_MCP_TOKEN, KEYTURN_MCP_HEADERS
                 mcp --url: a bearer token, and headers, one on each line

Exit codes:
  0  Done. For wait and run: it ran.
  1  The server refused, or verify found a fault; the message says which.
  2  Wrong usage, or a file or setting cannot be read.
  3  The server cannot be reached, is not trusted, or failed.
  4  wait, run: it did not run, or failed.
  5  wait, run: it was still open at --timeout.
  6  wait, run: a reviewer asks for more evidence.
  7  wait, run: the outcome is unknown. Do not file it again.

Example:
  keyturn-cli example billing.refund | keyturn-cli submit -)";

/// A bare number is in seconds.
std::optional<Duration> durationOption(const Arguments& arguments, const QString& name) {
    const QString given = arguments.value(name);
    return parseDuration(given.isEmpty() || !given.back().isDigit() ? given : given + 's');
}

client::ServerAddress serverAddress(const QList<const char*>& neededTokens) {
    for (const char* name : QList{"KEYTURN_URL"} + neededTokens) {
        if (qEnvironmentVariableIsEmpty(name)) {
            throw WrongUsage(QString("Set %1.").arg(name));
        }
    }
    const auto address =
        client::ServerAddress::from(qEnvironmentVariable("KEYTURN_URL"), qEnvironmentVariable("KEYTURN_CA"));
    return address ? *address : throw WrongUsage(address.error().detail);
}

/// What a command that calls the server works with.
struct Client {
    explicit Client(const Arguments& arguments, const QList<const char*>& neededTokens = {"KEYTURN_TOKEN"})
        : api(serverAddress(neededTokens), qEnvironmentVariable("KEYTURN_TOKEN")), printer(arguments.has("json")) {}

    client::Api api;
    Printer printer;
    Commands requests{api, printer};
    AuditCommands audit{api, printer};
};

/// Windows PowerShell decodes and encodes again whatever goes through its `>`, which would break a signed file.
Option outputOption() {
    return {"output", "FILE", "Write to this file, and not to standard output."};
}

ExitCode download(const Arguments& given, const client::HttpCall& call) {
    return Client(given).audit.download(call, given.value("output"));
}

command_line::Command command(const QString& usage, const QString& purpose, Options options,
                              ExitCode (*run)(const Arguments&)) {
    options << Option{"json", {}, "Print one line of JSON for each request or problem."};
    return {usage.section(' ', 0, 0), usage.section(' ', 1), purpose, options,
            [run](const Arguments& arguments) { return static_cast<int>(run(arguments)); }};
}

ExitCode runSubmit(const Arguments& given) {
    const auto commit = given.has("validate") ? client::Commit::OnlyValidate : client::Commit::Yes;
    return Client(given).requests.submit(given.operands[0], given.value("key"), commit);
}

std::optional<Duration> timeoutOf(const Arguments& given) {
    const auto timeout = durationOption(given, "timeout");
    if (given.has("timeout") && !timeout) {
        throw WrongUsage("--timeout is a duration such as 90s or 2h.");
    }
    return timeout;
}

ExitCode runWait(const Arguments& given) {
    const auto timeout = timeoutOf(given);
    return Client(given).requests.wait(given.operands[0], timeout);
}

ExitCode runAsExecutor(const Arguments& given) {
    const auto timeout = timeoutOf(given);
    const char* token =
        qEnvironmentVariableIsEmpty("KEYTURN_EXECUTOR_TOKEN") ? "KEYTURN_TOKEN" : "KEYTURN_EXECUTOR_TOKEN";
    client::Api api(serverAddress({token}), qEnvironmentVariable(token));
    Printer printer(given.has("json"));
    const QDeadlineTimer deadline = timeout ? QDeadlineTimer(*timeout) : QDeadlineTimer(QDeadlineTimer::Forever);
    return CommandExecutor(api, printer, {given.operands[0], given.program, deadline, given.has("reads-params")}).run();
}

ExitCode runList(const Arguments& given) {
    const auto state = fromName<State>(given.value("state").toLower());
    if (given.has("state") && !state) {
        throw WrongUsage("--state is one of " + allNames<State>().join(", ") + '.');
    }
    return Client(given).requests.list(state);
}

command_line::Commands requestCommands() {
    return {command("submit FILE", "File a proposal, or JSON Lines of them; - is stdin.",
                    {{"validate", {}, "Check the proposal, and file nothing."}, {"key", "KEY", "The Idempotency-Key."}},
                    runSubmit),
            command("example TOOL", "Print a proposal for this tool, to start from.", {},
                    [](const Arguments& given) { return Client(given).requests.example(given.operands[0]); }),
            command("show ID", "Print a request and its outcome.", {},
                    [](const Arguments& given) { return Client(given).requests.show(given.operands[0]); }),
            command("wait ID", "Print it once it has ended or needs someone.",
                    {{"timeout", "DURATION", "Give up after this long, such as 90s or 2h."}}, runWait),
            command("run ID -- COMMAND...", "As executor: once it is approved, run COMMAND once.",
                    {{"timeout", "DURATION", "Give up if it cannot start within this long."},
                     {"reads-params", {}, "COMMAND reads KEYTURN_PARAMS_FILE, so it may run after an edit."}},
                    runAsExecutor),
            command("list", "Print the requests that this account may see.",
                    {{"state", "STATE", "Only the requests in this state."}}, runList),
            command("withdraw ID", "Take back a request that has not started.", {},
                    [](const Arguments& given) { return Client(given).requests.withdraw(given.operands[0]); })};
}

Duration durationUpTo(const Arguments& given, const QString& option, Duration longest) {
    const Duration duration = durationOption(given, option).value_or(Duration());
    if (duration == Duration() || duration > longest) {
        throw WrongUsage("--" + option + " is a duration above zero, up to " + formatDuration(longest) + '.');
    }
    return duration;
}

ExitCode runGateway(const Arguments& given) {
    const McpSettings settings{upstreamIn(given), prefixIn(given), given.value("name").simplified(),
                               durationUpTo(given, "wait", longestMcpWait), durationUpTo(given, "timeout", 24h)};
    if (given.has("name") && (settings.name.isEmpty() || settings.name.size() > limits::identifierCharacters)) {
        throw WrongUsage(QString("--name has 1 to %1 characters.").arg(limits::identifierCharacters));
    }
    return serveMcp(serverAddress({"KEYTURN_TOKEN", "KEYTURN_EXECUTOR_TOKEN"}), qEnvironmentVariable("KEYTURN_TOKEN"),
                    qEnvironmentVariable("KEYTURN_EXECUTOR_TOKEN"), settings);
}

ExitCode runPolicyDraft(const Arguments& given) {
    const QString role = given.value("role");
    if (!QRegularExpression(R"(\A[\w-]{1,64}\z)").match(role).hasMatch()) {
        throw WrongUsage("--role has letters, digits, _ and - only.");
    }
    if ((given.program.isEmpty() && !given.has("url")) == given.operands.isEmpty()) {
        throw WrongUsage("Usage: keyturn-cli mcp-policy -- COMMAND..., keyturn-cli mcp-policy --url URL, or "
                         "keyturn-cli mcp-policy FILE.");
    }
    if (!given.operands.isEmpty()) {
        return draftFromFile(given.operands[0], prefixIn(given), role);
    }
    return draftFromServer(
        {.server = upstreamIn(given), .prefix = prefixIn(given), .timeout = durationUpTo(given, "timeout", 24h)}, role);
}

command_line::Commands mcpCommands() {
    const Option timeout{"timeout", "DURATION", "How long the MCP server has to answer.",
                         formatDuration(McpSettings().timeout)};
    return {command("mcp [-- COMMAND...]", "Gate the MCP server of COMMAND, or at --url.",
                    upstreamOptions() +
                        Options{{"name", "NAME", "The system that the MCP server acts on, such as billing-production."},
                                {"wait", "DURATION", "How long an undecided call is held.",
                                 formatDuration(McpSettings().wait)},
                                timeout},
                    runGateway),
            command("mcp-policy [FILE] [-- COMMAND...]", "Draft a policy from a server's tools, or a list.",
                    upstreamOptions() + Options{{"role", "ROLE", "The role that reviews every tool.", "ops"}, timeout},
                    runPolicyDraft)};
}

Search rangeOf(const Arguments& given) {
    const auto days = rangeOfDays(given.value("from"), given.value("to"));
    Search range = days ? *days : throw WrongUsage(days.error().detail);
    range.tool = given.has("tool") ? std::optional(given.value("tool")) : std::nullopt;
    return range;
}

ExitCode runVerify(const Arguments& given) {
    if (!given.has("keys")) {
        throw WrongUsage("Usage: keyturn-cli verify FILE --keys FILE.");
    }
    Printer printer(given.has("json"));
    return verify(given.operands[0], given.value("keys"), printer);
}

ExitCode runReport(const Arguments& given) {
    const auto mark = fromName<DecimalMark>(given.value("decimal").toLower());
    if (!mark) {
        throw WrongUsage("--decimal is point or comma.");
    }
    Search range = rangeOf(given);
    if (!wire::assign(fromName<DateField>(given.value("date").toLower()), range.dateField)) {
        throw WrongUsage("--date is filed, approved or executed.");
    }
    return download(given, client::downloads::report(range, *mark));
}

ExitCode runFollow(const Arguments& given) {
    bool isNumber = false;
    const qint64 cursor = given.value("cursor").toLongLong(&isNumber);
    if (!isNumber || cursor < 0) {
        throw WrongUsage("--cursor is the number of an entry, or 0.");
    }
    if (given.has("cursor") && given.has("resume")) {
        throw WrongUsage("Give --cursor or --resume, and not both.");
    }
    const auto position =
        given.has("resume") ? positionAtEndOf(given.value("resume")) : LogPosition{cursor, std::nullopt};
    return Client(given).audit.follow(position ? *position : throw WrongUsage(position.error().detail),
                                      !given.has("once"));
}

ExitCode runDataset(const Arguments& given) {
    const FreeText freeText = given.has("free-text") ? FreeText::Included : FreeText::LeftOut;
    return download(given, client::downloads::dataset(rangeOf(given), freeText));
}

command_line::Commands auditCommands() {
    const Options days{{"from", "YYYY-MM-DD", "The first day, in UTC."}, {"to", "YYYY-MM-DD", "The last day."}};
    return {command("sign-in [USER]", "Print a token. With no USER, sign in through the browser.", {},
                    [](const Arguments& given) { return Client(given, {}).audit.signIn(given.operands.value(0)); }),
            command("keys", "Print the server's public keys.", {outputOption()},
                    [](const Arguments& given) {
                        return Client(given, {}).audit.download({.path = "/v1/keys"}, given.value("output"));
                    }),
            command("export", "Print the audit log, with its signed checkpoint.", {outputOption()},
                    [](const Arguments& given) { return download(given, client::downloads::auditLog()); }),
            command("follow", "Print the audit log's entries as they come, as JSON Lines.",
                    {{"resume", "FILE", "Go on after the last entry in this file, if the log still has it."},
                     {"cursor", "NUMBER", "Begin after this entry.", "0"},
                     {"once", {}, "End when there are no more."}},
                    runFollow),
            command("receipt ID", "Print the full record of one request.", {outputOption()},
                    [](const Arguments& given) {
                        return Client(given).audit.receipt(given.operands[0], given.value("output"));
                    }),
            command("verify FILE", "Check an export or a receipt, offline.",
                    {{"keys", "FILE", "The saved output of the command keys. Required."}}, runVerify),
            command("report", "Print the requests of a period that you may see, as CSV.",
                    days + Options{{"decimal", "MARK", "point, or comma with semicolons between fields.", "point"},
                                   {"date", "DATE", "Which date must be in the period: filed, approved or executed.",
                                    "filed"},
                                   outputOption()},
                    runReport),
            command("dataset", "Print what people decided, as JSON Lines.",
                    days + Options{{"free-text", {}, "Include agents' free text."}, outputOption()}, runDataset),
            command("insights", "Print figures on decisions and outcomes.",
                    days + Options{{"tool", "TOOL", "Of this tool only."}},
                    [](const Arguments& given) { return Client(given).audit.insights(rangeOf(given)); }),
            command("backtest FILE", "Replay history under this draft policy.", days, [](const Arguments& given) {
                return Client(given).audit.backtest(given.operands[0], rangeOf(given));
            })};
}

} // namespace
} // namespace keyturn::cli

int main(int argc, char** argv) {
    using namespace keyturn::cli;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(KEYTURN_VERSION);
    return keyturn::command_line::run(
        {"keyturn-cli", "Files an agent's proposals with a Keyturn server, and tells what became of them.", notes,
         requestCommands() + mcpCommands() + auditCommands()});
}
