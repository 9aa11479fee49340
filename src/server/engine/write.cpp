#include "server/engine/write.h"

#include "core/json/wire_text.h"
#include "server/store/entries.h"
#include "server/store/requests.h"

namespace keyturn::server {

Write::Write(const Scope& scope, WorkingState& working, RecentRequests& recent, EngineParts parts, WriterParts& writer)
    : TenantReader(scope.tenant, working.state, working.live, recent, parts, {}), m_database(scope.db),
      m_working(working), m_writer(writer), m_revision(working.state.head.revision + 1) {}

qint64 Write::append(Event event) {
    TenantState& state = m_working.state;
    event.at = now;
    Entry entry{.event = std::move(event), .tenant = tenant(), .number = ++state.head.entry};
    if (entry.number > 1) {
        entry.previous = QString::fromLatin1(state.lastLeaf.toHex());
    }
    const QByteArray body = wire::text(entry);
    state.lastLeaf = merkle::leafHash(body);
    m_hasChanged = true;
    store::addEntry(scope(), entry, body, state.log.add(state.lastLeaf));
    if (store::concernsEveryone(entry.event)) {
        state.lastNoticeEntry = entry.number;
    }
    return entry.number;
}

void Write::removeForged(const store::ForgedRow& row) {
    row.table->remove(scope(), row.values);
    noteDirectoryChange(false);
}

void Write::replacePolicy(const Policy& policy, const QByteArray& source, qint64 entry) {
    for (store::PolicyRow row : state().directory.all<store::PolicyRow>()) {
        if (!row.retiredEntry) {
            row.retiredEntry = entry;
            put(row);
        }
    }
    put(store::PolicyRow{entry, std::nullopt, policy.sha256, source});
    m_working.state.derive(scope(), live(), {std::make_shared<const Policy>(policy), {}});
}

void Write::keep(const store::RowPtr& row) {
    if (const auto known = lastDecoded(row->id); known && known->row->mac == row->mac) {
        keep({row, known->request, known->bytes, known->histories});
    } else {
        noteRow(row, nullptr);
    }
}

void Write::keep(RecentRequests::Decoded decoded) {
    const auto shared = std::make_shared<const RecentRequests::Decoded>(std::move(decoded));
    noteRow(shared->row, shared);
}

void Write::noteRow(const store::RowPtr& row, const RecentRequests::DecodedPtr& decoded) {
    m_hasChanged = true;
    m_working.live.update({row});
    m_rows << row;
    m_decoded[row->id] = decoded;
    forgetHistories();
}

RecentRequests::DecodedPtr Write::lastDecoded(const QString& id) const {
    return m_decoded.contains(id) ? m_decoded[id] : recent().find(id);
}

void Write::shareDecoded() const {
    for (const auto& [id, decoded] : m_decoded.asKeyValueRange()) {
        if (decoded) {
            recent().keep(decoded);
        } else {
            recent().forget(id);
        }
    }
    if (m_hasErased) {
        recent().clear();
    }
}

void Write::touch(const store::RequestRow& row) {
    auto touched = std::make_shared<store::RequestRow>(row);
    touched->lastEntry = state().head.entry;
    store::touchRequest(scope(), row.id, touched->lastEntry);
    keep(touched);
}

void Write::revalidateIf(const std::function<bool(const store::RequestRow&)>& isAffected) {
    for (const store::RowPtr& row : live().all()) {
        if (!row->started && isOpen(row->state) && row->dueAt != store::dueForRevalidation && isAffected(*row)) {
            keep(store::updateDueTime(scope(), *row, store::dueForRevalidation, m_revision));
        }
    }
}

void Write::announce(const Request* before, const Request& after) {
    if (m_writer.onRequest) {
        m_writer.onRequest(*this, before, after);
    }
}

bool Write::mayLogRepeatedRefusal(const QString& actor) {
    constexpr RateLimiter::Limit twentyThenOneAMinute{1.0 / 60, 20};
    return m_writer.repeatedRefusals.admits(tenant() + '\n' + actor, twentyThenOneAMinute, now);
}

void Write::raiseAlarm(const IntegrityFault& fault) {
    TenantState& state = m_working.state;
    if (state.head.alarm && !state.unrecordedFault) {
        return;
    }
    if (!state.unrecordedFault) {
        state.raiseAlarm(tenant(), fault, now);
    }
    const AlarmCause cause = fault.cause;
    state.unrecordedFault.reset();
    append({.kind = EventKind::AlarmRaised, .actor = systemActor, .subject = nameOf(cause)});
    noteDirectoryChange(true);
}

void Write::endAlarm() {
    m_working.state.head.alarm.reset();
    m_reported.reset();
    noteDirectoryChange(true);
}

void Write::noteRestore() {
    m_working.state.head.restoredAt = now;
    append({.kind = EventKind::Restored, .actor = consoleActor});
}

void Write::setIndexedEntry(qint64 entry) {
    m_working.state.head.indexedEntry = entry;
    m_hasChanged = true;
}

// Under the lock, memory and store must agree on every live request.
bool Write::isOutdated(const store::RequestRow& stored, const store::RowPtr& live) const {
    return live ? live->mac != stored.mac : stored.isLive();
}

void Write::noteDirectoryChange(bool affectsDerived) {
    m_hasChanged = true;
    m_working.state.head.directoryRevision = m_revision;
    if (affectsDerived) {
        m_working.state.derive(scope(), live(), Policies(state().policies));
    }
}

void Write::raiseReportedAlarm() {
    forgetHistories();
    const auto reported = std::exchange(m_reported, std::nullopt);
    if (const auto fault = state().unrecordedFault ? state().unrecordedFault : reported) {
        raiseAlarm(*fault);
    }
}

bool Write::finish() {
    raiseReportedAlarm();
    if (m_hasChanged) {
        TenantState& state = m_working.state;
        state.logRoot = state.log.root();
        state.head.revision = m_revision;
        state.head.mac = store::macOf(scope(), state.head, m_working.vouched());
        store::saveHead(scope(), state.head);
    }
    return m_hasChanged;
}

} // namespace keyturn::server
