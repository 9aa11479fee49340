#include "server/demo/demo.h"

#include "command_line/command_line.h"
#include "core/policy/policy_file.h"
#include "server/base/addresses.h"
#include "server/base/postgres_url.h"
#include "server/base/private_file.h"
#include "server/configuration/configuration.h"
#include "server/connectors/http/http_connector.h"
#include "server/connectors/postgres/creation.h"
#include "server/connectors/rest/rest_connector.h"
#include "server/connectors/stripe/stripe_connector.h"
#include "server/demo/demo_accounts.h"
#include "server/demo/history.h"
#include "server/demo/payment_team.h"
#include "server/demo/practice_route.h"
#include "server/demo/sandbox.h"
#include "server/demo/script.h"
#include "server/engine/controls.h"
#include "server/keys/certificates.h"
#include "server/operations/policy_files.h"
#include "server/operations/server.h"
#include "server/store/columns.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>
#include <iostream>
#include <thread>

namespace keyturn::server {
namespace {

const QString demoTenant = "demo";

QUrl loopbackAddress(const QString& listen) {
    const auto url = listeningAddress(listen);
    if (!url || !isLoopback(url->host())) {
        throw command_line::WrongUsage("The demo listens on loopback only. Give an address such as 127.0.0.1:8443.");
    }
    return *url;
}

http::TlsIdentity tlsIdentity(const QDir& folder, const QString& host) {
    // The CA is written last, so that a start that was cut short leaves nothing that looks complete.
    readOrCreatePrivateFile(folder.filePath("ca.pem"), [&] {
        QStringList hosts{host, "127.0.0.1", "::1", "localhost"};
        hosts.removeDuplicates();
        const http::TlsIdentity authority = issueAuthority();
        const http::TlsIdentity server = issueCertificate(authority, hosts, systemTime() + 825 * 24h);
        writePrivateFile(folder.filePath("server.pem"), server.certificatePem);
        writePrivateFile(folder.filePath("server.key"), server.privateKeyPem);
        return authority.certificatePem;
    });
    return {readFile(folder.filePath("server.pem")), readFile(folder.filePath("server.key"))};
}

void addStripe(ConnectorMap& connectors, const QString& given, Duration timeout) {
    const QString key = qEnvironmentVariable("KEYTURN_STRIPE_KEY").trimmed();
    const QUrl url = given.contains('=') ? QUrl(given.section('=', 1), QUrl::StrictMode) : StripeConnector::liveAddress;
    if (given.startsWith('=') || !isSafeAddress(url) || key.isEmpty()) {
        throw command_line::WrongUsage("--stripe takes NAME or NAME=URL, and the secret key in KEYTURN_STRIPE_KEY.");
    }
    // The demo's accounts have no second factor, and their passwords lie in a file.
    if (!key.contains("_test_")) {
        throw command_line::WrongUsage("The demo takes only a test key of Stripe's.");
    }
    connectors[{demoTenant, given.section('=', 0, 0)}] =
        std::make_shared<StripeConnector>(http::Peer{url, key}, timeout);
}

void addRest(ConnectorMap& connectors, const QString& given, Duration timeout) {
    const http::Peer peer{QUrl(given.section('=', 1), QUrl::StrictMode),
                          qEnvironmentVariable("KEYTURN_CONNECTOR_TOKEN").trimmed()};
    if (given.startsWith('=') || !isSafeAddress(peer.url)) {
        throw command_line::WrongUsage("--rest takes NAME=URL, with HTTPS, or HTTP on loopback.");
    }
    connectors[{demoTenant, given.section('=', 0, 0)}] = std::make_shared<RestConnector>(rest::Access{peer}, timeout);
}

ConnectorMap connectorsFor(const DemoOptions& options, const DemoAccess& access) {
    QMap<QString, http::Peer> peers{
        {"sandbox", {access.url + "/sandbox", access.connectorToken, readFile(access.caPath)}}};
    bool sandboxIsBuiltIn = true;
    ConnectorMap connectors;
    for (const QString& given : options.connectors) {
        const QString name = given.section('=', 0, 0);
        const QString address = given.section('=', 1);
        if (!name.isEmpty() && isPostgresUrl(address)) {
            peers.remove(name);
            connectors[{demoTenant, name}] = makePostgresConnector(address, {}, options.connectorTimeout);
            continue;
        }
        const QUrl url(address, QUrl::StrictMode);
        if (name.isEmpty() || !isSafeAddress(url)) {
            throw command_line::WrongUsage(
                "--connector takes NAME=URL, with HTTPS, HTTP on loopback, or postgresql://.");
        }
        peers[name] = {url, access.connectorToken};
        sandboxIsBuiltIn = sandboxIsBuiltIn && name != "sandbox";
    }
    for (const QString& name : options.verifyOnly + options.idempotent) {
        if (!peers.contains(name)) {
            throw command_line::WrongUsage("There is no connector named " + name + '.');
        }
    }
    for (const QString& name : peers.keys()) {
        const bool isIdempotent = options.idempotent.contains(name) || (name == "sandbox" && sandboxIsBuiltIn);
        const ConnectorTraits traits{!options.verifyOnly.contains(name),
                                     isIdempotent ? std::optional<Duration>(24h) : std::nullopt,
                                     options.connectorTimeout};
        connectors[{demoTenant, name}] = std::make_shared<HttpConnector>(peers[name], traits);
    }
    for (const QString& given : options.rest) {
        addRest(connectors, given, options.connectorTimeout);
    }
    for (const QString& given : options.stripe) {
        addStripe(connectors, given, options.connectorTimeout);
    }
    return connectors;
}

Policy checkedPolicy(const QByteArray& source, PolicyOrigin origin, const QString& fileName,
                     const ConnectorMap& connectors) {
    const auto policy = parsePolicy(source, origin);
    const auto exists = [&](const QString& name) { return connectors.contains({demoTenant, name}); };
    const auto message = [](const QString& name) {
        return "No connector is named " + name + ". Add --connector " + name + "=URL.";
    };
    const LineFindings errors = policy ? unknownConnectors(*policy, exists, message) : policy.error();
    if (!errors.isEmpty()) {
        throw Failure(describe(errors, fileName, "error"));
    }
    return *policy;
}

/// Puts the policy in force, and fills a new database. Gives that policy.
Policy prepareTenant(Engine& engine, const DemoOptions& options, const DemoSecrets& secrets,
                     const ConnectorMap& connectors) {
    engine.refresh(demoTenant);
    const TenantState state = engine.read(demoTenant).state();
    // Only the operator may replace a policy that was forged.
    if (state.head.alarm) {
        return *state.policies.current;
    }
    const auto stored = state.policyRow ? std::optional(state.policyRow->source) : std::nullopt;
    const bool keepsStored = stored && options.policyPath.isEmpty();
    const QString policyPath = options.policyPath.isEmpty() ? starterPolicyPath : options.policyPath;
    const bool hasPaymentTeam = options.job == DemoJob::Payments && options.policyPath.isEmpty() && !stored;
    QByteArray source = keepsStored ? *stored : policySourceIn(policyPath);
    if (hasPaymentTeam) {
        source = paymentTeam::policy();
    }
    Policy policy = checkedPolicy(source, source == stored ? PolicyOrigin::Stored : PolicyOrigin::New,
                                  keepsStored ? "the stored policy" : policyPath, connectors);
    const bool makesHistory = !stored && options.pastRequests > 0;
    const Instant founded = systemTime() - (makesHistory ? historyLength : Duration());
    engine.run(demoTenant, [&](Write& write) {
        write.now = founded;
        controls::activatePolicy(write, policy, source, systemActor);
    });
    addDemoAccounts(engine, demoTenant, secrets, options.job, founded);
    if (makesHistory) {
        generateHistory(engine, demoTenant, options.pastRequests, systemTime());
    }
    if (hasPaymentTeam) {
        paymentTeam::sendLeadOnHoliday(engine, demoTenant);
    }
    return policy;
}

void announce(const DemoOptions& options, const QDir& folder, const DemoAccess& access) {
    writePrivateFile(folder.filePath("demo.json"), wire::text(access) + '\n');
    if (!options.isPrivate) {
        std::cout << "Serving the demo at " << access.url.toStdString() << ". Tokens and passwords are in "
                  << folder.filePath("demo.json").toStdString() << '\n'
                  << std::flush;
        return;
    }
    std::cout << wire::text(access).toStdString() << '\n' << std::flush;
}

} // namespace

int runDemo(const DemoOptions& options) {
    QUrl url = loopbackAddress(options.listen);
    const auto temporary = options.isPrivate ? std::make_unique<QTemporaryDir>() : nullptr;
    const DataFolder data = DataFolder::prepared(temporary ? temporary->path() : options.dataFolder);
    const QDir& folder = data.dir();
    // Nodes that share the folder take turns to start.
    const bool isShared = !options.databaseUrl.isEmpty();
    auto lock = data.lock(isShared ? IfTaken::Wait : IfTaken::Fail);
    if (QFile::exists(data.configuration())) {
        throw Failure(folder.path() +
                      " holds a real server, to which the demo would add accounts with known passwords.");
    }
    QFile::remove(folder.filePath("demo.json"));

    http::Listener listener(url.host(), static_cast<quint16>(url.port()), tlsIdentity(folder, url.host()));
    url.setPort(listener.port());
    DemoSecrets secrets = demoSecretsIn(folder, options.job);
    secrets.access.url = url.toString();
    secrets.access.caPath = folder.filePath("ca.pem");
    const ConnectorMap connectors = connectorsFor(options, secrets.access);

    const QString databasePath = isShared ? options.databaseUrl : data.sqlite();
    // SQLite gives its side files the permissions of the main one.
    if (!isShared && !QFile::exists(databasePath)) {
        writePrivateFile(databasePath, {});
    }
    Sandbox sandbox(folder.filePath("sandbox.sqlite"), secrets.access.connectorToken,
                    ServerKeys::in(data.keys()).grant.publicKey());
    Deployment deployment{databasePath, url, readFile(secrets.access.caPath), demoTenant, connectors};
    Server server(data, deployment, listener);
    const Policy policy = prepareTenant(server.engine(), options, secrets, connectors);
    if (!options.webhooksPath.isEmpty()) {
        deployment.webhooks = readWebhooks(options.webhooksPath, policy, demoTenant, url);
        server.configure(deployment);
    }
    const QList<Scene> scenes = options.scripted ? demoScenes(options.job, systemTime()) : QList<Scene>();
    server.start(sandbox.routes() << practiceRoute(scenes), &QCoreApplication::quit);
    if (options.isPrivate) {
        // The pipe closes however the parent ends. The thread is left in its read if a signal comes first.
        std::thread([] {
            std::cin.ignore(std::numeric_limits<std::streamsize>::max());
            quitFromAnyThread();
        }).detach();
    }

    const auto script = options.scripted ? std::make_unique<Script>(options.job, scenes, secrets, sandbox) : nullptr;
    announce(options, folder, secrets.access);
    if (isShared) {
        lock.reset();
    }
    return QCoreApplication::exec();
}

} // namespace keyturn::server
