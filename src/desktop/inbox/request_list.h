#pragma once

#include "desktop/inbox/request_list_model.h"

#include <QListView>
#include <QSet>

namespace keyturn::desktop {

/// The rows. Only the user chooses one: arrivals move neither the choice nor what is in view.
class RequestList : public QListView {
    Q_OBJECT

public:
    RequestList(const Session& session, RequestListModel* model);

    const QString& markedId() const { return m_markedId; }
    /// Where the marked request is, or last was.
    int markedRow() const { return m_markedRow; }
    /// Without a signal, and also for a request that is not listed.
    void mark(const QString& id);
    /// In the list's order. Empty unless others are selected beside the marked one.
    QList<RequestPtr> severalSelected() const;
    void selectOnlyMarked() { selectBeside({}); }

signals:
    void rowChosen(int row);
    /// By a click or by Enter, and not by moving through the list.
    void rowOpened();
    void severalSelectedChanged();

protected:
    // Qt's own list takes a row when it gains focus or a letter is typed, and follows a pressed pointer onto whatever
    // row has moved under it.
    void focusInEvent(QFocusEvent* event) override;
    void keyboardSearch(const QString&) override {}
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent*) override {}
    void mouseReleaseEvent(QMouseEvent*) override {}
    void keyPressEvent(QKeyEvent* event) override;
    // With Ctrl held, Qt would deselect the row whose card is open.
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent*) const override {
        return index.isValid() ? QItemSelectionModel::ClearAndSelect : QItemSelectionModel::NoUpdate;
    }

private:
    void rememberPlace();
    void restorePlace();
    void selectBeside(const QSet<QString>& ids);
    void selectUpTo(int row);
    void selectRows(int first, int last);
    void showSelection();

    RequestListModel* m_model;
    QString m_markedId;
    int m_markedRow = 0;
    /// Selected with Shift or Ctrl, beside the marked one. They are forgotten when that leaves the list.
    QSet<QString> m_othersSelected;
    /// Where Shift and an arrow key go on from.
    QString m_rangeEndId;
    bool m_isMarking = false;
    /// The rows in view, each with its distance from the top.
    QList<std::pair<QString, int>> m_anchors;
};

} // namespace keyturn::desktop
