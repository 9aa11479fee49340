#pragma once

#include "server/configuration/configuration.h"
#include "server/engine/administration.h"
#include "server/engine/engine.h"

namespace keyturn::server {

/// Refuses a folder that lacks its keys, or whose database is not where the configuration says.
void checkStoreFiles(const DataFolder& folder, const Deployment& deployment);

/// The commands of whoever has the server's host. They work beside a running server, take no second administrator,
/// and leave entries that say so. Each prints its result, or throws.
class Console {
public:
    enum class Tenant { Existing, New };

    /// A new tenant starts with the starter policy.
    Console(const DataFolder& folder, QString tenant, Tenant which = Tenant::Existing);

    void listTenants();
    void listAccounts(bool people);
    /// Prints the invitation or the token.
    void addAccount(const ToolCall& call);
    /// What the call leaves out stays as it is.
    void changeAccount(ToolCall call);
    /// A program's old token works on for the overlap, which is a duration.
    void renewCredential(const QString& name, const QString& overlap = {});
    void confirm(const QString& name, const QString& code);
    bool checkSingleSignOn();
    /// Their next sign-in at the provider, with this account's address, takes it over.
    void moveToSingleSignOn(const QString& name);
    void revoke(const QString& name);
    void showPolicy();
    void activatePolicy(const QString& path);
    /// Ends an alarm, and deals with damaged rows.
    void recover();
    void rebuildSearchRows();

private:
    /// All of it or nothing.
    QString write(const std::function<Result<QString>(Write&)>& job);

    InvitationAddress invitationAddress() const { return {m_deployment.urlOf(m_tenant), m_deployment.authorityPem}; }

    QString m_tenant;
    Deployment m_deployment;
    Connectors m_connectors;
    Engine m_engine;
};

} // namespace keyturn::server
