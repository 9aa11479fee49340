#include "server/engine/loading.h"

#include "core/base/limits.h"
#include "core/text/visible.h"
#include "server/store/entries.h"
#include "server/store/requests.h"

namespace keyturn::server {
namespace {

/// Names a few of them.
QString listOfSome(const QStringList& names) {
    constexpr qsizetype mostNamed = 10;
    const qsizetype others = names.size() - mostNamed;
    return names.mid(0, mostNamed).join("; ") + (others > 0 ? QString("; and %1 more").arg(others) : QString());
}

void loadLog(const Scope& scope, TenantState& state) {
    const auto size = static_cast<quint64>(store::lastEntryNumber(scope));
    const merkle::Subtrees subtrees = store::subtrees(scope);
    state.log = merkle::Frontier(size, subtrees);
    state.logRoot = state.log.root();
    state.lastLeaf = size > 0 ? subtrees(size, 0) : merkle::Hash();
    state.lastNoticeEntry = static_cast<qint64>(size);
}

} // namespace

Inspection inspect(const Scope& scope, const QList<LastCommit>& known) {
    Inspection found;
    TenantState& state = found.state;
    state.head = store::head(scope);
    state.directory = store::Directory::load(scope, found.forgedRows);
    loadLog(scope, state);
    QStringList changed;
    std::ranges::transform(found.forgedRows, std::back_inserter(changed), &store::ForgedRow::describe);
    store::forEachLiveRow(scope, [&](const store::StoredRow& stored, bool isBindingIntact) {
        if (stored.isGenuine) {
            found.live.update({stored.row});
        }
        if (!stored.isGenuine || (!isBindingIntact && !stored.row->isLeftToPeople())) {
            changed << "requests: " + visible(stored.row->id.left(limits::identifierCharacters));
        }
    });
    found.isVouchedFor = state.head.mac == store::macOf(scope, state.head, found.vouched());
    const bool hasGenuineRows = state.directory.sum().bytes() != MacSum().bytes();
    const bool isNew =
        state.log.size() == 0 && state.head.revision == 0 && !hasGenuineRows && found.live.all().isEmpty();
    found.isForeign = !found.isVouchedFor && !hasGenuineRows && !changed.isEmpty() && known.isEmpty();
    state.head.entry = static_cast<qint64>(state.log.size());
    if (!changed.isEmpty()) {
        found.fault = {AlarmCause::Tampered, "These rows were added or changed: " + listOfSome(changed) + '.'};
    } else if (!found.isVouchedFor && !isNew) {
        found.fault = {AlarmCause::Tampered,
                       "A row or an audit entry was removed, or an earlier form of it was put back."};
    }
    for (const LastCommit& commit : known) {
        if (const auto rollback = rollbackFault(scope, state, commit)) {
            found.fault = found.fault ? IntegrityFault{found.fault->cause, found.fault->detail + ' ' + rollback->detail}
                                      : rollback;
            break;
        }
    }
    return found;
}

std::optional<IntegrityFault> rollbackFault(const Scope& scope, const TenantState& state, const LastCommit& known) {
    const auto earlier = static_cast<quint64>(known.entry);
    const quint64 size = state.log.size();
    const auto continuesTheLog = [&] {
        return merkle::provesConsistency(merkle::consistencyProof(earlier, size, store::subtrees(scope)), earlier,
                                         known.root, size, state.log.root());
    };
    if (state.head.restoredAt > known.restoredAt ||
        (state.head.revision >= known.revision && earlier <= size && (earlier == 0 || continuesTheLog()))) {
        return std::nullopt;
    }
    return IntegrityFault{AlarmCause::RolledBack,
                          QString("The audit log once had %1 entries. It now has %2, and what was committed last is "
                                  "missing.")
                              .arg(earlier)
                              .arg(size)};
}

std::optional<QList<store::RowPtr>> catchUp(const Scope& scope, WorkingState& working, const store::Head& head) {
    constexpr qint64 mostEntries = 20'000;
    TenantState& state = working.state;
    const store::Head before = std::exchange(state.head, head);
    if (head.revision <= before.revision || head.entry < before.entry || head.entry > before.entry + mostEntries) {
        return std::nullopt;
    }
    // The root is reached from the one that is known, so the log can only have grown.
    for (const merkle::Hash& leaf : store::leavesBetween(scope, before.entry, head.entry)) {
        state.log.add(leaf);
        state.lastLeaf = leaf;
    }
    state.logRoot = state.log.root();
    QList<store::RowPtr> rows;
    for (const store::StoredRow& stored : store::rowsChangedSince(scope, before.entry, before.revision)) {
        if (stored.isGenuine) {
            rows << stored.row;
        }
    }
    working.live.update(rows);
    const bool hasNewDirectory = head.directoryRevision != before.directoryRevision;
    if (QList<store::ForgedRow> forged; hasNewDirectory) {
        state.directory = store::Directory::load(scope, forged);
    }
    if (head.mac != store::macOf(scope, head, working.vouched())) {
        return std::nullopt;
    }
    if (hasNewDirectory) {
        state.derive(scope, working.live, Policies(state.policies));
    }
    if (store::hasNoticeBetween(scope, before.entry, head.entry)) {
        state.lastNoticeEntry = head.entry;
    }
    return rows;
}

} // namespace keyturn::server
