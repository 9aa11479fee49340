#pragma once

#include "core/rules/batching.h"
#include "desktop/inbox/history_table.h"
#include "desktop/inbox/request_list.h"
#include "desktop/inbox/saved_views.h"
#include "desktop/inbox/workspace_context.h"
#include "desktop/theme/banner.h"

#include <QLineEdit>
#include <QPushButton>

namespace keyturn::desktop {

/// The search field, the filters and the list.
class InboxPane : public QWidget {
    Q_OBJECT

public:
    InboxPane(const WorkspaceContext& context, SavedViews& views);

    const QString& chosenId() const { return m_list->markedId(); }
    /// Also chooses its first free row.
    void showQueue(Queue queue);

    /// Its filters last until another queue is chosen.
    void showListing(const Listing& listing);
    /// History then takes the whole page, and no card is open.
    bool showsTable() const { return m_showsTable; }
    /// So that no card is open behind another page.
    void chooseNone() { choose(-1); }
    /// With no search or filter in the way.
    void reveal(Queue queue, const QString& id);
    /// False if it is not listed.
    bool chooseIfListed(const QString& id);
    /// If the chosen request has left the list, chooses the next that no colleague has open.
    void moveOnIfGone();

signals:
    /// Empty for none.
    void requestChosen(const QString& id);
    /// The request whose row is selected. Empty once the chosen one has left the list, even if its card stays open.
    void selectionChanged(const QString& id);
    /// Empty once only one, or none, is selected.
    void severalSelected(const QList<RequestPtr>& requests);
    /// The user wants to see the chosen request's card, or the search field. In one pane, only one of them shows.
    void cardAsked();
    void listAsked();
    /// The listed requests of the chosen one's tool, or the payments of its task. `unopened` more are left for later.
    void batchAsked(const QList<RequestPtr>& alike, int unopened, BatchKind kind);
    void exportAsked();

private:
    void serveActions();
    void openFilters();
    void openFilterDialog(bool toSave);
    void connectTable();
    void setShowsTable(bool showsTable);
    BatchKind batchKind() const;
    void setListing(const Listing& listing);
    void choose(int row);
    std::optional<int> freeRow(int from, int direction) const;
    void step(int direction);
    /// It stops once it has `enough` of the tier review.
    QList<SummaryPtr> alikeRequests(qsizetype enough = std::numeric_limits<qsizetype>::max()) const;
    void openBatch();
    QList<RequestPtr> samples(int firstRows) const;
    void showListStatus();
    Spans emptyText() const;

    Session& m_session;
    const Actions& m_actions;
    Preferences& m_preferences;
    SavedViews& m_views;
    RequestListModel* m_model;
    QLineEdit* m_search;
    QPushButton* m_filter;
    Banner* m_filters;
    RequestList* m_list;
    HistoryTable* m_table;
    QPushButton* m_tableOrList;
    QPushButton* m_export;
    QWidget* m_emptyPane;
    Text* m_emptyText;
    Text* m_count;
    QPushButton* m_batch;
    /// Titles by name.
    QMap<QString, QString> m_tools;
    std::unique_ptr<QTimer> m_batchLoading;
    bool m_awaitsFirstRows = false;
    bool m_hasPassingFilters = false;
    bool m_showsTable = false;
};

} // namespace keyturn::desktop
