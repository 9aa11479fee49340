#include "cli/commands.h"
#include "cli/mcp_commands.h"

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

Environment:
  KEYTURN_URL    The server, such as https://keyturn.example.com
  KEYTURN_TOKEN  The agent's token
  KEYTURN_CA     A PEM file, if the server has a private CA
  KEYTURN_EXECUTOR_TOKEN
                 mcp: the token with which it claims and runs approved calls

Exit codes:
  0  Done. For wait: it ran.
  1  The server refused; the message says why.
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
    const auto address = serverAddress({"KEYTURN_URL", "KEYTURN_TOKEN", "KEYTURN_EXECUTOR_TOKEN"});
    return address ? serveMcp(*address, qEnvironmentVariable("KEYTURN_TOKEN"),
                              qEnvironmentVariable("KEYTURN_EXECUTOR_TOKEN"), settings)
                   : wrongUsage(address.error().detail);
}

ExitCode dispatch(const QCommandLineParser& parser, Commands& commands) {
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

ExitCode run() {
    QCommandLineParser parser;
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
                       {"role", "mcp-policy: the role that reviews every tool (ops).", "ROLE", "ops"},
                       {"state", "list: only the requests in this state.", "STATE"}});
    if (!parser.parse(QCoreApplication::arguments())) {
        return wrongUsage(parser.errorText());
    }
    parser.process(QCoreApplication::arguments());

    const QStringList words = parser.positionalArguments();
    const QMap<QString, QString> operands{
        {"submit", "FILE"}, {"example", "TOOL"}, {"show", "ID"},           {"wait", "ID"},
        {"list", ""},       {"withdraw", "ID"},  {"mcp", "-- COMMAND..."}, {"mcp-policy", "-- COMMAND..."}};
    if (!operands.contains(words.value(0))) {
        return wrongUsage("Give a command: " + operands.keys().join(", ") + '.');
    }
    const QMap<QString, QStringList> owners{
        {"validate", {"submit"}}, {"key", {"submit"}}, {"timeout", {"wait", "mcp", "mcp-policy"}},
        {"state", {"list"}},      {"wait", {"mcp"}},   {"role", {"mcp-policy"}}};
    for (const QString& option : parser.optionNames()) {
        if (!owners.value(option, {words[0]}).contains(words[0])) {
            return wrongUsage("--" + option + " goes with " + owners[option].join(", ") + '.');
        }
    }
    if (words[0].startsWith("mcp")) {
        return dispatchMcp(parser);
    }
    if (words.size() != (operands[words[0]].isEmpty() ? 1 : 2)) {
        return wrongUsage(("Usage: keyturn-cli " + words[0] + ' ' + operands[words[0]]).trimmed() + '.');
    }
    const auto address = serverAddress({"KEYTURN_URL", "KEYTURN_TOKEN"});
    if (!address) {
        return wrongUsage(address.error().detail);
    }
    client::Api api(*address, qEnvironmentVariable("KEYTURN_TOKEN"));
    Printer printer(parser.isSet("json"));
    Commands commands(api, printer);
    return dispatch(parser, commands);
}

} // namespace
} // namespace keyturn::cli

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(KEYTURN_VERSION);
    return static_cast<int>(keyturn::cli::run());
}
