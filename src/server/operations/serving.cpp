#include "server/operations/serving.h"

#include "core/policy/policy_file.h"
#include "server/base/private_file.h"
#include "server/operations/certificate_watch.h"
#include "server/operations/console.h"
#include "server/operations/server.h"
#include "server/operations/structured_log.h"

#include <QCoreApplication>

namespace keyturn::server {
namespace {

/// Holds the configuration against what each tenant's stored policy asks of it.
Deployment completed(const DataFolder& folder, const Configuration& configuration, Engine& engine) {
    Deployment deployment = configuration.deployment;
    const QStringList tenants = engine.tenants();
    const auto fault = [&folder](const QString& key, const QString& remedy) {
        return Failure(folder.configuration() + ": " + key + ": " + remedy);
    };
    if (tenants.isEmpty()) {
        throw fault("database", "This database is empty. Name the one that holds the data.");
    }
    for (const QString& tenant : configuration.webhookFiles.keys()) {
        if (!tenants.contains(tenant)) {
            throw fault("tenants." + tenant, "There is no such tenant. The tenants are: " + tenants.join(", ") + '.');
        }
    }
    for (const QString& tenant : tenants) {
        const auto policy = engine.read(tenant).state().policies.current;
        for (const Tool& tool : policy->tools) {
            if (tool.connector && !deployment.connectors.contains({tenant, *tool.connector})) {
                throw fault("tenants." + tenant + ".connectors." + *tool.connector,
                            "The policy's tool " + tool.name + " needs this table. Add it.");
            }
        }
        const auto rolesByGroup = deployment.providers.value(tenant).rules.rolesByGroup;
        // Only a warning, or one tenant's new policy could stop the next start for all.
        for (const QStringList& roles : rolesByGroup) {
            for (const QString& role : roles) {
                if (!grantableRoles(*policy).contains(role)) {
                    qWarning("%s", fault("tenants." + tenant + ".sso.roles",
                                         "There is no role " + role +
                                             ". The roles are: " + grantableRoles(*policy).join(", ") + '.')
                                       .what());
                }
            }
        }
        // While its policy is forged, a tenant has no roles to hold the file against.
        if (const QString file = configuration.webhookFiles.value(tenant);
            !file.isEmpty() && engine.read(tenant).state().policyRow) {
            deployment.webhooks += readWebhooks(file, *policy, tenant, deployment.urlOf(tenant));
        }
    }
    return deployment;
}

/// Reads the configuration and its secrets again. If they are wrong, the earlier ones stay.
void reload(const DataFolder& folder, const Configuration& atStart, Server& server) try {
    Configuration configuration = Configuration::in(folder);
    Deployment& deployment = configuration.deployment;
    if (deployment.database != atStart.deployment.database || deployment.url != atStart.deployment.url ||
        configuration.listen != atStart.listen || configuration.tls.certificate != atStart.tls.certificate ||
        configuration.tls.privateKey != atStart.tls.privateKey) {
        qWarning("A change of database, url, listen or the paths under tls takes effect at the next start.");
    }
    deployment.url = atStart.deployment.url;
    server.engine().sync();
    server.configure(completed(folder, configuration, server.engine()));
    qInfo("Read the configuration again.");
} catch (const std::exception& error) {
    qWarning("The earlier configuration stays in use. %s", error.what());
}

/// A policy may name a connector that was added to the file after the start.
class NewConnectors {
public:
    NewConnectors(const DataFolder& folder, Connectors& connectors) : m_folder(folder), m_connectors(connectors) {}

    void lookAgain() try {
        const std::lock_guard lock(m_mutex);
        const QByteArray text = readFile(m_folder.configuration());
        if (text != m_lastRead) {
            m_lastRead = text;
            m_connectors.set(Configuration::in(m_folder).deployment.connectors);
        }
    } catch (const std::exception& error) {
        qWarning("The earlier connectors stay in use. %s", error.what());
    }

private:
    const DataFolder& m_folder;
    Connectors& m_connectors;
    std::mutex m_mutex;
    QByteArray m_lastRead;
};

} // namespace

int serve(const DataFolder& folder) {
    const auto lock = folder.lock();
    const Configuration configuration = Configuration::in(folder);
    checkStoreFiles(folder, configuration.deployment);
    CertificateWatch certificates(configuration);
    http::Listener listener(configuration.listen.host(), static_cast<quint16>(configuration.listen.port()),
                            certificates.present());
    certificates.keepFresh(listener);
    logAsJsonLines();
    Server server(folder, configuration.deployment, listener);
    const Deployment deployment = completed(folder, configuration, server.engine());
    server.configure(deployment);
    server.connectors().onMissing(
        [fresh = std::make_shared<NewConnectors>(folder, server.connectors())] { fresh->lookAgain(); });
    server.start({}, [&] { reload(folder, configuration, server); });
    qInfo("Serving %s on port %d.", qPrintable(deployment.url.toString()), listener.port());
    QCoreApplication::exec();
    qInfo("Stopping once the calls that have begun are done.");
    return 0;
}

} // namespace keyturn::server
