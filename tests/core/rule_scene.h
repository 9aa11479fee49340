#pragma once

#include "core/crypto/digest.h"
#include "core/json/wire_text.h"
#include "core/rules/life_cycle.h"
#include "core/rules/no_history.h"
#include "core/rules/presenting.h"
#include "support/fixtures.h"

namespace keyturn::test {

inline QJsonObject paying(const QString& amount) {
    return {{"id", "a"}, {"amount", amount}, {"currency", "USD"}};
}

/// One request, and a tenant in memory for `decide` to ask. Its tool is "act". Ana and Ben review it, and Lea is a
/// lead.
class RuleScene : public NoHistory {
public:
    explicit RuleScene(const TomlKeys& tool = {});

    void setPolicy(const TomlKeys& tool, const QByteArray& more = {});
    void addPerson(const QString& name, const QString& role);

    /// These give the request's state afterwards, followed by its cause, or else the code of the refusal.
    QString apply(const Command& command);
    QString file(const QJsonObject& params = paying("10.00"), const Preview& preview = {});
    /// For the present version, unless `changes` to the statement say otherwise.
    QString sign(const QString& reviewer, const QString& decision, const QJsonObject& changes = {});
    QString claim(const QJsonObject& params = paying("10.00"));
    QString start(const Preview& preview);

    RequestView viewOf(const QString& name) const { return present(request(), account(name).value(), context()); }
    const Request& request() const { return m_request.value(); }
    RuleContext context() const { return {m_policies, *this, now}; }

    std::optional<Account> account(const QString& name) const override;
    QList<Account> people() const override;
    QList<Delegation> delegations() const override { return standIns; }
    std::optional<DeviceKey> deviceKey(const QString& keyId) const override;
    std::optional<Challenge> challenge(const QString& token) const override;
    QList<Freeze> freezes() const override { return frozen; }
    std::optional<ConnectorTraits> connector(const QString&) const override { return traits; }
    Version firstVersion(const QString&) const override { return m_firstVersion; }
    QString signGrant(const Grant& grant) const override {
        return "header." + base64Url(wire::text(grant)) + '.' + randomHex(8);
    }

    Instant now = systemTime();
    QMap<QString, Account> accounts;
    QList<Freeze> frozen;
    QList<Delegation> standIns;
    ConnectorTraits traits;
    /// Of the last command.
    Verdict verdict;

private:
    Policies m_policies;
    QHash<QString, std::shared_ptr<SigningKey>> m_keys;
    std::optional<Request> m_request;
    Version m_firstVersion;
    int m_statementCount = 0;
};

} // namespace keyturn::test
