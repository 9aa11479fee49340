#include "server/engine/tenant_state.h"

#include "core/crypto/digest.h"
#include "core/json/wire_text.h"
#include "core/policy/policy_file.h"
#include "core/rules/freezing.h"

#include <QSet>

namespace keyturn::server {
namespace {

std::shared_ptr<const Policy> parsedPolicy(const Scope& scope, const store::PolicyRow& row,
                                           const QList<std::shared_ptr<const Policy>>& known) {
    for (const auto& policy : known) {
        if (policy && policy->sha256 == row.sha256) {
            return policy;
        }
    }
    const auto source = row.retiredEntry ? store::sourceOf(scope, row) : row.source;
    auto policy = source ? parsePolicy(*source, PolicyOrigin::Stored) : Policy();
    if (!policy) {
        throw StoreError(policy.error().first().toString("A stored policy", "error"));
    }
    return std::make_shared<const Policy>(*std::move(policy));
}

/// Of an earlier policy, only those tools are kept that a live request may have been filed with, and that no later
/// policy has with the same schema.
QList<std::shared_ptr<const Policy>> earlierPolicies(const Scope& scope, const TenantState& state,
                                                     const LiveRequests& live, const Policies& known) {
    QHash<QString, qint64> firstFiling;
    for (const store::RowPtr& row : live.all()) {
        firstFiling[row->tool] = std::min(firstFiling.value(row->tool, row->filedEntry), row->filedEntry);
    }
    const auto wasFiledBefore = [&](const QString& tool, qint64 entry) {
        return firstFiling.value(tool, entry) < entry;
    };
    QSet<QString> kept;
    for (const Tool& tool : state.policies.current->tools) {
        kept << tool.ref() + tool.schemaSha256;
    }
    QList<std::shared_ptr<const Policy>> earlier;
    const QList<store::PolicyRow> rows = state.directory.all<store::PolicyRow>();
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
        const qint64 retired = row->retiredEntry.value_or(0);
        if (std::ranges::none_of(firstFiling, [retired](qint64 filed) { return filed < retired; })) {
            continue;
        }
        const auto whole = parsedPolicy(scope, *row, QList{state.policies.current, known.current} + known.earlier);
        Policy needed{.sha256 = row->sha256};
        for (const Tool& tool : whole->tools) {
            if (wasFiledBefore(tool.name, retired) && !kept.contains(tool.ref() + tool.schemaSha256)) {
                kept << tool.ref() + tool.schemaSha256;
                needed.tools << tool;
            }
        }
        earlier << std::make_shared<const Policy>(std::move(needed));
    }
    return earlier;
}

} // namespace

const QLoggingCategory& alarmLog() {
    static const QLoggingCategory category("keyturn.alarm");
    return category;
}

QString alarmMessage(const QString& tenant, const Freeze& alarm, const QString& detail) {
    return QString("Tenant %1: %2 Give it --tenant %1. %3").arg(tenant, describeAlarm(alarm), detail).trimmed();
}

void TenantState::raiseAlarm(const QString& tenant, const IntegrityFault& fault, Instant now) {
    head.alarm = Freeze{.scope = FreezeScope::Everything, .by = systemActor, .at = now, .alarm = fault.cause};
    qCCritical(alarmLog, "%s", qUtf8Printable(alarmMessage(tenant, *head.alarm, fault.detail)));
}

void TenantState::derive(const Scope& scope, const LiveRequests& live, const Policies& known) {
    people.clear();
    for (const store::AccountRow& row : directory.all<store::AccountRow>()) {
        if (row.account.kind == AccountKind::Person) {
            people << row.account;
        }
    }
    delegations.clear();
    std::ranges::transform(directory.all<store::DelegationRow>(), std::back_inserter(delegations),
                           &store::DelegationRow::delegation);
    freezes = head.alarm ? QList{*head.alarm} : QList<Freeze>();
    for (const store::FreezeRow& row : directory.all<store::FreezeRow>()) {
        freezes << row.freeze;
    }
    const auto before = std::exchange(policyRow, std::nullopt);
    for (const store::PolicyRow& row : directory.all<store::PolicyRow>()) {
        policyRow = row.retiredEntry ? policyRow : row;
    }
    if (!policyRow) {
        policies = {std::make_shared<const Policy>(Policy{.sha256 = sha256Hex({})}), {}, &ownTools()};
    } else if (!before || before->activatedEntry != policyRow->activatedEntry) {
        const Policies replaced =
            std::exchange(policies, {parsedPolicy(scope, *policyRow, {known.current}), {}, &ownTools()});
        policies.earlier = earlierPolicies(scope, *this, live, replaced.current ? replaced : known);
    }
    epoch = sha256Hex(policies.current->sha256.toLatin1() + wire::text(people));
}

} // namespace keyturn::server
