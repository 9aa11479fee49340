#include "desktop/inbox/request_list_model.h"

#include "desktop/inbox/request_row.h"

namespace keyturn::desktop {

RequestListModel::RequestListModel(const Session& session, QObject* parent)
    : QAbstractListModel(parent), m_session(session) {
    connect(&session, &Session::requestsChanged, this, &RequestListModel::rebuild);
    rebuild();
}

void RequestListModel::setQueue(Queue queue) {
    m_queue = queue;
    rebuild();
}

void RequestListModel::setSearch(const QString& text) {
    m_words = text.simplified().split(' ', Qt::SkipEmptyParts);
    rebuild();
}

int RequestListModel::rowOf(const QString& id) const {
    const auto found = std::ranges::find_if(m_rows, [&](const RequestPtr& request) { return request->view.id == id; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int RequestListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RequestListModel::data(const QModelIndex& index, int role) const {
    const RequestPtr request = at(index.row());
    if (!request || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    return RequestRow::of(*request, m_session.serverNow()).spoken();
}

void RequestListModel::rebuild() {
    QList<RequestPtr> rows;
    std::ranges::copy_if(m_session.requests(), std::back_inserter(rows), [this](const RequestPtr& request) {
        return belongsTo(m_queue, *request) && matchesSearch(*request, m_words);
    });
    std::ranges::sort(
        rows, [this](const RequestPtr& left, const RequestPtr& right) { return comesBefore(m_queue, *left, *right); });
    if (rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }
}

} // namespace keyturn::desktop
