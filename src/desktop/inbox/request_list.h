#pragma once

#include "desktop/inbox/request_list_model.h"

#include <QListView>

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

signals:
    void rowChosen(int row);

protected:
    // Qt's own list takes a row when it gains focus or a letter is typed, and follows a pressed pointer onto whatever
    // row has moved under it.
    void focusInEvent(QFocusEvent* event) override;
    void keyboardSearch(const QString&) override {}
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

    RequestListModel* m_model;
    QString m_markedId;
    int m_markedRow = 0;
    bool m_isMarking = false;
    /// The rows in view, each with its distance from the top.
    QList<std::pair<QString, int>> m_anchors;
};

} // namespace keyturn::desktop
