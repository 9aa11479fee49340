#include "server/review/policy_cache.h"

#include "core/policy/policy_file.h"

namespace keyturn::server {
namespace {

Policies loadPolicies(const Scope& scope) {
    // An earlier policy matters while a request that was filed under it can still do something. The tenant is
    // an expression there, so that the two small indexes are used, and not one over all of its requests.
    const auto rows = scope.db.query(
        "SELECT source FROM policies WHERE tenant = ? AND (retired_entry IS NULL OR retired_entry > "
        "(SELECT MIN(filed_entry) FROM (SELECT tenant, filed_entry FROM requests WHERE is_open = 1 UNION ALL "
        "SELECT tenant, filed_entry FROM requests WHERE due_at IS NOT NULL) live WHERE tenant || '' = ?)) "
        "ORDER BY activated_entry DESC",
        {scope.tenant, scope.tenant});
    Policies policies{.own = &ownTools()};
    for (const Row& row : rows) {
        const auto policy = parsePolicy(row[0].toByteArray(), PolicyOrigin::Stored);
        if (!policy) {
            throw StoreError(policy.error().first().toString("A stored policy", "error"));
        }
        policies.earlier.append(std::make_shared<const Policy>(*policy));
    }
    policies.current = policies.earlier.takeFirst();
    return policies;
}

} // namespace

Policies PolicyCache::inForce(const Scope& scope) {
    const auto identity = scope.db.querySteady(
        "policies", "SELECT activated_entry, sha256 FROM policies WHERE tenant = ? AND retired_entry IS NULL",
        {scope.tenant});
    if (identity.isEmpty()) {
        throw StoreError("The tenant has no policy.");
    }
    const std::lock_guard lock(m_mutex);
    Cached& cached = m_byTenant[scope.tenant];
    if (cached.identity != identity[0]) {
        cached = {identity[0], loadPolicies(scope)};
    }
    return cached.policies;
}

std::optional<QByteArray> policySource(const Scope& scope) {
    const auto row =
        scope.db.first("SELECT source FROM policies WHERE tenant = ? AND retired_entry IS NULL", {scope.tenant});
    return row ? std::optional(row->at(0).toByteArray()) : std::nullopt;
}

} // namespace keyturn::server
