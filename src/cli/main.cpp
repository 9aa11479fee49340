#include "cli/commands.h"

#include <QCommandLineParser>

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

Environment:
  KEYTURN_URL    The server, such as https://keyturn.example.com
  KEYTURN_TOKEN  The agent's token
  KEYTURN_CA     A PEM file, if the server has a private CA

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
        const QString given = parser.value("timeout");
        const auto timeout = parseDuration(given.isEmpty() || !given.back().isDigit() ? given : given + 's');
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
                       {"timeout", "wait: give up after this long, such as 90s or 2h.", "DURATION"},
                       {"state", "list: only the requests in this state.", "STATE"}});
    if (!parser.parse(QCoreApplication::arguments())) {
        return wrongUsage(parser.errorText());
    }
    parser.process(QCoreApplication::arguments());

    const QStringList words = parser.positionalArguments();
    const QMap<QString, QString> operands{{"submit", "FILE"}, {"example", "TOOL"}, {"show", "ID"},
                                          {"wait", "ID"},     {"list", ""},        {"withdraw", "ID"}};
    if (!operands.contains(words.value(0))) {
        return wrongUsage("Give a command: " + operands.keys().join(", ") + '.');
    }
    if (words.size() != (operands[words[0]].isEmpty() ? 1 : 2)) {
        return wrongUsage(("Usage: keyturn-cli " + words[0] + ' ' + operands[words[0]]).trimmed() + '.');
    }
    const QMap<QString, QString> owners{
        {"validate", "submit"}, {"key", "submit"}, {"timeout", "wait"}, {"state", "list"}};
    for (const QString& option : parser.optionNames()) {
        if (owners.value(option, words[0]) != words[0]) {
            return wrongUsage("--" + option + " goes with " + owners[option] + '.');
        }
    }
    for (const char* name : {"KEYTURN_URL", "KEYTURN_TOKEN"}) {
        if (qEnvironmentVariableIsEmpty(name)) {
            return wrongUsage(QString("Set %1.").arg(name));
        }
    }
    const auto address =
        client::ServerAddress::from(qEnvironmentVariable("KEYTURN_URL"), qEnvironmentVariable("KEYTURN_CA"));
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
