#include "desktop/inbox/request_list_model.h"

#include "desktop/inbox/request_row.h"

namespace keyturn::desktop {

RequestListModel::RequestListModel(Session& session, QObject* parent) : QAbstractListModel(parent), m_session(session) {
    connect(&session, &Session::requestsChanged, this, [this](const QStringList& ids) {
        const QSet<QString> changed = m_found.isEmpty() ? QSet<QString>() : QSet(ids.begin(), ids.end());
        // A found request keeps what the session learns of it, also after the session has let it go.
        for (RequestPtr& found : m_found) {
            if (const RequestPtr later =
                    changed.contains(found->view.id) ? m_session.request(found->view.id) : nullptr) {
                found = later;
            }
        }
        rebuild();
    });
    connect(&session, &Session::statusChanged, this, [this] {
        if (m_fetchProblem && m_fetchProblem->code != Code::Invalid && m_session.link() == client::Link::Live) {
            fetch({});
        }
    });
    rebuild();
}

void RequestListModel::setListing(const Listing& listing) {
    const auto earlier = std::exchange(m_listing, listing).remoteSearch();
    if (listing.remoteSearch() != earlier) {
        m_next.reset();
        m_fetchProblem.reset();
        // Until the answer comes, what was found before is narrowed here, as far as that can be done here.
        m_found.resize(listing.remoteSearch() && !listing.search.needsServer() ? m_found.size() : 0);
        fetch({});
    }
    rebuild();
}

RequestPtr RequestListModel::at(int row) const {
    const SummaryPtr summary = summaryAt(row);
    if (!summary) {
        return nullptr;
    }
    if (RequestPtr held = m_session.request(summary->id)) {
        return held;
    }
    const auto found = std::ranges::find(m_found, summary, &KnownRequest::summary);
    return found == m_found.end() ? nullptr : *found;
}

int RequestListModel::rowOf(const QString& id) const {
    const auto found = std::ranges::find_if(m_rows, [&](const SummaryPtr& request) { return request->id == id; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int RequestListModel::groupSizeAt(int row) const {
    const auto sharesTask = [&](int other) {
        return summaryAt(other) && summaryAt(other)->task == summaryAt(row)->task;
    };
    int size = 0;
    while (m_listing.byTask && !sharesTask(row - 1) && sharesTask(row + size)) {
        ++size;
    }
    return size;
}

int RequestListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RequestListModel::data(const QModelIndex& index, int role) const {
    const RequestPtr request = isOneOf(role, Qt::DisplayRole, Qt::AccessibleTextRole) ? at(index.row()) : nullptr;
    if (!request) {
        return {};
    }
    return RequestRow::of(*request, m_session).spoken();
}

bool RequestListModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && m_next && !m_isFetching && !m_fetchProblem;
}

void RequestListModel::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent)) {
        fetch(m_next.value());
    }
}

// One call at a time: what was typed meanwhile is asked for next, and the overtaken answer is dropped.
void RequestListModel::fetch(const QString& cursor) {
    const auto asked = m_listing.remoteSearch();
    if (!asked || std::exchange(m_isFetching, true)) {
        return;
    }
    m_session.api().search(*asked, cursor, {this, [this, asked, cursor](const Result<RequestPage>& page) {
                                                m_isFetching = false;
                                                asked == m_listing.remoteSearch() ? takePage(page, cursor.isEmpty())
                                                                                  : fetch({});
                                                emit fetchingChanged();
                                            }});
    emit fetchingChanged();
}

void RequestListModel::takePage(const Result<RequestPage>& page, bool isFirst) {
    m_fetchProblem = page ? std::nullopt : std::optional(page.error());
    if (page) {
        m_found.resize(isFirst ? 0 : m_found.size());
        for (const RequestView& view : page->items) {
            m_found << std::make_shared<const KnownRequest>(view);
        }
        m_next = page->next;
        rebuild();
    }
}

void RequestListModel::rebuild() {
    const bool isServersAlone = m_listing.search.needsServer() && m_listing.remoteSearch();
    Summaries pool = isServersAlone ? Summaries() : m_session.summaries();
    // What the session holds beyond the last page would stand out of order until the next page came.
    if (m_next && !m_found.isEmpty()) {
        pool.removeIf(
            [this](const auto& entry) { return m_listing.comesBefore(*m_found.last()->summary(), *entry.value()); });
    }
    for (const RequestPtr& found : std::as_const(m_found)) {
        pool[found->view.id] = m_session.summaries().value(found->view.id, found->summary());
    }
    QList<SummaryPtr> rows = m_listing.select(pool, m_session.serverNow());
    if (m_listing.search.sort) {
        QHash<QString, qsizetype> places;
        for (const RequestPtr& found : std::as_const(m_found)) {
            places.insert(found->view.id, places.size());
        }
        std::ranges::sort(rows, {}, [&places](const SummaryPtr& request) { return places.value(request->id); });
    } else if (m_listing.byTask) {
        groupByTask(rows);
    }
    if (rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }
}

} // namespace keyturn::desktop
