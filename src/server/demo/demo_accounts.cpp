#include "server/demo/demo_accounts.h"

#include "core/crypto/digest.h"
#include "server/demo/history.h"
#include "server/identity/authenticator.h"
#include "server/identity/passwords.h"
#include "server/identity/private_file.h"
#include "server/review/controls.h"
#include "server/store/accounts.h"
#include "server/store/columns.h"

namespace keyturn::server {
namespace {

QList<Account> demoPeople() {
    const auto person = [](const QString& name, const QStringList& roles) {
        return Account{.name = name, .email = name + "@example.com", .roles = roles, .method = SignInMethod::Password};
    };
    return {person("analyst", {"finance"}),
            person("analyst2", {"finance"}),
            person("controller", {"finance", "finance_lead"}),
            person("ops", {"ops"}),
            person("ops2", {"ops"}),
            person("auditor", {"auditor"}),
            person("admin", {"admin"}),
            person("admin2", {"admin"})};
}

} // namespace

DemoSecrets demoSecretsIn(const QDir& folder) {
    return fromColumn<DemoSecrets>(readOrCreatePrivateFile(folder.filePath("secrets.json"), [] {
        DemoSecrets secrets{{.agentToken = newToken(), .executorToken = newToken(), .connectorToken = newToken()},
                            newToken()};
        for (const Account& person : demoPeople()) {
            secrets.access.passwords[person.name] = "demo-" + randomHex(3);
        }
        return toColumn(secrets);
    }));
}

void addDemoAccounts(Writer& writer, const QString& tenant, const DemoSecrets& secrets, Instant at) {
    if (writer.run(tenant, [](Write& write) { return !store::people(write.scope).isEmpty(); })) {
        return;
    }
    QMap<QString, QString> hashes;
    for (const QString& name : secrets.access.passwords.keys()) {
        hashes[name] = hashPassword(secrets.access.passwords[name]);
    }
    writer.run(tenant, [&](Write& write) {
        write.now = at;
        for (const Account& person : demoPeople()) {
            controls::saveAccount(write, person, systemActor);
            store::saveLogin(write.scope, person.name, {hashes[person.name], {}});
        }
        const auto addProgram = [&](const QString& name, AccountKind kind, const QString& token) {
            controls::saveAccount(write, {.name = name, .kind = kind, .tools = {"*"}, .method = SignInMethod::Token},
                                  systemActor);
            store::addToken(write.scope, token, name, std::nullopt, std::nullopt);
        };
        addProgram("agent", AccountKind::Agent, secrets.access.agentToken);
        addProgram(scriptedAgent, AccountKind::Agent, secrets.scriptToken);
        addProgram(historyAgent, AccountKind::Agent, newToken());
        addProgram("executor", AccountKind::Executor, secrets.access.executorToken);
    });
}

} // namespace keyturn::server
