#pragma once

#include "server/engine/last_commits.h"
#include "server/engine/tenant_state.h"

namespace keyturn::server {

/// All that a node keeps of a tenant.
struct WorkingState {
    TenantState state;
    LiveRequests live;

    store::Vouched vouched() const { return {state.logRoot, state.directory.sum(), live.sum()}; }
};

inline LastCommit lastCommitOf(const TenantState& state) {
    return {state.head.revision, state.head.entry, state.logRoot, state.head.restoredAt};
}

/// A tenant as the database has it, without the rows that are forged. Nothing is derived yet.
struct Inspection : WorkingState {
    QList<store::ForgedRow> forgedRows;
    std::optional<IntegrityFault> fault;
    /// The head has the right MAC for the rows that are not forged.
    bool isVouchedFor = false;
    /// No MAC at all is right, which is how another server's keys look.
    bool isForeign = false;
};

/// Reads and checks all live rows, inside a transaction. `known` must have been read before that began.
Inspection inspect(const Scope& scope, const QList<LastCommit>& known);

/// Why the log cannot have grown from this commit, unless a restore explains that.
std::optional<IntegrityFault> rollbackFault(const Scope& scope, const TenantState& state, const LastCommit& known);

/// Takes over what other writers have committed, and gives the rows that they changed. None if the result is not what
/// `head` vouches for; `working` must then be loaded again.
std::optional<QList<store::RowPtr>> catchUp(const Scope& scope, WorkingState& working, const store::Head& head);

} // namespace keyturn::server
