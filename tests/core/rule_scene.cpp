#include "core/rule_scene.h"

#include "core/policy/policy_file.h"
#include "core/rules/delegating.h"
#include "core/rules/signatures.h"

namespace keyturn::test {

RuleScene::RuleScene(const TomlKeys& tool) {
    setPolicy(tool);
    accounts["agent"] = {.name = "agent", .kind = AccountKind::Agent, .tools = {"*"}};
    accounts["executor"] = {.name = "executor", .kind = AccountKind::Executor, .tools = {"*"}};
    addPerson("ana", "ops");
    addPerson("ben", "ops");
    addPerson("lea", "lead");
}

void RuleScene::setPolicy(const TomlKeys& tool, const QByteArray& more) {
    const auto policy = parsePolicy("format = 1\n"
                                    "defaults = {decide_within = '1d', execute_within = '1h', recall_window = '0s'}\n"
                                    "roles.ops.approve_up_to = {USD = '1000.00'}\n"
                                    "roles.lead.approve_up_to = {USD = '9000.00'}\n" +
                                    toolTable("act", tool) + more);
    if (!policy) {
        qFatal("%s", qPrintable(policy.error().first().toString("The policy", "error")));
    }
    m_policies = {std::make_shared<const Policy>(*policy), {}};
}

void RuleScene::addPerson(const QString& name, const QString& role) {
    accounts[name] = {.name = name, .roles = {role}, .method = SignInMethod::PasswordAndCode};
    m_keys[name] = std::make_shared<SigningKey>(SigningKey::generate());
}

QString RuleScene::apply(const Command& command) {
    verdict = decide(m_request, command, context());
    if (verdict.request) {
        m_firstVersion = m_request ? m_firstVersion : verdict.request->current;
        m_request = verdict.request;
    }
    if (verdict.refusal) {
        return nameOf(verdict.refusal->code);
    }
    const auto& cause = request().status.cause;
    return nameOf(request().state()) + (cause ? ' ' + nameOf(*cause) : QString());
}

QString RuleScene::file(const QJsonObject& params, const Preview& preview) {
    const auto read = readProposal(proposal("act@v1", params, now), m_policies);
    if (!read) {
        qFatal("%s", qPrintable(read.error().detail));
    }
    return apply(command::File{"agent", *read, std::nullopt, preview});
}

QString RuleScene::sign(const QString& reviewer, const QString& decision, const QJsonObject& changes) {
    QJsonObject statement{{"jti", "statement-" + QString::number(++m_statementCount)},
                          {"iat", epochSeconds(now)},
                          {"request_id", request().id},
                          {"version", request().current.number()},
                          {"digest", request().current.digest()},
                          {"decision", decision},
                          {"challenge", reviewer},
                          {"note", "Checked."}};
    for (const QString& name : changes.keys()) {
        statement[name] = changes[name];
    }
    return apply(decisionBy(reviewer, m_keys[reviewer]->sign(statement), *this));
}

QString RuleScene::claim(const QJsonObject& params) {
    return apply(
        command::Claim{"executor", {"act", params}, std::nullopt, command::FreshPreview::of(request(), 0, {})});
}

QString RuleScene::start(const Preview& preview) {
    return apply(command::Start{command::FreshPreview::of(request(), 0, preview)});
}

std::optional<Account> RuleScene::account(const QString& name) const {
    return accounts.contains(name) ? std::optional(withDelegatedRoles(accounts[name], {m_policies, *this, now}))
                                   : std::nullopt;
}

QList<Account> RuleScene::people() const {
    QList<Account> found = accounts.values();
    found.removeIf([](const Account& other) { return other.kind != AccountKind::Person; });
    return found;
}

std::optional<DeviceKey> RuleScene::deviceKey(const QString& keyId) const {
    for (const auto& [owner, key] : m_keys.asKeyValueRange()) {
        if (key->publicKey().id() == keyId) {
            return DeviceKey{owner, key->publicKey()};
        }
    }
    return std::nullopt;
}

// Each person's name is a challenge of theirs for the present version.
std::optional<Challenge> RuleScene::challenge(const QString& token) const {
    return accounts.contains(token) ? std::optional(Challenge{token, {request().current.digest()}, now + 1min})
                                    : std::nullopt;
}

} // namespace keyturn::test
