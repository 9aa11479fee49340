#include "server/demo/demo_accounts.h"

#include "core/crypto/digest.h"
#include "server/base/private_file.h"
#include "server/demo/history.h"
#include "server/demo/payment_team.h"
#include "server/engine/controls.h"
#include "server/engine/credentials.h"
#include "server/identity/passwords.h"
#include "server/store/columns.h"

namespace keyturn::server {
namespace {

QList<Account> demoPeople(DemoJob job) {
    const auto person = [](const QString& name, const QStringList& roles) {
        return Account{.name = name, .email = name + "@example.com", .roles = roles, .method = SignInMethod::Password};
    };
    const QList<Account> usual{person("analyst", {"finance"}),
                               person("analyst2", {"finance"}),
                               person("controller", {"finance", "finance_lead"}),
                               person("ops", {"ops"}),
                               person("ops2", {"ops"}),
                               person("auditor", {"auditor"}),
                               person("admin", {"admin"}),
                               person("admin2", {"admin"})};
    return job == DemoJob::Payments ? paymentTeam::people(usual) : usual;
}

} // namespace

DemoSecrets demoSecretsIn(const QDir& folder, DemoJob job) {
    const auto stored = fromColumn<DemoSecrets>(readOrCreatePrivateFile(folder.filePath("secrets.json"), [job] {
        DemoSecrets secrets{{.agentToken = credentials::newToken(),
                             .executorToken = credentials::newToken(),
                             .connectorToken = credentials::newToken()},
                            credentials::newToken()};
        for (const Account& person : demoPeople(job)) {
            secrets.access.passwords[person.name] = "demo-" + randomHex(3);
        }
        return wire::text(secrets);
    }));
    return stored ? *stored : throw Failure(folder.filePath("secrets.json") + " is damaged.");
}

void addDemoAccounts(Engine& engine, const QString& tenant, const DemoSecrets& secrets, DemoJob job, Instant at) {
    if (!engine.read(tenant).people().isEmpty()) {
        return;
    }
    QMap<QString, QString> hashes;
    for (const QString& name : secrets.access.passwords.keys()) {
        hashes[name] = hashPassword(secrets.access.passwords[name]);
    }
    engine.run(tenant, [&](Write& write) {
        write.now = at;
        for (const Account& person : demoPeople(job)) {
            controls::saveAccount(write, person, systemActor);
            credentials::saveLogin(write, person, {hashes[person.name], {}});
        }
        const auto addProgram = [&](const QString& name, AccountKind kind, const QString& token) {
            controls::saveAccount(write, {.name = name, .kind = kind, .tools = {"*"}, .method = SignInMethod::Token},
                                  systemActor);
            credentials::addToken(write, token, name);
        };
        addProgram("agent", AccountKind::Agent, secrets.access.agentToken);
        addProgram(scriptedAgent, AccountKind::Agent, secrets.scriptToken);
        addProgram(historyAgent, AccountKind::Agent, credentials::newToken());
        addProgram("executor", AccountKind::Executor, secrets.access.executorToken);
    });
}

} // namespace keyturn::server
