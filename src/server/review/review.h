#pragma once

#include "core/rules/life_cycle.h"
#include "server/review/policy_cache.h"
#include "server/review/stored_facts.h"
#include "server/store/writer.h"

namespace keyturn::server {

class Outbox;

struct Applied {
    Verdict verdict;
    /// If a viewer was named, and nothing was refused.
    std::optional<RequestView> view = {};
    /// The tenant's last entry.
    qint64 headEntry = 0;
};

/// The only way in which a request changes. Routes, executor and timers all come through `apply`.
class Review {
public:
    Review(Writer& writer, const Connectors& connectors, SigningKey grantKey, Clock clock)
        : m_writer(writer), m_connectors(connectors), m_grantKey(std::move(grantKey)), m_clock(std::move(clock)) {}

    /// Loads, decides and writes under the tenant's lock, and returns once that is durable.
    /// `requestId` is empty for `File`, and the original's for `Undo`.
    Applied apply(const QString& tenant, const QString& requestId, const Command& command,
                  const Account* viewer = nullptr);

    /// As part of a job of the writer's. Nothing may be sent on its verdict before that job is durable.
    Applied apply(Write& write, const QString& requestId, const Command& command, const Account* viewer = nullptr);
    /// What `apply` would come to. Nothing is written.
    Applied rehearse(const Scope& scope, const QString& requestId, const Command& command, const Account& viewer);

    /// Calls `reader` with the world as one snapshot shows it.
    template <class Function>
    auto read(const Scope& scope, const Function& reader) {
        const Transaction snapshot(scope.db, Transaction::Mode::Read);
        return within(scope, m_clock(), reader);
    }

    /// The same within a transaction.
    template <class Function>
    auto within(const Scope& scope, Instant now, const Function& reader) {
        const Policies policies = m_policies.inForce(scope);
        const StoredFacts facts(scope, m_connectors, m_grantKey);
        return reader(RuleContext{policies, facts, now});
    }

    Policies policies(const Scope& scope) { return m_policies.inForce(scope); }
    Instant now() const { return m_clock(); }
    /// Before anything is served. The outbox must outlive all use of this.
    void announceThrough(const Outbox& outbox) { m_outbox = &outbox; }

private:
    Writer& m_writer;
    const Connectors& m_connectors;
    SigningKey m_grantKey;
    Clock m_clock;
    PolicyCache m_policies;
    const Outbox* m_outbox = nullptr;
};

} // namespace keyturn::server
