#include "server/engine/controls.h"

#include "core/json/strict.h"
#include "core/rules/confirming.h"
#include "core/rules/delegating.h"
#include "core/rules/freezing.h"
#include "server/engine/credentials.h"
#include "server/store/entries.h"

#include <QRegularExpression>

namespace keyturn::server::controls {
namespace {

qint64 record(Write& write, EventKind kind, const Author& author, const QString& subject,
              const std::optional<QStringList>& roles = std::nullopt) {
    return write.append(
        {.kind = kind, .actor = author.actor, .requestId = author.requestId, .subject = subject, .roles = roles});
}

void recordDelegation(Write& write, EventKind kind, const QString& actor, const Delegation& delegation) {
    const QString subject =
        QString("%1 for %2 from %3 until %4")
            .arg(delegation.to, delegation.from, formatInstant(delegation.startsAt), formatInstant(delegation.until));
    record(write, kind, actor, subject, rolesUnder(delegation, write.people(), write.policy(), delegation.startsAt));
}

QString subjectOf(const Freeze& freeze) {
    return (nameOf(freeze.scope) + ' ' + freeze.name).trimmed();
}

void revalidateAfterChangeOf(Write& write, const Account& account) {
    write.revalidateIf([&](const store::RequestRow& row) {
        return account.kind == AccountKind::Person ? !row.decisionsHash.isEmpty() || isOwnTool(row.tool)
                                                   : row.agent == account.name;
    });
}

/// By the tool's name, of all its versions.
QHash<QString, QString> rulesDigestsOf(const Policy& policy) {
    QHash<QString, QString> digests;
    for (const Tool& tool : policy.tools) {
        digests[tool.name] += tool.rulesDigest;
    }
    return digests;
}

} // namespace

void activatePolicy(Write& write, const Policy& policy, const QByteArray& source, const Author& author) {
    const auto before = write.state().policies.current;
    if (before->sha256 == policy.sha256) {
        return;
    }
    write.replacePolicy(policy, source, record(write, EventKind::PolicyActivated, author, policy.sha256));
    const QHash<QString, QString> was = rulesDigestsOf(*before);
    const QHash<QString, QString> is = rulesDigestsOf(policy);
    write.revalidateIf([&](const store::RequestRow& row) {
        return before->sharedRulesDigest != policy.sharedRulesDigest || was.value(row.tool) != is.value(row.tool);
    });
}

void noteKeys(Write& write) {
    const QList<QJsonObject>& keys = write.keys().published.keys;
    const QString ids = keys[0]["kid"].toString() + ' ' + keys[1]["kid"].toString();
    const auto last = store::lastOfKind(write.scope(), EventKind::KeyActivated, write.state().head.entry);
    if (!last || parseOwnJson(last->body)["subject"] != ids) {
        record(write, EventKind::KeyActivated, systemActor, ids);
    }
}

void saveAccount(Write& write, const Account& account, const Author& author) {
    const bool isNew = !write.account(account.name);
    credentials::saveAccount(write, account);
    record(write, isNew ? EventKind::AccountAdded : EventKind::AccountChanged, author, account.name,
           account.roles + account.tools);
    if (!isNew) {
        revalidateAfterChangeOf(write, account);
    }
}

void resetCredentials(Write& write, Account account, const Author& author, Duration overlap) {
    if (account.kind == AccountKind::Person) {
        account.resetAt = write.now;
        account.vetting = author.actor == consoleActor ? std::nullopt : std::optional(Vetting{write.now});
    }
    credentials::removeAll(write, account, overlap);
    record(write, EventKind::CredentialsReset, author, account.name);
    // Someone else may have made them, with the credentials that are reset here.
    endDelegations(write, author.actor,
                   [&](const Delegation& delegation) { return isOneOf(account.name, delegation.from, delegation.to); });
    revalidateAfterChangeOf(write, account);
}

std::optional<Problem> confirm(Write& write, const QString& name, const QString& code,
                               const std::optional<Account>& administrator) {
    const auto person = write.account(name);
    const auto confirmed = person ? withConfirmation(*person, administrator, write.now)
                                  : Problem{Code::NotFound, "There is no such account."};
    if (!confirmed) {
        return confirmed.error();
    }
    const auto digitsOf = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_KC).remove(QRegularExpression("[^0-9]"));
    };
    if (digitsOf(code) != digitsOf(credentials::confirmationCodeOf(write, *person))) {
        return Problem{Code::Invalid, "This is not the code of " + name +
                                          ". If it is the one on their screen, someone else may have their account."};
    }
    credentials::saveAccount(write, *confirmed);
    record(write, EventKind::Confirmed, administrator ? administrator->name : consoleActor, name);
    return std::nullopt;
}

void removeSecurityKey(Write& write, const QString& owner, const QString& keyId, const QString& actor) {
    write.removeIf<store::SecurityKeyRow>([&](const store::SecurityKeyRow& one) { return one.key() == keyId; });
    record(write, EventKind::SecurityKeyRemoved, actor, owner + ' ' + keyId);
    revalidateAfterChangeOf(write, {.name = owner});
}

bool revokeDevice(Write& write, const QString& keyId, const QString& actor) {
    if (const auto* row = write.state().directory.find<store::SecurityKeyRow>(keyId)) {
        const Account owner = write.account(row->info.owner).value();
        const bool isLast = credentials::securityKeysOf(write, owner.name).size() == 1;
        credentials::saveAccount(write, withKeyRevoked(owner, isLast, write.now));
        removeSecurityKey(write, owner.name, keyId, actor);
        return true;
    }
    const auto device = write.deviceKey(keyId);
    if (device && !device->revoked) {
        credentials::revokeDevice(write, keyId);
        record(write, EventKind::DeviceRevoked, actor, device->owner + ' ' + keyId);
        revalidateAfterChangeOf(write, {.name = device->owner, .kind = AccountKind::Person});
    }
    return device.has_value();
}

bool revokeAccount(Write& write, const QString& name, const QString& actor) {
    auto account = write.account(name);
    if (account && !account->revoked) {
        account->revoked = true;
        credentials::saveAccount(write, *account);
        record(write, EventKind::AccountRevoked, actor, name);
        revalidateAfterChangeOf(write, *account);
    }
    return account.has_value();
}

void delegate(Write& write, const Delegation& delegation) {
    write.removeIf<store::DelegationRow>(
        [&](const store::DelegationRow& row) { return row.delegation.until < write.now; });
    write.put(store::DelegationRow{delegation});
    recordDelegation(write, EventKind::Delegated, delegation.from, delegation);
}

void endDelegations(Write& write, const QString& actor, const std::function<bool(const Delegation&)>& isEnded) {
    for (const Delegation& delegation : write.delegations()) {
        if (isEnded(delegation)) {
            write.removeIf<store::DelegationRow>(
                [&](const store::DelegationRow& row) { return row.key() == delegation.id; });
            recordDelegation(write, EventKind::DelegationEnded, actor, delegation);
            revalidateAfterChangeOf(write, {.name = delegation.to});
        }
    }
}

// It touches no request: each looks for freezes when it is about to start.
void freeze(Write& write, Freeze freeze) {
    freeze.at = write.now;
    if (const store::FreezeRow row{freeze}; write.state().directory.find<store::FreezeRow>(row.key()) == nullptr) {
        write.put(row);
        record(write, EventKind::Frozen, freeze.by, subjectOf(freeze));
    }
}

std::optional<Problem> thaw(Write& write, const Freeze& freeze) {
    QList<Status> unknown;
    for (const store::RowPtr& row : write.live().all()) {
        if (const auto stored = row->state == State::Unknown ? write.request(row->id) : std::nullopt) {
            unknown << stored->request.status;
        }
    }
    if (auto refusal = thawRefusal(freeze, write.freezes(), unknown)) {
        return refusal;
    }
    const QString key = store::FreezeRow{freeze}.key();
    if (write.state().directory.find<store::FreezeRow>(key) != nullptr) {
        write.removeIf<store::FreezeRow>([&](const store::FreezeRow& row) { return row.key() == key; });
        record(write, EventKind::Thawed, freeze.by, subjectOf(freeze));
        write.revalidateIf([&](const store::RequestRow& row) {
            return row.state == State::Approved && freeze.covers(row.tool, row.agent);
        });
    }
    return std::nullopt;
}

} // namespace keyturn::server::controls
