#include "server/operations/console.h"

#include "core/policy/policy_file.h"
#include "server/audit/log.h"
#include "server/identity/private_file.h"
#include "server/operations/first_run.h"
#include "server/operations/policy_files.h"
#include "server/store/accounts.h"
#include "server/store/head_watch.h"
#include "server/store/migrations.h"

#include <QRegularExpression>
#include <QTextStream>

namespace keyturn::server {
namespace {

void print(const QString& text) {
    QTextStream(stdout) << text << (text.isEmpty() || text.endsWith('\n') ? "" : "\n");
}

Deployment openedDeployment(const DataFolder& folder) {
    Deployment deployment = Configuration::in(folder).deployment;
    openStore(folder, deployment);
    return deployment;
}

QString lineOf(const Account& account, Instant now) {
    const QString status = account.isActive(now) ? nameOf(account.method) : (account.revoked ? "revoked" : "expired");
    QStringList columns{account.name.leftJustified(20), nameOf(account.kind).leftJustified(8), status.leftJustified(13),
                        (account.roles + account.tools).join(',')};
    if (account.expiresAt) {
        columns << "until " + formatInstant(*account.expiresAt).left(10);
    }
    return columns.join("  ");
}

} // namespace

void openStore(const DataFolder& folder, const Deployment& deployment) {
    if (isPostgresUrl(deployment.database) == QFile::exists(folder.sqlite())) {
        throw Failure(folder.configuration() + ": database: " +
                      (isPostgresUrl(deployment.database)
                           ? "The data is still in keyturn.sqlite. Run keyturn-server database move."
                           : "There is no keyturn.sqlite. Name the database, or restore a backup."));
    }
    if (!QFile::exists(folder.keys())) {
        throw Failure(folder.keys() +
                      " is missing. Copy it from a backup or another node: new keys would alarm every desktop.");
    }
    Database database(deployment.database);
    migrate(database);
}

Console::Console(const DataFolder& folder, QString tenant, Tenant which)
    : m_tenant(std::move(tenant)), m_deployment(openedDeployment(folder)), m_keys(ServerKeys::in(folder.keys())),
      m_writer(m_deployment.database, systemTime, [](const QStringList&) {}),
      m_review(m_writer, m_deployment.connectors, m_keys.grant, systemTime) {
    Database database(m_deployment.database);
    if (allTenants(database).contains(m_tenant) != (which == Tenant::Existing)) {
        throw Failure(which == Tenant::New ? "The tenant " + m_tenant + " exists."
                                           : "There is no tenant " + m_tenant + '.');
    }
    if (which == Tenant::Existing) {
        return;
    }
    if (!QRegularExpression(R"(\A[a-z0-9][a-z0-9-]{0,62}\z)").match(m_tenant).hasMatch()) {
        throw Failure("A tenant's name has lower-case letters, digits and - only.");
    }
    const QByteArray source = starterPolicyForOwnExecutor();
    m_writer.run(m_tenant, [&](Write& job) {
        audit::noteKeys(job, m_keys);
        controls::activatePolicy(job, *parsePolicy(source), source, consoleActor);
    });
}

void Console::listTenants() {
    Database database(m_deployment.database);
    for (const QString& tenant : allTenants(database)) {
        print(tenant.leftJustified(20) + "  " + m_deployment.urlOf(tenant).toString());
    }
}

void Console::listAccounts(bool people) {
    Database database(m_deployment.database);
    for (const Account& account : store::allAccounts({database, m_tenant})) {
        if ((account.kind == AccountKind::Person) == people) {
            print(lineOf(account, systemTime()));
        }
    }
}

void Console::addAccount(const ToolCall& call) {
    const QString name = call.params["name"].toString();
    print(write([&](Write& job) -> Result<QString> {
        const auto refusal = store::account(job.scope, name)
                                 ? Problem{Code::Invalid, "The account " + name + " exists."}
                                 : makeChange(job, m_review, call, consoleActor);
        return refusal ? *refusal : issueCredential(job, name, consoleActor, m_deployment, m_keys);
    }));
}

void Console::changeAccount(ToolCall call) {
    const QString name = call.params["name"].toString();
    print(write([&](Write& job) -> Result<QString> {
        const auto before = store::account(job.scope, name);
        if (!before) {
            return Problem{Code::NotFound, "There is no such account."};
        }
        const QJsonObject kept = wire::object(*before);
        for (const QString& member :
             ownTools().toolByName(call.tool)->schema.source()["properties"].toObject().keys()) {
            if (!call.params.contains(member) && !kept[member].isNull()) {
                call.params[member] = kept[member];
            }
        }
        const auto refusal = makeChange(job, m_review, call, consoleActor);
        return refusal ? Result<QString>(*refusal) : lineOf(store::account(job.scope, name).value(), job.now);
    }));
}

void Console::renewCredential(const QString& name) {
    print(write([&](Write& job) -> Result<QString> {
        const auto account = store::account(job.scope, name);
        const auto refusal =
            account && account->method == SignInMethod::None
                ? std::nullopt
                : makeChange(job, m_review, {ownTool::resetCredentials, {{"name", name}}}, consoleActor);
        return refusal ? *refusal : issueCredential(job, name, consoleActor, m_deployment, m_keys);
    }));
}

void Console::moveToSingleSignOn(const QString& name) {
    print(write([&](Write& job) -> Result<QString> {
        auto account = store::account(job.scope, name);
        if (!account || !account->email || !m_deployment.providers.contains(m_tenant)) {
            return Problem{Code::Invalid,
                           "This takes a person with an e-mail address, and a tenant with an sso table."};
        }
        account->method = SignInMethod::SingleSignOn;
        account->ssoSubject.reset();
        controls::resetCredentials(job, *account, consoleActor);
        return name + " now signs in at the provider, as " + *account->email + '.';
    }));
}

void Console::revoke(const QString& name) {
    print(write([&](Write& job) {
        return controls::revokeAccount(job, name, consoleActor) ? Result<QString>(name + " is revoked.")
                                                                : Problem{Code::NotFound, "There is no such account."};
    }));
}

void Console::showPolicy() {
    Database database(m_deployment.database);
    print(QString::fromUtf8(policySource({database, m_tenant}).value()));
}

void Console::activatePolicy(const QString& path) {
    const QByteArray source = policySourceIn(path);
    if (const auto policy = parsePolicy(source); !policy) {
        throw Failure(describe(policy.error(), path, "error"));
    }
    print(write([&](Write& job) -> Result<QString> {
        const QJsonObject params{{"replaces", m_review.policies(job.scope).current->sha256},
                                 {"source", QString::fromUtf8(source)}};
        const auto refusal = makeChange(job, m_review, {ownTool::setPolicy, params}, consoleActor);
        return refusal ? Result<QString>(*refusal) : path + " is in force.";
    }));
}

QString Console::write(const std::function<Result<QString>(Write&)>& job) {
    return m_writer.run(m_tenant, [&](Write& locked) {
        const auto result = job(locked);
        return result ? *result : throw Failure(result.error().detail);
    });
}

} // namespace keyturn::server
