#include "core/text/spelling.h"
#include "server/engine/tenant_reader.h"
#include "server/store/requests.h"
#include "server/store/subjects.h"

namespace keyturn::server {

// The part of `TenantReader` that finds other requests by their subjects.

using store::SubjectList;

QList<std::pair<store::RowPtr, bool>> TenantReader::openSharers(const Subjects& subjects,
                                                                const QString& requestId) const {
    std::map<qint64, std::pair<store::RowPtr, bool>, std::greater<>> byFiling;
    for (const Subject& subject : subjects) {
        const SubjectList::Entry wanted = SubjectList::entryOf(subject);
        qsizetype count = 0;
        m_live.forEachSharer(wanted.key, wanted.scope, [&](const store::RowPtr& row, const SubjectList::Entry&) {
            if (isOpen(row->state) && row->id != requestId) {
                byFiling.try_emplace(row->filedEntry, row, false).first->second.second |= subject.isTarget();
                ++count;
            }
            return count < mostNeighbours;
        });
    }
    QList<std::pair<store::RowPtr, bool>> sharers;
    for (const auto& [entry, sharer] : byFiling) {
        sharers << sharer;
    }
    return sharers;
}

QList<Neighbour> TenantReader::closedNeighbours(const Subjects& subjects, const QString& requestId) const {
    if (subjects.isEmpty()) {
        return {};
    }
    History wanted{.requestId = requestId, .readAt = m_live.historyMark()};
    wanted.keys.reserve(subjects.size());
    wanted.scopes.reserve(subjects.size());
    for (const Subject& subject : subjects) {
        wanted.keys << SubjectList::hashOf(subject.key);
        wanted.scopes << SubjectList::hashOf(subject.scope);
    }
    const auto isWanted = [&](const History& other) {
        return other.keys == wanted.keys && other.scopes == wanted.scopes && other.requestId == requestId;
    };
    for (const QList<History>* trusted : {&m_assumed, &std::as_const(m_read)}) {
        if (const auto found = std::ranges::find_if(*trusted, isWanted); found != trusted->end()) {
            return found->closed;
        }
    }
    m_read.removeIf([&](const History& other) { return other.requestId != requestId; });
    const auto kept = std::ranges::find_if(std::as_const(m_remembered), isWanted);
    const bool isCurrent = kept != m_remembered.cend() && m_live.isHistoryUnchanged(kept->keys, kept->readAt);
    m_hasReadHistory = m_hasReadHistory || !isCurrent;
    wanted.closed = isCurrent ? kept->closed : store::closedNeighbours(scope(), subjects, requestId);
    return m_read.emplace_back(std::move(wanted)).closed;
}

void TenantReader::readHistories(const Version& version) const {
    closedNeighbours(version.actionKeys().subjects, version.binding().requestId);
    closedNeighbours(payeeSubjects(version.content()), version.binding().requestId);
}

QList<History> TenantReader::currentHistories(const QString& requestId) const {
    QList<History> current = m_assumed + m_read;
    for (const History& kept : std::as_const(m_remembered)) {
        if (std::ranges::count(m_read, kept.keys, &History::keys) == 0 &&
            m_live.isHistoryUnchanged(kept.keys, kept.readAt)) {
            current << kept;
        }
    }
    current.removeIf([&](const History& history) { return history.requestId != requestId; });
    return current;
}

void TenantReader::rememberHistories(const QString& requestId) const {
    if (m_hasReadHistory) {
        m_recent.keepHistories(requestId, currentHistories(requestId));
    }
    m_hasReadHistory = false;
}

// The open ones first: a request that closes in between is then found twice, and not missed.
QList<Neighbour> TenantReader::neighbours(const Subjects& subjects, const QString& requestId, Instant since) const {
    if (subjects.isEmpty()) {
        return {};
    }
    QList<Neighbour> found;
    for (const auto open = openSharers(subjects, requestId); const auto& [row, sharesTarget] : open) {
        found << store::neighbourOf(*row, sharesTarget);
    }
    for (const auto all = closedNeighbours(subjects, requestId); const Neighbour& closed : all) {
        if (closed.filedAt >= since) {
            found << closed;
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Neighbour::filedAt);
    return found;
}

QList<Neighbour> TenantReader::lastRuns(const Subjects& subjects, const QString& requestId, qsizetype count) const {
    QList<Neighbour> runs;
    for (const auto all = closedNeighbours(subjects, requestId); const Neighbour& closed : all) {
        if (hasRun(closed.state) && runs.size() < count) {
            runs << closed;
        }
    }
    return runs;
}

QList<EarlierAmount> TenantReader::amountsOn(const Subjects& subjects, const QString& requestId, Instant since) const {
    QList<EarlierAmount> amounts = store::amountsPaidOn(scope(), subjects, requestId, since);
    QHash<QString, QString> payeeKeys;
    for (const Subject& subject : subjects) {
        const SubjectList::Entry wanted = SubjectList::entryOf(subject);
        QMap<std::tuple<QString, QString, QString>, qint64> sums;
        m_live.forEachSharer(wanted.key, wanted.scope, [&](const store::RowPtr& row, const SubjectList::Entry& entry) {
            const Impact& impact = row->comparison.impact;
            if (isOpen(row->state) && row->id != requestId && entry.units >= 0) {
                if (!payeeKeys.contains(row->id)) {
                    payeeKeys[row->id] = payeeKey(impact.payee.value_or(QString()));
                }
                qint64& sum = sums[{row->tool, payeeKeys[row->id], impact.currency.value_or(QString())}];
                sum = std::min<qint64>(sum + entry.units, std::numeric_limits<qint64>::max() / 2);
            }
            return true;
        });
        for (const auto& [group, units] : sums.asKeyValueRange()) {
            const auto& [tool, payee, currency] = group;
            amounts.push_back({subject.key, tool, payee, currency, store::amountOf(units, currency)});
        }
    }
    return amounts;
}

QList<store::RowPtr> TenantReader::rivalsOf(const Request& request) const {
    QSet<const store::RequestRow*> seen;
    QList<store::RowPtr> rivals;
    for (const Subject& target : targetSubjects(request.current.content())) {
        m_live.forEachSharer(SubjectList::hashOf(target.key), std::nullopt,
                             [&](const store::RowPtr& row, const SubjectList::Entry&) {
                                 if (row->started && row->id != request.id &&
                                     row->connector == request.status.connector && !seen.contains(row.get())) {
                                     seen << row.get();
                                     rivals << row;
                                 }
                                 return true;
                             });
    }
    return rivals;
}

bool TenantReader::isTargetBusy(const Request& request, std::optional<qint64> sinceEntry) const {
    if (std::ranges::any_of(rivalsOf(request), isOpen, &store::RequestRow::state)) {
        return true;
    }
    if (!sinceEntry || *sinceEntry >= state().head.entry || !request.status.connector) {
        return false;
    }
    QSet<qint64> targets;
    for (const Subject& target : targetSubjects(request.current.content())) {
        targets << SubjectList::hashOf(target.key);
    }
    return std::ranges::any_of(store::movedOnConnector(scope(), *request.status.connector, request.id, *sinceEntry),
                               [&](const SubjectList& moved) {
                                   return std::ranges::any_of(moved.entries(), [&](const SubjectList::Entry& entry) {
                                       return targets.contains(entry.key);
                                   });
                               });
}

QList<Status> TenantReader::reportedOnTargets(const Request& request) const {
    QList<Status> found;
    for (const store::RowPtr& rival : rivalsOf(request)) {
        if (const auto stored = rival->state == State::Reported ? this->request(rival->id) : std::nullopt) {
            found << stored->request.status;
        }
    }
    return found;
}

} // namespace keyturn::server
