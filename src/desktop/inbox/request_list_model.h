#pragma once

#include "desktop/inbox/listing.h"

#include <QAbstractListModel>

namespace keyturn::desktop {

/// The rows of a listing: what the session holds and, for history, pages of what the server finds.
class RequestListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit RequestListModel(Session& session, QObject* parent = nullptr);

    const Listing& listing() const { return m_listing; }
    void setListing(const Listing& listing);
    bool isFetching() const { return m_isFetching; }
    /// The server has more than is listed.
    bool hasMore() const { return m_next.has_value(); }
    const std::optional<Problem>& fetchProblem() const { return m_fetchProblem; }

    const QList<SummaryPtr>& rows() const { return m_rows; }
    /// Both are null if there is no such row.
    SummaryPtr summaryAt(int row) const { return m_rows.value(row); }
    RequestPtr at(int row) const;
    /// -1 if it is not listed.
    int rowOf(const QString& id) const;
    /// How many rows its task has, on the first of them while they are grouped, and otherwise 0.
    int groupSizeAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void fetchingChanged();

private:
    void fetch(const QString& cursor);
    void takePage(const Result<RequestPage>& page, bool isFirst);
    void rebuild();

    Session& m_session;
    Listing m_listing;
    QList<SummaryPtr> m_rows;
    QList<RequestPtr> m_found;
    std::optional<QString> m_next;
    std::optional<Problem> m_fetchProblem;
    bool m_isFetching = false;
};

} // namespace keyturn::desktop
