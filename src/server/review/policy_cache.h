#pragma once

#include "core/policy/policy.h"
#include "server/store/database.h"

#include <mutex>

namespace keyturn::server {

/// Parses a tenant's stored policies once. Which one is in force is read in each transaction.
class PolicyCache {
public:
    Policies inForce(const Scope& scope);

private:
    struct Cached {
        Row identity;
        Policies policies;
    };

    std::mutex m_mutex;
    std::map<QString, Cached> m_byTenant;
};

/// The text of the policy in force, if the tenant has one.
std::optional<QByteArray> policySource(const Scope& scope);

} // namespace keyturn::server
