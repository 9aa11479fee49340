#include "server/command_line.h"

#include "server/demo/demo.h"
#include "server/identity/private_file.h"
#include "server/operations/backup.h"
#include "server/operations/checks.h"
#include "server/operations/console.h"
#include "server/operations/first_run.h"
#include "server/operations/policy_files.h"
#include "server/operations/serving.h"
#include "server/routes/openapi.h"

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QTextStream>

namespace keyturn::server {
namespace {

struct Subcommand {
    /// Its words, with operands in capitals.
    QString usage;
    QString purpose;
    QStringList options;
    /// Gives the exit code.
    std::function<int()> run;
};

Duration connectorTimeout(const QCommandLineParser& parser) {
    const auto timeout = parseDuration(parser.value("connector-timeout"));
    if (!timeout || *timeout == Duration()) {
        throw std::invalid_argument("--connector-timeout takes a duration such as 20s.");
    }
    return *timeout;
}

DemoOptions demoOptions(const QCommandLineParser& parser) {
    DemoOptions options{.dataFolder = parser.isSet("data") ? parser.value("data") : QString(),
                        .listen = parser.isSet("listen") ? parser.value("listen") : "127.0.0.1:8443",
                        .policyPath = parser.value("policy"),
                        .databaseUrl = parser.value("database"),
                        .connectors = parser.values("connector"),
                        .stripe = parser.values("stripe"),
                        .webhooksPath = parser.value("webhooks"),
                        .verifyOnly = parser.values("verify-only"),
                        .idempotent = parser.values("idempotent"),
                        .scripted = !parser.isSet("empty"),
                        .isPrivate = parser.isSet("private")};
    options.connectorTimeout = connectorTimeout(parser);
    if (!wire::read(parser.value("job").toLower(), options.job)) {
        throw std::invalid_argument("--job is one of " + allNames<DemoJob>().join(", ").toStdString() + '.');
    }
    const bool isAsShipped = options.scripted && options.policyPath.isEmpty() && options.connectors.isEmpty();
    bool isNumber = true;
    options.pastRequests = parser.isSet("history") ? parser.value("history").toInt(&isNumber) : (isAsShipped ? 400 : 0);
    if (!isNumber || options.pastRequests < 0) {
        throw std::invalid_argument("--history takes a number of requests.");
    }
    if (options.dataFolder.isEmpty() != options.isPrivate) {
        throw std::invalid_argument("Give either --data DIR or --private.");
    }
    if (const auto fault = parser.isSet("database") ? databaseUrlFault(options.databaseUrl) : std::nullopt) {
        throw std::invalid_argument("--database: " + fault->toStdString());
    }
    return options;
}

/// The members that are given as options. A list is separated by commas, and a day ends at midnight in UTC.
ToolCall accountCall(const QCommandLineParser& parser, const QString& tool, QJsonObject params) {
    params["name"] = parser.positionalArguments().last();
    for (const QString& option : parser.optionNames()) {
        const QString value = parser.value(option).trimmed();
        if (isOneOf(option, "roles", "tools")) {
            params[option] =
                QJsonArray::fromStringList(parser.values(option).join(',').remove(' ').split(',', Qt::SkipEmptyParts));
        } else if (isOneOf(option, "email", "acts-for")) {
            params[QString(option).replace('-', '_')] = value;
        } else if (option == "expires") {
            params["expires_at"] = isDate(value)
                                       ? value + "T23:59:59Z"
                                       : throw std::invalid_argument("--expires takes a day such as 2027-03-31.");
        }
    }
    return {tool, params};
}

QList<Subcommand> consoleCommands(const QCommandLineParser& parser) {
    const QString operand = parser.positionalArguments().value(2);
    const auto on = [&parser](std::function<void(Console&)> act) {
        return [&parser, act = std::move(act)] {
            Console console(DataFolder(parser.value("data")), parser.value("tenant"));
            act(console);
            return 0;
        };
    };
    const QStringList usual{"data", "tenant"};
    const QStringList ofPerson = usual + QStringList{"roles", "email"};
    const QStringList ofProgram = usual + QStringList{"tools", "acts-for", "expires"};
    const QJsonObject newProgram{{"kind", parser.isSet("executor") ? "executor" : "agent"},
                                 {"expires_at", formatInstant(systemTime() + 365 * 24h)}};
    const auto renew = on([operand](Console& console) { console.renewCredential(operand); });
    const auto revoke = on([operand](Console& console) { console.revoke(operand); });
    return {
        {"tenant add NAME",
         "Add a tenant, with the starter policy.",
         {"data"},
         [&parser, operand] {
             Console(DataFolder(parser.value("data")), operand, Console::Tenant::New).listTenants();
             return 0;
         }},
        {"tenant list", "List tenants and their addresses.", {"data"}, on(&Console::listTenants)},
        {"user add NAME", "Add a person, and print their invitation.", ofPerson, on([&parser](Console& console) {
             console.addAccount(accountCall(parser, ownTool::setPerson, {{"roles", QJsonArray()}}));
         })},
        {"user set NAME", "Change roles or e-mail address.", ofPerson,
         on([&parser](Console& console) { console.changeAccount(accountCall(parser, ownTool::setPerson, {})); })},
        {"user invite NAME", "End their credentials, and invite anew.", usual, renew},
        {"user sso NAME", "Move them to single sign-on, or link them anew.", usual,
         on([operand](Console& console) { console.moveToSingleSignOn(operand); })},
        {"user revoke NAME", "Revoke a person, for good.", usual, revoke},
        {"user list", "List people.", usual, on([](Console& console) { console.listAccounts(true); })},
        {"agent add NAME", "Register a program, and print its token.", ofProgram + QStringList{"executor"},
         on([&parser, newProgram](Console& console) {
             console.addAccount(accountCall(parser, ownTool::setProgram, newProgram));
         })},
        {"agent set NAME", "Change its tools, person or expiry.", ofProgram,
         on([&parser](Console& console) { console.changeAccount(accountCall(parser, ownTool::setProgram, {})); })},
        {"agent token NAME", "End its token, and print a new one.", usual, renew},
        {"agent revoke NAME", "Revoke a program, for good.", usual, revoke},
        {"agent list", "List agents and executors.", usual, on([](Console& console) { console.listAccounts(false); })},
        {"policy activate FILE", "Put a policy in force.", usual,
         on([operand](Console& console) { console.activatePolicy(operand); })},
        {"policy show", "Print the policy in force.", usual, on(&Console::showPolicy)}};
}

QList<Subcommand> subcommands(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    const auto folder = [&parser] { return DataFolder(parser.value("data")); };
    const auto done = [](std::function<void()> act) {
        return [act = std::move(act)] {
            act();
            return 0;
        };
    };
    const auto init = [&parser] {
        initialise(parser.value("data"),
                   {parser.value("url"), parser.value("listen"), parser.value("admin"), parser.value("certificate"),
                    parser.value("private-key"), parser.value("ca")});
    };
    const auto check = [&parser, words] {
        const http::Peer peer{
            QUrl(words[2].trimmed(), QUrl::StrictMode), qEnvironmentVariable("KEYTURN_CONNECTOR_TOKEN").trimmed(),
            parser.isSet("ca") ? QSslCertificate::fromData(readFile(parser.value("ca"))) : QList<QSslCertificate>()};
        return tryConnector(peer, words[3], connectorTimeout(parser)) ? 0 : 1;
    };
    const auto rotate = [folder] {
        const auto lock = folder().lock();
        ServerKeys::rotate(folder().keys());
        QTextStream(stdout) << "The new keys sign from the next start on. The old ones stay published.\n";
    };
    return QList<Subcommand>{{"init",
                              "Set up a server, and invite its administrator.",
                              {"data", "url", "listen", "admin", "certificate", "private-key", "ca"},
                              done(init)},
                             {"serve", "Run it.", {"data"}, [folder] { return serve(folder()); }}} +
           consoleCommands(parser) +
           QList<Subcommand>{{"policy check FILE",
                              "Report errors and warnings by line.",
                              {},
                              [words] { return checkPolicy(words[2]) ? 0 : 1; }},
                             {"policy test POLICY CASES",
                              "Run a policy's own test cases, offline.",
                              {},
                              [words] { return testPolicy(words[2], words[3]) ? 0 : 1; }},
                             {"policy starter", "Print the starter policy.", {}, done([] {
                                  QTextStream(stdout) << readFile(starterPolicyPath);
                              })},
                             {"connector check URL FILE",
                              "Try it with this proposal; execute nothing.",
                              {"ca", "connector-timeout"},
                              check},
                             {"backup FOLDER", "Copy data and keys, while serving.", {"data"}, done([folder, words] {
                                  backUp(folder(), words[1]);
                              })},
                             {"restore FOLDER", "Restore a backup, frozen.", {"data"}, done([&parser, words] {
                                  restore(words[1], parser.value("data"));
                              })},
                             {"database move", "Move the data from SQLite to PostgreSQL.", {"data"}, done([folder] {
                                  moveToPostgres(folder());
                              })},
                             {"keys rotate", "Make new signing keys, endorsed by the old.", {"data"}, done(rotate)},
                             {"openapi", "Print the description of the API.", {}, done([] {
                                  QTextStream(stdout) << QJsonDocument(openApiDocument(apiRoutes())).toJson();
                              })},
                             {"demo",
                              "Serve on loopback, with sample accounts.",
                              {"data", "listen", "database", "policy", "empty", "job", "history", "connector", "stripe",
                               "webhooks", "verify-only", "idempotent", "connector-timeout", "private"},
                              [&parser] { return runDemo(demoOptions(parser)); }}};
}

void addOptions(QCommandLineParser& parser) {
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("command", "One of the commands above.");
    parser.addOptions({
        {"data", "The server's folder (/var/lib/keyturn). The demo has no default.", "DIR", "/var/lib/keyturn"},
        {"tenant", "user, agent, policy: whose (main).", "NAME", "main"},
        {"url", "init: the address by which people and agents reach it.", "URL"},
        {"listen", "init, demo: the address to listen on; port 0 takes a free one.", "HOST:PORT"},
        {"admin", "init: the first administrator.", "NAME"},
        {"certificate", "init: your own certificate, in place of a new CA.", "FILE"},
        {"private-key", "init: its key.", "FILE"},
        {"ca", "init, connector check: a private CA to trust.", "FILE"},
        {"roles", "user: roles, separated by commas.", "LIST"},
        {"email", "user: the address by which agents may name them.", "ADDRESS"},
        {"tools", "agent: tools, separated by commas, or *.", "LIST"},
        {"acts-for", "agent: the one person that it acts for.", "NAME"},
        {"expires", "agent: its last day; a year from now for a new one.", "YYYY-MM-DD"},
        {"executor", "agent add: it runs approved work, and files none."},
        {"database", "demo: PostgreSQL. Nodes share the folder.", "URL"},
        {"policy", "demo: put this policy in force. A new folder starts with the starter policy.", "FILE"},
        {"empty", "demo: no scripted agent."},
        {"job", "demo: what the scripted agent files: tour, refunds, payments or prices.", "JOB", "tour"},
        {"history", "demo: start a new folder with this many generated requests of the last 90 days.", "COUNT"},
        {"connector", "demo: an HTTP connector. The built-in one is named sandbox.", "NAME=URL"},
        {"stripe", "demo: the Stripe connector. Its test key is in KEYTURN_STRIPE_KEY.", "NAME[=URL]"},
        {"webhooks", "demo: send notifications as this JSON file says.", "FILE"},
        {"verify-only", "demo: this connector previews and verifies; your own executor runs the tool.", "NAME"},
        {"idempotent", "demo: this connector honours an Idempotency-Key for 24 hours.", "NAME"},
        {"connector-timeout", "demo, connector check: how long a connector has to answer.", "DURATION", "20s"},
        {"private", "demo: use a temporary folder, print demo.json, and end when standard input closes."},
    });
}

bool fits(const Subcommand& command, const QStringList& words) {
    return std::ranges::equal(command.usage.split(' '), words, [](const QString& wanted, const QString& given) {
        return wanted.isUpper() || wanted == given;
    });
}

} // namespace

int runCommandLine() {
    QCommandLineParser parser;
    addOptions(parser);
    if (!parser.parse(QCoreApplication::arguments())) {
        throw std::invalid_argument(parser.errorText().toStdString());
    }
    const QList<Subcommand> all = subcommands(parser);
    QString description =
        "The Keyturn server: it holds what agents propose, and runs what people approve.\n\nCommands:\n";
    QStringList alike;
    for (const Subcommand& command : all) {
        description += "  " + command.usage.leftJustified(26) + command.purpose + '\n';
        if (command.usage.section(' ', 0, 0) == parser.positionalArguments().value(0)) {
            alike << command.usage;
        }
    }
    parser.setApplicationDescription(description +
                                     "\nconnector check reads its token from KEYTURN_CONNECTOR_TOKEN.\nExit codes: 0 "
                                     "done, 1 failed, 2 wrong usage.");
    parser.process(QCoreApplication::arguments());

    const auto command =
        std::ranges::find_if(all, [&](const Subcommand& one) { return fits(one, parser.positionalArguments()); });
    if (command == all.end()) {
        throw std::invalid_argument(alike.isEmpty() ? "Give a command."
                                                    : "Usage: " + alike.join("; ").toStdString() + '.');
    }
    for (const QString& option : parser.optionNames()) {
        if (!command->options.contains(option)) {
            throw std::invalid_argument(("--" + option + " does not go with " + command->usage + '.').toStdString());
        }
    }
    return command->run();
}

} // namespace keyturn::server
