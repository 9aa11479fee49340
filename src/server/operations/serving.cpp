#include "server/operations/serving.h"

#include "core/policy/policy_file.h"
#include "server/identity/private_file.h"
#include "server/operations/certificate_watch.h"
#include "server/operations/console.h"
#include "server/operations/structured_log.h"
#include "server/server.h"

#include <QCoreApplication>

namespace keyturn::server {
namespace {

/// Holds the configuration against what each tenant's stored policy asks of it.
Deployment completed(const DataFolder& folder, const Configuration& configuration) {
    Deployment deployment = configuration.deployment;
    Database database(deployment.database);
    const QStringList tenants = allTenants(database);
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
    PolicyCache policies;
    for (const QString& tenant : tenants) {
        const auto policy = policies.inForce({database, tenant}).current;
        for (const Tool& tool : policy->tools) {
            if (tool.connector && !deployment.connectors.find(tenant, tool.connector)) {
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
        if (const QString file = configuration.webhookFiles.value(tenant); !file.isEmpty()) {
            deployment.webhooks += readWebhooks(file, *policy, tenant, deployment.urlOf(tenant));
        }
    }
    return deployment;
}

} // namespace

int serve(const DataFolder& folder) {
    const auto lock = folder.lock();
    const Configuration configuration = Configuration::in(folder);
    openStore(folder, configuration.deployment);
    const Deployment deployment = completed(folder, configuration);
    CertificateWatch certificates(configuration);
    http::Listener listener(configuration.listen.host(), static_cast<quint16>(configuration.listen.port()),
                            certificates.present());
    certificates.keepFresh(listener);

    logAsJsonLines();
    Server server(deployment, listener, ServerKeys::in(folder.keys()));
    server.start({});
    qInfo("Serving %s on port %d.", qPrintable(deployment.url.toString()), listener.port());
    QCoreApplication::exec();
    qInfo("Stopping once the calls that have begun are done.");
    return 0;
}

} // namespace keyturn::server
