#include "client/account/request_cache.h"

#include "core/json/strict.h"

#include <QSet>

namespace keyturn::client {

namespace {

const QString requestPrefix = "request/";
const QString summaryPrefix = "summary/";
const QString unknownValuesMember = "has_unknown_values";
/// Of stored text. A request takes about three times as much once it is read.
constexpr qsizetype recentBytes = qsizetype{3} * 1024 * 1024;

// A value that was not understood is written as its default, so the row must say that it is not the server's.
QJsonObject cacheRowOf(const RequestView& view) {
    QJsonObject row = wire::object(view);
    if (view.hasUnknownValues) {
        row[unknownValuesMember] = true;
    }
    return row;
}

RequestPtr restoredFrom(const QByteArray& stored, const SummaryPtr& summary) {
    const QJsonValue row = parseOwnJson(stored);
    auto view = wire::decode<RequestView>(row);
    if (!view) {
        return nullptr;
    }
    view->hasUnknownValues = view->hasUnknownValues || row[unknownValuesMember].toBool();
    return std::make_shared<const KnownRequest>(*std::move(view), summary);
}

} // namespace

struct RequestCache::Restored {
    Summaries summaries;
    QStringList unreadableIds;
    EncryptedFile::Condition condition = EncryptedFile::Condition::Sound;
};

RequestCache::RequestCache(const QString& path, const QByteArray& key)
    : m_path(path), m_key(key), m_file(path, key), m_recent(recentBytes) {}

RequestCache::~RequestCache() {
    if (m_restoring) {
        m_restoring->wait();
    }
}

RequestPtr RequestCache::open(const QString& id) {
    if (const RequestPtr* recent = m_recent.object(id)) {
        return *recent;
    }
    if (RequestPtr held = m_onlyInMemory.value(id, m_opened.value(id).lock()); held || !m_summaries.contains(id)) {
        return held;
    }
    const EncryptedFile::Content content = m_file.load(requestPrefix + id);
    const QByteArray stored = content.values.value(requestPrefix + id);
    RequestPtr request = restoredFrom(stored, m_summaries[id]);
    if (!request) {
        // Later, since the caller may be going through the summaries.
        QMetaObject::invokeMethod(
            this, [this, id, condition = content.condition] { giveUp({id}, condition); }, Qt::QueuedConnection);
        return nullptr;
    }
    remember(request);
    m_recent.insert(id, new RequestPtr(request), std::min(stored.size(), recentBytes));
    return request;
}

void RequestCache::remember(const RequestPtr& request) {
    // An expired pointer would keep the memory of its object.
    constexpr qsizetype sweepEvery = 128;
    if (m_opened.size() % sweepEvery == 0) {
        m_opened.removeIf([](const auto& entry) { return entry.value().expired(); });
    }
    m_opened[request->view.id] = request;
}

void RequestCache::restore(const QStringList& firstIds) {
    for (const QString& id : firstIds) {
        const QByteArray stored = m_file.load(requestPrefix + id).values.value(requestPrefix + id);
        if (const RequestPtr request = restoredFrom(stored, nullptr)) {
            keep(request);
        }
    }
    const auto found = std::make_shared<Restored>();
    m_restoring.reset(QThread::create([found, path = m_path, key = m_key] { *found = readSummaries(path, key); }));
    connect(m_restoring.get(), &QThread::finished, this, [this, found] {
        m_restoring->wait();
        m_restoring.reset();
        takeRestored(*found);
    });
    m_restoring->start(QThread::LowPriority);
}

RequestCache::Restored RequestCache::readSummaries(const QString& path, const QByteArray& key) {
    EncryptedFile file(path, key);
    Restored found;
    for (const QString& name : file.names(requestPrefix)) {
        const QString id = name.mid(requestPrefix.size());
        const EncryptedFile::Content row = file.load(summaryPrefix + id);
        found.condition = row.condition == EncryptedFile::Condition::Sound ? found.condition : row.condition;
        if (auto summary = wire::decode<RequestSummary>(parseOwnJson(row.values.value(summaryPrefix + id)))) {
            found.summaries[id] = std::make_shared<const RequestSummary>(*std::move(summary));
        } else if (const RequestPtr request = restoredFrom(file.load(name).values.value(name), nullptr)) {
            // Version 0.1.0 stored no summaries.
            found.summaries[id] = request->summary();
        } else {
            found.unreadableIds << id;
        }
    }
    return found;
}

void RequestCache::takeRestored(const Restored& found) {
    bool isUnderstood = true;
    for (const SummaryPtr& summary : found.summaries) {
        if (!m_summaries.contains(summary->id)) {
            m_summaries[summary->id] = summary;
        }
        isUnderstood = isUnderstood && !summary->isDamaged && !summary->needsUpdate;
    }
    if (!found.unreadableIds.isEmpty() || found.condition != EncryptedFile::Condition::Sound) {
        giveUp(found.unreadableIds, found.condition);
    } else if (!isUnderstood) {
        // Such a request is asked for again at each start: it may have been repaired, or this program updated.
        emit incomplete();
    }
    emit restored(m_summaries.keys());
}

void RequestCache::giveUp(const QStringList& ids, EncryptedFile::Condition condition) {
    const bool isDamaged = condition == EncryptedFile::Condition::Damaged;
    QStringList gone = isDamaged ? m_summaries.keys() : ids;
    gone.removeIf([this](const QString& id) { return m_onlyInMemory.contains(id); });
    m_hasLostContent = true;
    if (isDamaged) {
        m_file.remove();
    }
    std::ranges::for_each(gone, std::bind_front(&RequestCache::forget, this));
    store({}, gone, {});
    emit incomplete();
    emit lost(gone);
}

bool RequestCache::keep(const RequestPtr& request) {
    const QString& id = request->view.id;
    if (const SummaryPtr known = m_summaries.value(id); known && known->sequence > request->view.sequence) {
        return false;
    }
    forget(id);
    m_summaries[id] = request->summary();
    m_onlyInMemory[id] = request;
    return true;
}

void RequestCache::forget(const QString& id) {
    m_summaries.remove(id);
    m_onlyInMemory.remove(id);
    m_opened.remove(id);
    m_recent.remove(id);
}

void RequestCache::store(const QList<RequestPtr>& requests, const QStringList& removedIds,
                         QMap<QString, QJsonObject> rows) {
    // After a failed write, a later one would move the stored cursor past what was missed.
    if (m_hasGap || !m_file.keepsAnything()) {
        return;
    }
    for (const RequestPtr& request : requests) {
        rows[requestPrefix + request->view.id] = cacheRowOf(request->view);
        rows[summaryPrefix + request->view.id] = wire::object(*request->summary());
    }
    for (const QString& id : removedIds) {
        rows[requestPrefix + id] = {};
        rows[summaryPrefix + id] = {};
    }
    m_hasGap = !m_file.store(rows);
    for (const RequestPtr& request : requests) {
        // A file that has lost content once may lose it again.
        if (const QString& id = request->view.id;
            !m_hasGap && !m_hasLostContent && m_onlyInMemory.value(id) == request) {
            m_onlyInMemory.remove(id);
            remember(request);
        }
    }
}

} // namespace keyturn::client
