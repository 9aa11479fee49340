#include "cli/audit_commands.h"
#include "cli/commands.h"
#include "cli/mcp_commands.h"
#include "cli/verify.h"
#include "core/base/limits.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace keyturn::cli {
namespace {

const char* const description = R"(Files an agent's proposals with a Keyturn server, and tells what became of them.

Commands:
  submit FILE    File a proposal, or JSON Lines of them; - is standard input.
  example TOOL   Print a proposal for this tool, to start from.
  show ID        Print a request and its outcome.
  wait ID        The same, once it has run, is closed, or needs someone to act.
  list           Print the requests that this account may see.
  withdraw ID    Take back a request that has not started.
  mcp -- COMMAND...
                 Be an MCP server on stdio that gates the one COMMAND starts.
  mcp-policy -- COMMAND...
  mcp-policy FILE
                 Draft a policy from an MCP server's tools, or a saved list.

For auditors. Files go to standard output:
  sign-in USER   Ask for the password and the code, and print a token.
  keys           The server's public keys.
  export         The whole audit log, with its signed checkpoint.
  receipt ID     All that is on record of one request.
  verify FILE --keys FILE
                 Check an export or a receipt, offline.
  report         Every request of a period, as CSV.
  dataset        What people decided, as JSON Lines.
  insights       Figures on decisions and outcomes.
  backtest FILE  Replay history under this draft policy.

Environment:
  KEYTURN_URL    The server, such as https://keyturn.example.com
  KEYTURN_TOKEN  The agent's token, or the one from sign-in
  KEYTURN_CA     A PEM file, if the server has a private CA
  KEYTURN_EXECUTOR_TOKEN
                 mcp: the token with which it claims and runs approved calls

Exit codes:
  0  Done. For wait: it ran.
  1  The server refused, or verify found a fault; the message says which.
  2  Wrong usage, or a file or setting cannot be read.
  3  The server cannot be reached, is not trusted, or failed.
  4  wait: it did not run, or failed.
  5  wait: it was still open at --timeout.
  6  wait: a reviewer asks for more evidence.
  7  wait: the outcome is unknown. Do not file it again.

Example:
  keyturn-cli example billing.refund | keyturn-cli submit -)";

ExitCode wrongUsage(const QString& message) {
    QTextStream(stderr) << message << " See keyturn-cli --help.\n";
    return ExitCode::WrongUsage;
}

/// A bare number is in seconds.
std::optional<Duration> durationOption(const QCommandLineParser& parser, const QString& name) {
    const QString given = parser.value(name);
    return parseDuration(given.isEmpty() || !given.back().isDigit() ? given : given + 's');
}

Result<client::ServerAddress> serverAddress(const QList<const char*>& neededSettings) {
    for (const char* name : neededSettings) {
        if (qEnvironmentVariableIsEmpty(name)) {
            return Problem{Code::Invalid, QString("Set %1.").arg(name)};
        }
    }
    return client::ServerAddress::from(qEnvironmentVariable("KEYTURN_URL"), qEnvironmentVariable("KEYTURN_CA"));
}

ExitCode dispatchMcp(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    const QStringList arguments = QCoreApplication::arguments();
    const qsizetype dashes = arguments.indexOf("--");
    McpSettings settings{.command = dashes < 0 ? QStringList() : arguments.mid(dashes + 1)};
    const bool startsServer = !settings.command.isEmpty() && words.mid(1) == settings.command;
    settings.wait = parser.isSet("wait") ? durationOption(parser, "wait").value_or(Duration()) : settings.wait;
    settings.timeout =
        parser.isSet("timeout") ? durationOption(parser, "timeout").value_or(Duration()) : settings.timeout;
    if (settings.wait == Duration() || settings.wait > longestMcpWait) {
        return wrongUsage("--wait is a duration above zero, up to " + formatDuration(longestMcpWait) + '.');
    }
    if (settings.timeout == Duration() || settings.timeout > 24h) {
        return wrongUsage("--timeout is a duration above zero, up to 24h.");
    }
    if (words[0] == "mcp-policy") {
        const QString role = parser.value("role");
        if (!QRegularExpression(R"(\A[\w-]{1,64}\z)").match(role).hasMatch()) {
            return wrongUsage("--role has letters, digits, _ and - only.");
        }
        if (!startsServer && words.size() != 2) {
            return wrongUsage("Usage: keyturn-cli mcp-policy -- COMMAND..., or keyturn-cli mcp-policy FILE.");
        }
        return startsServer ? draftFromServer(settings, role) : draftFromFile(words[1], role);
    }
    if (!startsServer) {
        return wrongUsage("Usage: keyturn-cli mcp -- COMMAND...");
    }
    settings.name = parser.value("name").simplified();
    if (parser.isSet("name") && (settings.name.isEmpty() || settings.name.size() > limits::identifierCharacters)) {
        return wrongUsage(QString("--name has 1 to %1 characters.").arg(limits::identifierCharacters));
    }
    const auto address = serverAddress({"KEYTURN_URL", "KEYTURN_TOKEN", "KEYTURN_EXECUTOR_TOKEN"});
    return address ? serveMcp(*address, qEnvironmentVariable("KEYTURN_TOKEN"),
                              qEnvironmentVariable("KEYTURN_EXECUTOR_TOKEN"), settings)
                   : wrongUsage(address.error().detail);
}

ExitCode dispatchAudit(const QCommandLineParser& parser, AuditCommands commands) {
    namespace downloads = client::downloads;
    const QString command = parser.positionalArguments().value(0);
    const QString operand = parser.positionalArguments().value(1);
    auto range = rangeOfDays(parser.value("from"), parser.value("to"));
    const auto mark = fromName<DecimalMark>(parser.value("decimal").toLower());
    if (!range || !mark) {
        return wrongUsage(range ? "--decimal is point or comma." : range.error().detail);
    }
    range->tool = parser.isSet("tool") ? std::optional(parser.value("tool")) : std::nullopt;
    const FreeText freeText = parser.isSet("free-text") ? FreeText::Included : FreeText::LeftOut;
    const QMap<QString, std::function<ExitCode()>> actions{
        {"sign-in", [&] { return commands.signIn(operand); }},
        {"keys", [&] { return commands.download({.path = "/v1/keys"}); }},
        {"export", [&] { return commands.download(downloads::auditLog()); }},
        {"receipt", [&] { return commands.receipt(operand); }},
        {"report", [&] { return commands.download(downloads::report(*range, *mark)); }},
        {"dataset", [&] { return commands.download(downloads::dataset(*range, freeText)); }},
        {"insights", [&] { return commands.insights(*range); }},
        {"backtest", [&] { return commands.backtest(operand, *range); }}};
    return actions[command]();
}

ExitCode dispatchRequests(const QCommandLineParser& parser, Commands commands) {
    const QString command = parser.positionalArguments().value(0);
    const QString operand = parser.positionalArguments().value(1);
    if (command == "submit") {
        return commands.submit(operand, parser.value("key"),
                               parser.isSet("validate") ? client::Commit::OnlyValidate : client::Commit::Yes);
    }
    if (command == "list") {
        const auto state = fromName<State>(parser.value("state").toLower());
        return parser.isSet("state") && !state ? wrongUsage("--state is one of " + allNames<State>().join(", ") + '.')
                                               : commands.list(state);
    }
    if (command == "wait") {
        const auto timeout = durationOption(parser, "timeout");
        return parser.isSet("timeout") && !timeout ? wrongUsage("--timeout is a duration such as 90s or 2h.")
                                                   : commands.wait(operand, timeout);
    }
    if (command == "example") {
        return commands.example(operand);
    }
    return command == "show" ? commands.show(operand) : commands.withdraw(operand);
}

struct Usage {
    enum class Group { Requests, Mcp, Audit, Offline };
    Group group = Group::Requests;
    QString operand = {};
    QStringList options = {};
};

QMap<QString, Usage> usages() {
    using enum Usage::Group;
    return {{"submit", {Requests, "FILE", {"validate", "key"}}},
            {"example", {Requests, "TOOL"}},
            {"show", {Requests, "ID"}},
            {"wait", {Requests, "ID", {"timeout"}}},
            {"list", {Requests, {}, {"state"}}},
            {"withdraw", {Requests, "ID"}},
            {"mcp", {Mcp, {}, {"timeout", "wait", "name"}}},
            {"mcp-policy", {Mcp, {}, {"timeout", "role"}}},
            {"sign-in", {Audit, "USER"}},
            {"keys", {Audit}},
            {"export", {Audit}},
            {"receipt", {Audit, "ID"}},
            {"report", {Audit, {}, {"from", "to", "decimal"}}},
            {"dataset", {Audit, {}, {"from", "to", "free-text"}}},
            {"insights", {Audit, {}, {"from", "to", "tool"}}},
            {"backtest", {Audit, "FILE", {"from", "to"}}},
            {"verify", {Offline, "FILE", {"keys"}}}};
}

void describe(QCommandLineParser& parser) {
    parser.setApplicationDescription(description);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("command", "One of the commands above.");
    parser.addOptions({{"json", "Print one line of JSON for each request or problem."},
                       {"validate", "submit: check the proposal, and file nothing."},
                       {"key", "submit: the Idempotency-Key.", "KEY"},
                       {"timeout",
                        "wait: give up after this long, such as 90s or 2h. mcp, mcp-policy: how long the MCP server "
                        "has to answer (50s).",
                        "DURATION"},
                       {"wait", "mcp: how long an undecided call is held (20s).", "DURATION"},
                       {"name", "mcp: the system that the MCP server acts on, such as billing-production.", "NAME"},
                       {"role", "mcp-policy: the role that reviews every tool (ops).", "ROLE", "ops"},
                       {"state", "list: only the requests in this state.", "STATE"},
                       {"keys", "verify: the saved output of the command keys.", "FILE"},
                       {"from", "report, dataset, insights, backtest: the first day, in UTC.", "YYYY-MM-DD"},
                       {"to", "The last day.", "YYYY-MM-DD"},
                       {"decimal", "report: point, or comma with semicolons between fields.", "MARK", "point"},
                       {"free-text", "dataset: include agents' free text."},
                       {"tool", "insights: of this tool only.", "TOOL"}});
}

ExitCode run() {
    QCommandLineParser parser;
    describe(parser);
    if (!parser.parse(QCoreApplication::arguments())) {
        return wrongUsage(parser.errorText());
    }
    parser.process(QCoreApplication::arguments());

    const QStringList words = parser.positionalArguments();
    const QMap<QString, Usage> all = usages();
    if (!all.contains(words.value(0))) {
        return wrongUsage("Give a command: " + all.keys().join(", ") + '.');
    }
    for (const QString& option : parser.optionNames()) {
        QStringList owners = all.keys();
        owners.removeIf([&](const QString& command) { return !all[command].options.contains(option); });
        if (!owners.isEmpty() && !owners.contains(words[0])) {
            return wrongUsage("--" + option + " goes with " + owners.join(", ") + '.');
        }
    }
    const Usage usage = all[words[0]];
    if (usage.group == Usage::Group::Mcp) {
        return dispatchMcp(parser);
    }
    if (words.size() != (usage.operand.isEmpty() ? 1 : 2)) {
        return wrongUsage(("Usage: keyturn-cli " + words[0] + ' ' + usage.operand).trimmed() + '.');
    }
    Printer printer(parser.isSet("json"));
    if (usage.group == Usage::Group::Offline) {
        return parser.isSet("keys") ? verify(words[1], parser.value("keys"), printer)
                                    : wrongUsage("Usage: keyturn-cli verify FILE --keys FILE.");
    }
    const auto address = isOneOf(words[0], "sign-in", "keys") ? serverAddress({"KEYTURN_URL"})
                                                              : serverAddress({"KEYTURN_URL", "KEYTURN_TOKEN"});
    if (!address) {
        return wrongUsage(address.error().detail);
    }
    client::Api api(*address, qEnvironmentVariable("KEYTURN_TOKEN"));
    return usage.group == Usage::Group::Audit ? dispatchAudit(parser, {api, printer})
                                              : dispatchRequests(parser, {api, printer});
}

} // namespace
} // namespace keyturn::cli

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(KEYTURN_VERSION);
    return static_cast<int>(keyturn::cli::run());
}
