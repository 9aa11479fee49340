#include "server/operations/console.h"

#include "core/policy/policy_file.h"
#include "server/base/private_file.h"
#include "server/engine/credentials.h"
#include "server/engine/recovery.h"
#include "server/engine/search_index.h"
#include "server/operations/first_run.h"
#include "server/operations/policy_files.h"
#include "server/operations/sso_check.h"
#include "server/store/summaries.h"

#include <QRegularExpression>
#include <QTextStream>

namespace keyturn::server {
namespace {

void print(const QString& text) {
    QTextStream(stdout) << text << (text.isEmpty() || text.endsWith('\n') ? "" : "\n");
}

Deployment openedDeployment(const DataFolder& folder) {
    Deployment deployment = Configuration::in(folder).deployment;
    checkStoreFiles(folder, deployment);
    return deployment;
}

QString lineOf(const Account& account, Instant now) {
    const QString status = account.isActive(now) ? nameOf(account.method) : (account.revoked ? "revoked" : "expired");
    QStringList columns{account.name.leftJustified(20), nameOf(account.kind).leftJustified(8), status.leftJustified(13),
                        (account.roles + account.tools).join(',')};
    if (!account.isConfirmed() || account.ssoClaimant) {
        columns << "not confirmed";
    } else if (account.canBeConfirmed()) {
        columns << "only " + account.personBehind() + " vouches for it";
    }
    if (account.expiresAt) {
        columns << "until " + formatInstant(*account.expiresAt).left(10);
    }
    return columns.join("  ");
}

} // namespace

void checkStoreFiles(const DataFolder& folder, const Deployment& deployment) {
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
}

Console::Console(const DataFolder& folder, QString tenant, Tenant which)
    : m_tenant(std::move(tenant)), m_deployment(openedDeployment(folder)),
      m_engine({m_deployment.database, folder.lastCommits(), "console"}, ServerKeys::in(folder.keys()), m_connectors) {
    m_connectors.set(m_deployment.connectors);
    if (m_engine.storedTenants().contains(m_tenant) != (which == Tenant::Existing)) {
        throw Failure(which == Tenant::New ? "The tenant " + m_tenant + " exists."
                                           : "There is no tenant " + m_tenant + '.');
    }
    if (which == Tenant::Existing) {
        m_engine.refresh(m_tenant);
        return;
    }
    if (!QRegularExpression(R"(\A[a-z0-9][a-z0-9-]{0,62}\z)").match(m_tenant).hasMatch()) {
        throw Failure("A tenant's name has lower-case letters, digits and - only.");
    }
    const QByteArray source = starterPolicyForOwnExecutor();
    m_engine.run(m_tenant, [&](Write& job) {
        controls::noteKeys(job);
        controls::activatePolicy(job, *parsePolicy(source), source, consoleActor);
    });
}

void Console::listTenants() {
    for (const QString& tenant : m_engine.storedTenants()) {
        print(tenant.leftJustified(20) + "  " + m_deployment.urlOf(tenant).toString());
    }
}

void Console::listAccounts(bool people) {
    for (const Account& account : credentials::allAccounts(m_engine.read(m_tenant))) {
        if ((account.kind == AccountKind::Person) == people) {
            print(lineOf(account, systemTime()));
        }
    }
}

void Console::addAccount(const ToolCall& call) {
    const QString name = call.params["name"].toString();
    print(write([&](Write& job) -> Result<QString> {
        const auto refusal = job.account(name) ? Problem{Code::Invalid, "The account " + name + " exists."}
                                               : makeChange(job, call, consoleActor);
        return refusal ? *refusal : issueCredential(job, name, consoleActor, invitationAddress());
    }));
}

void Console::changeAccount(ToolCall call) {
    const QString name = call.params["name"].toString();
    print(write([&](Write& job) -> Result<QString> {
        const auto before = job.account(name);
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
        const auto refusal = makeChange(job, call, consoleActor);
        return refusal ? Result<QString>(*refusal) : lineOf(job.account(name).value(), job.now);
    }));
}

void Console::renewCredential(const QString& name, const QString& overlap) {
    QJsonObject params{{"name", name}};
    if (!overlap.isEmpty()) {
        params["overlap"] = overlap;
    }
    print(write([&](Write& job) -> Result<QString> {
        const auto account = job.account(name);
        const auto refusal = account && account->method == SignInMethod::None
                                 ? std::nullopt
                                 : makeChange(job, {ownTool::resetCredentials, params}, consoleActor);
        if (!refusal && account.value().usesProvider()) {
            return name + " has no keys, authenticator or devices any more, and signs in at the provider.";
        }
        return refusal ? *refusal : issueCredential(job, name, consoleActor, invitationAddress());
    }));
}

void Console::confirm(const QString& name, const QString& code) {
    print(write([&](Write& job) {
        const auto refusal = controls::confirm(job, name, code, std::nullopt);
        return refusal ? *refusal : Result<QString>(name + " is confirmed.");
    }));
}

bool Console::checkSingleSignOn() {
    if (!m_deployment.providers.contains(m_tenant)) {
        throw Failure("The configuration has no table tenants." + m_tenant + ".sso.");
    }
    return server::checkSingleSignOn(m_deployment.providers[m_tenant], m_engine.read(m_tenant));
}

void Console::moveToSingleSignOn(const QString& name) {
    print(write([&](Write& job) -> Result<QString> {
        auto account = job.account(name);
        if (!account || !account->email || !m_deployment.providers.contains(m_tenant)) {
            return Problem{Code::Invalid,
                           "This needs a person with an e-mail address, and a tenant with an sso table."};
        }
        account->method = SignInMethod::SingleSignOn;
        account->ssoSubject.reset();
        account->ssoClaimant.reset();
        account->provider = m_deployment.providers[m_tenant].rules.traits();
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
    print(QString::fromUtf8(m_engine.read(m_tenant).state().policyRow.value_or(store::PolicyRow()).source));
}

void Console::activatePolicy(const QString& path) {
    const QByteArray source = policySourceIn(path);
    const auto policy = parsePolicy(source);
    if (const LineFindings errors = policy ? failuresOfOwnCases(*policy, source, systemTime()) : policy.error();
        !errors.isEmpty()) {
        throw Failure(describe(errors, path, "error"));
    }
    print(write([&](Write& job) -> Result<QString> {
        const QJsonObject params{{"replaces", job.policy().sha256}, {"source", QString::fromUtf8(source)}};
        const auto refusal = makeChange(job, {ownTool::setPolicy, params}, consoleActor);
        return refusal ? Result<QString>(*refusal) : path + " is in force.";
    }));
}

void Console::recover() {
    print(write([&](Write& job) -> Result<QString> {
        if (!job.state().policyRow) {
            return Problem{Code::WrongState,
                           "The stored policy was changed or removed. Put your own copy in force with "
                           "keyturn-server policy activate FILE, and then run this again."};
        }
        RecoveryReport report = repairRows(job);
        if (!job.state().head.alarm) {
            return report.isEmpty() ? "The tenant " + m_tenant + " has no alarm, and no row is damaged."
                                    : report.join('\n');
        }
        distrustThePast(job);
        report << "The alarm has ended, and everything is still frozen. Everyone must sign in again."
               << "The database may lack the latest changes. Repeat revocations and changes of roles and policy."
               << "Tell reviewers that what they rejected or recalled lately may be back."
               << "Then an administrator lifts the freeze. Reviewers must approve open requests again.";
        return report.join('\n');
    }));
}

void Console::rebuildSearchRows() {
    m_engine.run(m_tenant, [](Write& job) {
        store::removeSummaries(job.scope());
        job.setIndexedEntry(0);
    });
    while (m_engine.run(m_tenant, indexSome)) {
    }
    print("The rows for search and insights are made again.");
}

QString Console::write(const std::function<Result<QString>(Write&)>& job) {
    return m_engine.run(m_tenant, [&](Write& locked) {
        const auto result = job(locked);
        return result ? *result : throw Failure(result.error().detail);
    });
}

} // namespace keyturn::server
