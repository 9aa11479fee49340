#include "server/commands.h"

#include "command_line/command_line.h"
#include "server/api/openapi.h"
#include "server/base/addresses.h"
#include "server/base/private_file.h"
#include "server/configuration/configuration.h"
#include "server/connectors/postgres/creation.h"
#include "server/connectors/rest/rest_connector.h"
#include "server/demo/demo.h"
#include "server/operations/backup.h"
#include "server/operations/checks.h"
#include "server/operations/console.h"
#include "server/operations/first_run.h"
#include "server/operations/policy_files.h"
#include "server/operations/serving.h"

#include <QJsonDocument>
#include <QTextStream>

namespace keyturn::server {
namespace {

using command_line::Arguments;
using command_line::Commands;
using command_line::Option;
using command_line::Options;
using command_line::WrongUsage;

Duration connectorTimeout(const Arguments& given) {
    const auto timeout = parseDuration(given.value("connector-timeout"));
    if (!timeout || *timeout == Duration()) {
        throw WrongUsage("--connector-timeout takes a duration such as 20s.");
    }
    return *timeout;
}

DemoOptions demoOptions(const Arguments& given) {
    DemoOptions options{.dataFolder = given.value("data"),
                        .listen = given.value("listen"),
                        .policyPath = given.value("policy"),
                        .databaseUrl = given.value("database"),
                        .connectors = given.options["connector"],
                        .stripe = given.options["stripe"],
                        .rest = given.options["rest"],
                        .webhooksPath = given.value("webhooks"),
                        .verifyOnly = given.options["verify-only"],
                        .idempotent = given.options["idempotent"],
                        .scripted = !given.has("empty"),
                        .isPrivate = given.has("private")};
    options.connectorTimeout = connectorTimeout(given);
    if (!wire::read(given.value("job").toLower(), options.job)) {
        throw WrongUsage("--job is one of " + allNames<DemoJob>().join(", ") + '.');
    }
    const bool isAsShipped = options.scripted && options.policyPath.isEmpty() && options.connectors.isEmpty();
    bool isNumber = true;
    options.pastRequests = given.has("history") ? given.value("history").toInt(&isNumber) : (isAsShipped ? 400 : 0);
    if (!isNumber || options.pastRequests < 0) {
        throw WrongUsage("--history takes a number of requests.");
    }
    if (options.dataFolder.isEmpty() != options.isPrivate) {
        throw WrongUsage("Give either --data DIR or --private.");
    }
    if (const auto fault =
            given.has("database") ? postgresUrlFault(options.databaseUrl, "?passfile=FILE") : std::nullopt) {
        throw WrongUsage("--database: " + *fault);
    }
    return options;
}

/// The members that are given as options. A list is separated by commas, and a day ends at midnight in UTC.
ToolCall accountCall(const Arguments& given, const QString& tool, QJsonObject params) {
    params["name"] = given.operands[0];
    for (const QString& option : given.options.keys()) {
        const QString value = given.value(option).trimmed();
        if (isOneOf(option, "roles", "tools")) {
            params[option] =
                QJsonArray::fromStringList(given.options[option].join(',').remove(' ').split(',', Qt::SkipEmptyParts));
        } else if (isOneOf(option, "email", "acts-for", "display-name")) {
            params[QString(option).replace('-', '_')] = value;
        } else if (option == "expires") {
            params["expires_at"] =
                isDate(value) ? value + "T23:59:59Z" : throw WrongUsage("--expires takes a day such as 2027-03-31.");
        }
    }
    return {tool, params};
}

Option dataOption() {
    return {"data", "DIR", "The server's folder.", "/var/lib/keyturn"};
}

Option timeoutOption() {
    return {"connector-timeout", "DURATION", "How long a connector has to answer.", "20s"};
}

DataFolder folderOf(const Arguments& given) {
    return DataFolder(given.value("data"));
}

Console consoleOf(const Arguments& given) {
    return {folderOf(given), given.value("tenant")};
}

/// For a command that throws if it fails.
auto exitsWithZero(void (*run)(const Arguments&)) {
    return [run](const Arguments& given) {
        run(given);
        return 0;
    };
}

Commands serverCommands() {
    const auto init = [](const Arguments& given) {
        initialise(given.value("data"), {given.value("url"), given.value("listen"), given.value("admin"),
                                         given.value("certificate"), given.value("private-key"), given.value("ca")});
    };
    const Options initOptions{dataOption(),
                              {"url", "URL", "The address by which people and agents reach it. Required."},
                              {"admin", "NAME", "The first administrator. Required."},
                              {"listen", "HOST:PORT", "The address to listen on."},
                              {"certificate", "FILE", "Your own certificate, in place of a new CA."},
                              {"private-key", "FILE", "Its key."},
                              {"ca", "FILE", "The private CA that signed it."}};
    const auto addTenant = [](const Arguments& given) {
        Console(folderOf(given), given.operands[0], Console::Tenant::New).listTenants();
    };
    const auto listTenants = [](const Arguments& given) { Console(folderOf(given), "main").listTenants(); };
    return {
        {"init", {}, "Set up a server, and invite its administrator.", initOptions, exitsWithZero(init)},
        {"serve", {}, "Run the server.", {dataOption()}, [](const Arguments& given) { return serve(folderOf(given)); }},
        {"tenant add", "NAME", "Add a tenant, with the starter policy.", {dataOption()}, exitsWithZero(addTenant)},
        {"tenant list", {}, "List tenants and their addresses.", {dataOption()}, exitsWithZero(listTenants)}};
}

Options tenantOptions() {
    return {dataOption(), {"tenant", "NAME", "The tenant.", "main"}};
}

Commands accountCommands() {
    const Options usual = tenantOptions();
    const Options ofPerson = usual + Options{{"roles", "LIST", "Roles, separated by commas."},
                                             {"email", "ADDRESS", "Where notices go. Agents may name them by it."},
                                             {"display-name", "TEXT", "The name that colleagues see."}};
    const Options ofProgram = usual + Options{{"tools", "LIST", "Tools, separated by commas, or *."},
                                              {"acts-for", "NAME", "The one person that it acts for."},
                                              {"expires", "YYYY-MM-DD", "Its last day. A new one gets a year."}};
    const auto addPerson = [](const Arguments& given) {
        consoleOf(given).addAccount(accountCall(given, ownTool::setPerson, {{"roles", QJsonArray()}}));
    };
    const auto addProgram = [](const Arguments& given) {
        const QString kind = given.has("executor") ? "executor" : "agent";
        const QJsonObject defaults{{"kind", given.has("reader") ? "reader" : kind},
                                   {"tools", QJsonArray()},
                                   {"expires_at", formatInstant(systemTime() + 365 * 24h)}};
        consoleOf(given).addAccount(accountCall(given, ownTool::setProgram, defaults));
    };
    const auto setPerson = [](const Arguments& given) {
        consoleOf(given).changeAccount(accountCall(given, ownTool::setPerson, {}));
    };
    const auto setProgram = [](const Arguments& given) {
        consoleOf(given).changeAccount(accountCall(given, ownTool::setProgram, {}));
    };
    const auto renew = [](const Arguments& given) {
        consoleOf(given).renewCredential(given.operands[0], given.value("overlap"));
    };
    const auto confirm = [](const Arguments& given) {
        consoleOf(given).confirm(given.operands[0], given.operands.mid(1).join(QString()));
    };
    const auto checkProvider = [](const Arguments& given) { return consoleOf(given).checkSingleSignOn() ? 0 : 1; };
    const auto link = [](const Arguments& given) { consoleOf(given).moveToSingleSignOn(given.operands[0]); };
    const auto revoke = [](const Arguments& given) { consoleOf(given).revoke(given.operands[0]); };
    const auto listPeople = [](const Arguments& given) { consoleOf(given).listAccounts(true); };
    const auto listPrograms = [](const Arguments& given) { consoleOf(given).listAccounts(false); };
    return {{"user add", "NAME", "Add a person, and print their invitation.", ofPerson, exitsWithZero(addPerson)},
            {"user set", "NAME", "Change roles, e-mail address or display name.", ofPerson, exitsWithZero(setPerson)},
            {"user invite", "NAME", "Remove their credentials, and invite them again.", usual, exitsWithZero(renew)},
            {"user confirm", "NAME CODE [REST]", "Confirm them by the code on their screen.", usual,
             exitsWithZero(confirm)},
            {"sso check", {}, "Say what is wrong with the set-up of single sign-on.", usual, checkProvider},
            {"user sso", "NAME", "Move them to single sign-on, or link them again.", usual, exitsWithZero(link)},
            {"user revoke", "NAME", "Revoke a person, permanently.", usual, exitsWithZero(revoke)},
            {"user list", {}, "List people.", usual, exitsWithZero(listPeople)},
            {"agent add", "NAME", "Register a program, and print its token.",
             ofProgram + Options{{"executor", {}, "It runs approved work, and files none."},
                                 {"reader", {}, "It reads the audit log and the reports, and changes nothing."}},
             exitsWithZero(addProgram)},
            {"agent set", "NAME", "Change its tools, person or expiry.", ofProgram, exitsWithZero(setProgram)},
            {"agent token", "NAME", "Replace its token, and print the new one.",
             usual + Options{{"overlap", "DURATION", "How long the old one goes on working, such as 24h."}},
             exitsWithZero(renew)},
            {"agent revoke", "NAME", "Revoke a program, permanently.", usual, exitsWithZero(revoke)},
            {"agent list", {}, "List programs.", usual, exitsWithZero(listPrograms)}};
}

http::Peer peerToCheck(const QString& address, const Arguments& given) {
    const QUrl url(address, QUrl::StrictMode);
    if (!isSafeAddress(url)) {
        throw WrongUsage("Expected an address with HTTPS, or HTTP on loopback.");
    }
    return {url, qEnvironmentVariable("KEYTURN_CONNECTOR_TOKEN").trimmed(),
            given.has("ca") ? readFile(given.value("ca")) : QByteArray()};
}

/// The connector that `connector check` is to try with a policy's tool.
std::shared_ptr<Connector> builtInConnectorAt(const QString& address, const Arguments& given) {
    if (isPostgresUrl(address)) {
        return makePostgresConnector(address, {}, connectorTimeout(given));
    }
    if (address.contains("://")) {
        return std::make_shared<RestConnector>(rest::Access{peerToCheck(address, given)}, connectorTimeout(given));
    }
    auto connector = Configuration::in(folderOf(given)).deployment.connectors.value({given.value("tenant"), address});
    return connector ? connector : throw WrongUsage("The configuration has no connector named " + address + '.');
}

int checkConnectorAt(const Arguments& given) {
    const QString address = given.operands[0].trimmed();
    const bool isName = !address.contains("://");
    if (given.has("policy")) {
        const auto connector = builtInConnectorAt(address, given);
        return tryWithPolicy(*connector, isName ? address : QString(), given.value("policy"), given.operands[1]) ? 0
                                                                                                                 : 1;
    }
    if (isName || isPostgresUrl(address)) {
        throw WrongUsage("A connector's name or a PostgreSQL URL needs --policy. Any other URL begins with https://.");
    }
    const auto check = given.has("stripe-api") ? tryStripe : tryConnector;
    return check(peerToCheck(address, given), given.operands[1], connectorTimeout(given)) ? 0 : 1;
}

Commands policyCommands() {
    const auto activate = [](const Arguments& given) { consoleOf(given).activatePolicy(given.operands[0]); };
    const auto show = [](const Arguments& given) { consoleOf(given).showPolicy(); };
    const auto check = [](const Arguments& given) { return checkPolicy(given.operands[0]) ? 0 : 1; };
    const auto test = [](const Arguments& given) {
        return testPolicy(given.operands[0], given.operands.value(1)) ? 0 : 1;
    };
    const auto starter = [](const Arguments&) { QTextStream(stdout) << readFile(starterPolicyPath); };
    return {{"policy activate", "FILE", "Put a policy in force.", tenantOptions(), exitsWithZero(activate)},
            {"policy show", {}, "Print the policy in force.", tenantOptions(), exitsWithZero(show)},
            {"policy check", "FILE", "Report errors and warnings by line.", {}, check},
            {"policy test", "POLICY [CASES]", "Run a policy's own test cases, offline.", {}, test},
            {"policy starter", {}, "Print the starter policy.", {}, exitsWithZero(starter)},
            {"connector check", "URL|NAME FILE", "Try it with this proposal; execute nothing.",
             tenantOptions() + Options{{"ca", "FILE", "A private CA to trust."},
                                       {"policy", "FILE",
                                        "The policy. Needed for PostgreSQL, REST, and a NAME from the configuration."},
                                       {"stripe-api", {}, "The URL is Stripe's, such as https://api.stripe.com."},
                                       timeoutOption()},
             checkConnectorAt}};
}

Commands maintenanceCommands() {
    const auto backup = [](const Arguments& given) { backUp(folderOf(given), given.operands[0]); };
    const auto restoreBackup = [](const Arguments& given) { restore(given.operands[0], given.value("data")); };
    const auto move = [](const Arguments& given) { moveToPostgres(folderOf(given)); };
    const auto rotate = [](const Arguments& given) {
        const auto lock = folderOf(given).lock();
        ServerKeys::rotate(folderOf(given).keys());
        QTextStream(stdout) << "The new keys sign from the next start on. The old ones stay published.\n";
    };
    const auto describeApi = [](const Arguments&) {
        QTextStream(stdout) << QJsonDocument(openApiDocument(apiRoutes())).toJson();
    };
    const auto recover = [](const Arguments& given) { consoleOf(given).recover(); };
    const auto reindex = [](const Arguments& given) { consoleOf(given).rebuildSearchRows(); };
    return {
        {"backup", "FOLDER", "Copy data and keys, while serving.", {dataOption()}, exitsWithZero(backup)},
        {"restore", "FOLDER", "Restore a backup, frozen.", {dataOption()}, exitsWithZero(restoreBackup)},
        {"recover", {}, "End the alarm about a changed or older database.", tenantOptions(), exitsWithZero(recover)},
        {"database reindex",
         {},
         "Make the rows for search and insights again.",
         tenantOptions(),
         exitsWithZero(reindex)},
        {"database move", {}, "Move the data from SQLite to PostgreSQL.", {dataOption()}, exitsWithZero(move)},
        {"keys rotate", {}, "Make new signing keys, endorsed by the old.", {dataOption()}, exitsWithZero(rotate)},
        {"openapi", {}, "Print the description of the API.", {}, exitsWithZero(describeApi)}};
}

command_line::Command demoCommand() {
    return {
        "demo",
        {},
        "Serve on loopback, with sample accounts.",
        {{"data", "DIR", "The demo's folder."},
         {"private", {}, "Use a temporary folder, print demo.json, and end when standard input closes."},
         {"listen", "HOST:PORT", "The address to listen on; port 0 takes a free one.", "127.0.0.1:8443"},
         {"database", "URL", "PostgreSQL. Nodes share the folder."},
         {"policy", "FILE", "Put this policy in force. A new folder starts with the starter policy."},
         {"empty", {}, "No scripted agent."},
         {"job", "JOB", "What the scripted agent files: tour, refunds, payments or prices.", "tour"},
         {"history", "COUNT", "Start a new folder with this many generated requests of the last 90 days."},
         {"connector", "NAME=URL", "An HTTP connector, or a PostgreSQL database. The built-in one is named sandbox."},
         {"rest", "NAME=URL", "A REST service. A bearer token for it is in KEYTURN_CONNECTOR_TOKEN."},
         {"stripe", "NAME[=URL]", "The Stripe connector. Its test key is in KEYTURN_STRIPE_KEY."},
         {"webhooks", "FILE", "Send notifications as this JSON file says."},
         {"verify-only", "NAME", "This connector previews and verifies; your own executor runs the tool."},
         {"idempotent", "NAME", "This connector honours an Idempotency-Key for 24 hours."},
         timeoutOption()},
        [](const Arguments& given) { return runDemo(demoOptions(given)); }};
}

} // namespace

int runCommandLine() {
    return command_line::run(
        {"keyturn-server", "The Keyturn server: it holds what agents propose, and runs what people approve.",
         "\nEach command has its own --help.\nconnector check reads its token from KEYTURN_CONNECTOR_TOKEN.\n"
         "Exit codes: 0 done, 1 failed, 2 wrong usage.",
         serverCommands() + accountCommands() + policyCommands() + maintenanceCommands() + Commands{demoCommand()}});
}

} // namespace keyturn::server
