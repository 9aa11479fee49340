#pragma once

#include "desktop/inbox/inbox_pane.h"
#include "desktop/inbox/queue_list.h"
#include "desktop/inbox/workspace_context.h"
#include "desktop/review/card_pane.h"

class QSplitter;
class QStackedWidget;

namespace keyturn::desktop {

/// One account's queues, list and card, below the banners on its connection and on freezes.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(const WorkspaceContext& context);
    ~Workspace() override;

    Session& session() const { return m_session; }

    /// In the queue that holds it, wherever that is.
    void openRequest(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What a window shows that is too narrow for all of it.
    enum class Pane { List, Content };

    void connectPanes();
    void showPane(Pane pane);
    void arrangePanes();
    QWidget* backBar();
    QWidget* sidebar();
    QWidget* banners();
    void resumePlace();
    void reveal(const RequestPtr& request);
    void selectQuietly(Queue queue);
    void showPage(Page page);
    QWidget* makePage(Page page);

    Session& m_session;
    Preferences& m_preferences;
    SavedViews* m_views;
    QueueList* m_queues;
    InboxPane* m_inbox;
    CardPane* m_card;
    QSplitter* m_splitter;
    /// The list and the card, and each page from its first use on.
    QStackedWidget* m_pages;
    QMap<Page, QWidget*> m_madePages;
    QWidget* m_sidebar = nullptr;
    QWidget* m_backBar = nullptr;
    Pane m_pane = Pane::Content;
};

} // namespace keyturn::desktop
