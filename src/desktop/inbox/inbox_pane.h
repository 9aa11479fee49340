#pragma once

#include "desktop/inbox/request_list_model.h"
#include "desktop/theme/text.h"

#include <QLineEdit>
#include <QListView>

namespace keyturn::desktop {

/// The search field and the list. Only the user chooses a row: arrivals move neither the choice nor the scroll
/// position.
class InboxPane : public QWidget {
    Q_OBJECT
public:
    explicit InboxPane(const Session& session);

    /// Also chooses its first row.
    void showQueue(Queue queue);
    /// Marks the row of a card that was opened in another way, if it is listed.
    void mark(const QString& id);
    /// Chooses the row that follows the decided request.
    void chooseNextAfter(const QString& id);
    void focusSearch();

signals:
    /// Empty for none.
    void requestChosen(const QString& id);

private:
    void choose(int row);
    void rememberPlace();
    void restorePlace();
    void showStanding();

    const Session& m_session;
    RequestListModel* m_model;
    QLineEdit* m_search;
    QListView* m_list;
    QWidget* m_emptyPane;
    Text* m_emptyText;
    QString m_chosenId;
    int m_chosenRow = 0;
    bool m_isRestoring = false;
    bool m_awaitsFirstRows = true;
    /// The rows in view, each with its distance from the top.
    QList<std::pair<QString, int>> m_anchors;
};

} // namespace keyturn::desktop
