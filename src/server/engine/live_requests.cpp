#include "server/engine/live_requests.h"

#include <atomic>
#include <mutex>

namespace keyturn::server {
namespace {

bool isIndexed(const store::RowPtr& row) {
    return row && row->isLive() && (isOpen(row->state) || row->state == State::Reported);
}

} // namespace

// Its marks begin above all those of earlier instances, so that no mark of one is believed by another.
LiveRequests::LiveRequests() {
    static std::atomic<HistoryMark> instances = 0;
    m_content.historyMark = ++instances << 32;
}

LiveRequests& LiveRequests::operator=(const LiveRequests& other) {
    if (this != &other) {
        Content copy = other.content();
        const std::lock_guard lock(m_mutex);
        std::swap(m_content, copy);
    }
    return *this;
}

void LiveRequests::update(const QList<store::RowPtr>& rows) {
    const std::lock_guard lock(m_mutex);
    for (const store::RowPtr& row : rows) {
        put(row);
    }
}

store::RowPtr LiveRequests::find(const QString& id) const {
    const std::shared_lock lock(m_mutex);
    return m_content.rows.value(id);
}

QList<store::RowPtr> LiveRequests::all() const {
    const std::shared_lock lock(m_mutex);
    return m_content.rows.values();
}

MacSum LiveRequests::sum() const {
    const std::shared_lock lock(m_mutex);
    return m_content.sum;
}

qint64 LiveRequests::openCount(const QString& agent) const {
    const std::shared_lock lock(m_mutex);
    return m_content.openByAgent.value(agent);
}

QList<store::RowPtr> LiveRequests::reservedBy(const QString& agent, const QString& tool) const {
    const std::shared_lock lock(m_mutex);
    QList<store::RowPtr> rows;
    for (const QSet<QString> ids = m_content.reserved.value({agent, tool}); const QString& id : ids) {
        rows << m_content.rows.value(id);
    }
    return rows;
}

void LiveRequests::forEachSharer(
    qint64 key, std::optional<qint64> scope,
    const std::function<bool(const store::RowPtr&, const store::SubjectList::Entry&)>& visit) const {
    const std::shared_lock lock(m_mutex);
    const QStringList ids = m_content.bySubject.value(key).ids;
    for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
        const store::RowPtr& row = *m_content.rows.constFind(*id);
        if (const auto* entry = row->subjects.find(key, scope); entry != nullptr && !visit(row, *entry)) {
            return;
        }
    }
}

LiveRequests::HistoryMark LiveRequests::historyMark() const {
    const std::shared_lock lock(m_mutex);
    return m_content.historyMark;
}

bool LiveRequests::isHistoryUnchanged(const QList<qint64>& keys, HistoryMark since) const {
    const std::shared_lock lock(m_mutex);
    return since <= m_content.historyMark && std::ranges::all_of(keys, [&](qint64 key) {
               const auto sharers = m_content.bySubject.constFind(key);
               return sharers != m_content.bySubject.cend() && sharers->historyChangedAt <= since;
           });
}

LiveRequests::Content LiveRequests::content() const {
    const std::shared_lock lock(m_mutex);
    return m_content;
}

void LiveRequests::put(const store::RowPtr& row) {
    const store::RowPtr before = m_content.rows.value(row->id);
    if (before) {
        count(*before, false);
    }
    if (row->isLive()) {
        m_content.rows.insert(row->id, row);
        count(*row, true);
    } else if (before) {
        m_content.rows.remove(row->id);
    }
    if (isIndexed(before) != isIndexed(row) || (before && before->subjects.column() != row->subjects.column())) {
        if (isIndexed(before)) {
            index(*before, false);
        }
        if (isIndexed(row)) {
            index(*row, true);
        }
    }
    if (!isOpen(row->state) || (before && !isOpen(before->state))) {
        ++m_content.historyMark;
        for (const auto& subject : row->subjects.entries()) {
            if (const auto sharers = m_content.bySubject.find(subject.key); sharers != m_content.bySubject.end()) {
                sharers->historyChangedAt = m_content.historyMark;
            }
        }
    }
}

void LiveRequests::count(const store::RequestRow& row, bool isAdded) {
    if (isAdded) {
        m_content.sum.add(row.mac);
    } else {
        m_content.sum.subtract(row.mac);
    }
    if (row.agent && isOpen(row.state)) {
        m_content.openByAgent[*row.agent] += isAdded ? 1 : -1;
    }
    if (row.agent && row.reserved && isAdded) {
        m_content.reserved[{*row.agent, row.tool}].insert(row.id);
    } else if (row.agent && row.reserved) {
        m_content.reserved[{*row.agent, row.tool}].remove(row.id);
    }
}

void LiveRequests::index(const store::RequestRow& row, bool isAdded) {
    for (const auto& subject : row.subjects.entries()) {
        Sharers& sharers = m_content.bySubject[subject.key];
        QStringList& ids = sharers.ids;
        sharers.historyChangedAt = ids.isEmpty() ? m_content.historyMark : sharers.historyChangedAt;
        const auto place = std::lower_bound(ids.cbegin(), ids.cend(), row.id);
        const bool isListed = place != ids.cend() && *place == row.id;
        if (isAdded && !isListed) {
            ids.insert(place, row.id);
        } else if (!isAdded && isListed) {
            ids.erase(place);
        }
        if (ids.isEmpty()) {
            m_content.bySubject.remove(subject.key);
        }
    }
}

} // namespace keyturn::server
