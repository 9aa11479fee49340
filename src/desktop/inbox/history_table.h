#pragma once

#include "desktop/inbox/request_list_model.h"

#include <QTableView>

namespace keyturn::desktop {

/// The list's rows as a table, with a column for each `SortKey`. The server sorts, so the order holds for all of
/// history.
class HistoryTable : public QTableView {
    Q_OBJECT

public:
    explicit HistoryTable(RequestListModel* rows);

    void showSort(const std::optional<Sort>& sort);
    void goToTop();

signals:
    void sortChosen(Sort sort);
    void rowOpened(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Sort m_sort;
    /// What the model's reset must not lose.
    QString m_currentId;
    int m_currentColumn = 0;
};

} // namespace keyturn::desktop
