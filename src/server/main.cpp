#include "core/json/strict.h"
#include "core/policy/policy_file.h"
#include "core/text/visible.h"
#include "server/demo/demo.h"
#include "server/execution/connector_check.h"
#include "server/identity/private_file.h"
#include "server/identity/server_keys.h"
#include "server/routes/openapi.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QTextStream>

namespace keyturn::server {
namespace {

constexpr int failed = 1;
constexpr int wrongUsage = 2;

int checkPolicy(const QString& path) {
    QTextStream out(stdout);
    const auto policy = parsePolicy(readFile(path));
    const PolicyFindings findings = policy ? policyWarnings(*policy) : policy.error();
    for (const PolicyFinding& finding : findings) {
        out << finding.toString(path, policy ? "warning" : "error") << '\n';
    }
    if (policy) {
        out << path << ": valid; tools: " << policy->tools.size() << ", warnings: " << findings.size() << '\n';
    }
    return policy ? 0 : failed;
}

Duration connectorTimeout(const QCommandLineParser& parser) {
    const auto timeout = parseDuration(parser.value("connector-timeout"));
    if (!timeout || *timeout == Duration()) {
        throw std::invalid_argument("--connector-timeout takes a duration such as 20s.");
    }
    return *timeout;
}

ToolCall toolCallIn(const QString& path) {
    const auto json = parseJson(readFile(path));
    const auto proposal = json ? readBody<Proposal>("proposal.v1", *json) : json.error();
    if (!proposal) {
        const FieldError first = proposal.error().errors.value(0, {{}, proposal.error().detail});
        throw std::invalid_argument((path + " is no proposal. " + first.pointer + ' ' + first.detail).toStdString());
    }
    ToolCall call{proposal->action.tool, {}};
    for (const Param& param : proposal->action.params) {
        call.params[param.name] = param.value;
    }
    return call;
}

int tryConnector(const QString& url, const QString& proposalPath, const QCommandLineParser& parser) {
    const http::Peer peer{
        QUrl(url.trimmed(), QUrl::StrictMode), qEnvironmentVariable("KEYTURN_CONNECTOR_TOKEN").trimmed(),
        parser.isSet("ca") ? QSslCertificate::fromData(readFile(parser.value("ca"))) : QList<QSslCertificate>()};
    int exitCode = 0;
    QTextStream out(stdout);
    for (const CheckFinding& finding : checkConnector(peer, toolCallIn(proposalPath), connectorTimeout(parser))) {
        out << (finding.fault ? "wrong  " + finding.subject + ": " + visible(*finding.fault)
                              : "ok     " + finding.subject)
            << '\n';
        exitCode = finding.fault ? failed : exitCode;
    }
    out << "Nothing was executed.\n";
    return exitCode;
}

int rotateKeys(const QDir& folder) {
    QLockFile lock(folder.filePath(lockFileName));
    lock.setStaleLockTime(0);
    if (!lock.tryLock()) {
        throw std::runtime_error("Stop the server of " + folder.path().toStdString() +
                                 " first, and check that the folder exists.");
    }
    ServerKeys::rotate(folder.filePath(keysFileName));
    QTextStream(stdout) << "The new keys sign from the next start on. The old ones stay published.\n";
    return 0;
}

DemoOptions demoOptions(const QCommandLineParser& parser) {
    DemoOptions options{.dataFolder = parser.value("data"),
                        .listen = parser.value("listen"),
                        .policyPath = parser.value("policy"),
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
    return options;
}

int run() {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "The Keyturn server: it holds what agents propose, and runs what people approve.\n\n"
        "Commands:\n"
        "  demo               Serve on loopback, with sample accounts and a sandbox.\n"
        "  policy check FILE  Report a policy's errors and warnings by line.\n"
        "  policy starter     Print the starter policy.\n"
        "  connector check URL FILE\n"
        "                     Try a connector with the call of this proposal, and execute\n"
        "                     nothing. Its token is in KEYTURN_CONNECTOR_TOKEN.\n"
        "  keys rotate        Make new signing keys in --data, endorsed by the old ones.\n"
        "  openapi            Print the description of the API.\n\n"
        "Exit codes: 0 done, 1 failed, 2 wrong usage.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("command", "One of the commands above.");
    parser.addOptions({
        {"data", "The demo's folder. The same one resumes.", "DIR"},
        {"listen", "A loopback address; port 0 takes a free one.", "HOST:PORT", "127.0.0.1:8443"},
        {"policy", "Put this policy in force. A new folder starts with the starter policy.", "FILE"},
        {"empty", "No scripted agent."},
        {"job", "What the scripted agent files: tour, refunds, payments or prices.", "JOB", "tour"},
        {"history", "Start a new folder with this many generated requests of the last 90 days.", "COUNT"},
        {"connector", "An HTTP connector. The built-in one is named sandbox.", "NAME=URL"},
        {"stripe", "The Stripe connector under this name. Its key is in KEYTURN_STRIPE_KEY.", "NAME[=URL]"},
        {"webhooks", "Send notifications as this JSON file says.", "FILE"},
        {"ca", "connector check: the connector's private CA.", "FILE"},
        {"verify-only", "This connector previews and verifies; your own executor runs the tool.", "NAME"},
        {"idempotent", "This connector honours an Idempotency-Key for 24 hours.", "NAME"},
        {"connector-timeout", "How long a connector has to answer.", "DURATION", "20s"},
        {"private", "Use a temporary folder, print demo.json, and end when standard input closes."},
    });
    if (!parser.parse(QCoreApplication::arguments())) {
        throw std::invalid_argument(parser.errorText().toStdString());
    }
    parser.process(QCoreApplication::arguments());

    const QStringList words = parser.positionalArguments();
    if (words == QStringList{"demo"}) {
        return runDemo(demoOptions(parser));
    }
    if (words.size() == 3 && words.first(2) == QStringList{"policy", "check"}) {
        return checkPolicy(words[2]);
    }
    if (words == QStringList{"policy", "starter"}) {
        QTextStream(stdout) << readFile(starterPolicyPath);
        return 0;
    }
    if (words.size() == 4 && words.first(2) == QStringList{"connector", "check"}) {
        return tryConnector(words[2], words[3], parser);
    }
    if (words == QStringList{"keys", "rotate"} && parser.isSet("data")) {
        return rotateKeys(parser.value("data"));
    }
    if (words == QStringList{"openapi"}) {
        QTextStream(stdout) << QJsonDocument(openApiDocument(apiRoutes())).toJson();
        return 0;
    }
    throw std::invalid_argument("Give a command: demo, policy check FILE, policy starter, connector check URL FILE, "
                                "keys rotate --data DIR, or openapi.");
}

} // namespace
} // namespace keyturn::server

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(KEYTURN_VERSION);
    try {
        return keyturn::server::run();
    } catch (const std::invalid_argument& error) {
        QTextStream(stderr) << QString::fromUtf8(error.what()) << " See keyturn-server --help.\n";
        return keyturn::server::wrongUsage;
    } catch (const std::exception& error) {
        QTextStream(stderr) << QString::fromUtf8(error.what()) << '\n';
        return keyturn::server::failed;
    }
}
