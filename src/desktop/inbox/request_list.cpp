#include "desktop/inbox/request_list.h"

#include "desktop/inbox/request_row.h"
#include "desktop/theme/copying.h"
#include "desktop/words/value_words.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

/// Each is shown before they are rejected together.
constexpr int mostSelected = 200;

class RowDelegate final : public QStyledItemDelegate {
public:
    RowDelegate(const Session& session, RequestListModel* model)
        : QStyledItemDelegate(model), m_session(session), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {0, m_rowHeight + (m_model->groupSizeAt(index.row()) > 0 ? m_groupHeight : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {

        QRect rect = option.rect;
        painter->save();
        if (const int size = m_model->groupSizeAt(index.row()); size > 0) {
            const QRect band(rect.topLeft(), QSize(rect.width(), m_groupHeight));
            const QRect room = band.adjusted(gap::large - 2, 0, 2 - gap::large, 0);
            const auto task = m_model->summaryAt(index.row())->task;
            painter->fillRect(band, colorsOf(Tone::Muted, option.palette).fill);
            drawLine(*painter, room.adjusted(0, 0, -2 * gap::large, 0),
                     {task ? shown(*task) : RequestList::tr("No task"), Face::SmallStrong}, option.palette);
            drawLine(*painter, room, {QLocale().toString(size), Face::Small, Tone::Muted}, option.palette,
                     Qt::AlignRight);
            rect.setTop(band.bottom() + 1);
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor tint = option.palette.highlight().color();
            tint.setAlphaF(0.5F);
            painter->fillRect(rect, tint);
            painter->fillRect(rect.left(), rect.top(), option.state.testFlag(QStyle::State_HasFocus) ? 4 : 2,
                              rect.height(), option.palette.link());
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(rect, option.palette.alternateBase());
        }
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, borderColor(option.palette));
        if (const RequestPtr request = m_model->at(index.row())) {
            RequestRow::of(*request, m_session).paint(*painter, rect, option.palette);
        }
        painter->restore();
    }

private:
    const Session& m_session;
    const RequestListModel* m_model;
    int m_rowHeight = RequestRow::height();
    int m_groupHeight = QFontMetrics(fontOf(Face::SmallStrong)).height() + gap::medium;
};

} // namespace

RequestList::RequestList(const Session& session, RequestListModel* model) : m_model(model) {
    setObjectName("requests");
    setAccessibleName(tr("Requests"));
    setModel(model);
    setItemDelegate(new RowDelegate(session, model));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    offerCopying(this, [model](const QModelIndex& index) { return model->summaryAt(index.row())->id; });

    connect(model, &QAbstractItemModel::modelAboutToBeReset, this, &RequestList::rememberPlace);
    connect(model, &QAbstractItemModel::modelReset, this, &RequestList::restorePlace);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (!m_isMarking && current.isValid()) {
            emit rowChosen(current.row());
        }
    });
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    connect(&session, &Session::statusChanged, viewport(), qOverload<>(&QWidget::update));
    clock->start(5s);
}

void RequestList::mark(const QString& id) {
    const QScopedValueRollback marking(m_isMarking, true);
    const int listed = m_model->rowOf(id);
    if (id != m_markedId || listed < 0) {
        m_othersSelected.clear();
        m_rangeEndId = id;
    }
    m_markedId = id;
    m_markedRow = listed >= 0 ? listed : m_markedRow;
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(m_model->index(listed), QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
    showSelection();
}

QList<RequestPtr> RequestList::severalSelected() const {
    QList<RequestPtr> selected;
    for (int row = 0; row < m_model->rowCount() && !m_othersSelected.isEmpty(); ++row) {
        const QString& id = m_model->rows()[row]->id;
        if (const RequestPtr request = id == m_markedId || m_othersSelected.contains(id) ? m_model->at(row) : nullptr) {
            selected << request;
        }
    }

    return selected.size() > 1 ? selected : QList<RequestPtr>();
}

void RequestList::selectBeside(const QSet<QString>& ids) {
    m_othersSelected = ids;
    m_othersSelected.remove(m_markedId);
    if (m_othersSelected.isEmpty()) {
        m_rangeEndId = m_markedId;
    }
    showSelection();
    emit severalSelectedChanged();
}

void RequestList::selectUpTo(int row) {
    const int end = std::clamp(row, m_markedRow - mostSelected + 1, m_markedRow + mostSelected - 1);
    selectRows(std::min(end, m_markedRow), std::max(end, m_markedRow));
    m_rangeEndId = m_model->summaryAt(end)->id;
    scrollTo(m_model->index(end));
}

void RequestList::selectRows(int first, int last) {
    QSet<QString> ids;
    for (int row = first; row <= last; ++row) {
        ids << m_model->summaryAt(row)->id;
    }
    selectBeside(ids);
}

void RequestList::showSelection() {
    QItemSelection selection(currentIndex(), currentIndex());
    QSet<QString> stillListed;
    for (int row = 0; row < m_model->rowCount() && !m_othersSelected.isEmpty(); ++row) {
        if (const QString& id = m_model->rows()[row]->id; m_othersSelected.contains(id)) {
            selection.select(m_model->index(row), m_model->index(row));
            stillListed << id;
        }
    }
    // One that comes back to the list is not selected again.
    m_othersSelected = stillListed;
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void RequestList::mousePressEvent(QMouseEvent* event) {
    const SummaryPtr pressed = m_model->summaryAt(indexAt(event->position().toPoint()).row());
    if (!pressed) {
        return;
    }
    const QString& id = pressed->id;
    const bool extends = currentIndex().isValid() && event->button() == Qt::LeftButton;
    if (extends && event->modifiers().testFlag(Qt::ShiftModifier)) {
        selectUpTo(m_model->rowOf(id));
    } else if (extends && event->modifiers().testFlag(Qt::ControlModifier)) {
        const QSet<QString> one{id};
        selectBeside(m_othersSelected.contains(id) || m_othersSelected.size() + 1 == mostSelected
                         ? m_othersSelected - one
                         : m_othersSelected + one);
    } else {
        selectOnlyMarked();
        QListView::mousePressEvent(event);
        if (event->button() == Qt::LeftButton) {
            emit rowOpened();
        }
    }
}

void RequestList::focusInEvent(QFocusEvent* event) {
    QWidget::focusInEvent(event); // NOLINT(bugprone-parent-virtual-call): the view's handler is what is left out
    viewport()->update();
}

// When a colleague has decided the marked request, the arrows go on from its place and not from the top.
void RequestList::keyPressEvent(QKeyEvent* event) {
    const bool isArrow = isOneOf(event->key(), Qt::Key_Down, Qt::Key_Up);
    const int lastRow = m_model->rowCount() - 1;
    if (!currentIndex().isValid()) {
        if (isArrow && lastRow >= 0) {
            emit rowChosen(std::clamp(m_markedRow - int{event->key() == Qt::Key_Up}, 0, lastRow));
        } else if (!event->matches(QKeySequence::SelectAll)) {
            QListView::keyPressEvent(event);
        }
    } else if (isArrow && event->modifiers().testFlag(Qt::ShiftModifier)) {
        const int end = m_model->rowOf(m_rangeEndId);
        selectUpTo(std::clamp((end < 0 ? m_markedRow : end) + (event->key() == Qt::Key_Up ? -1 : 1), 0, lastRow));
    } else if (event->matches(QKeySequence::SelectAll)) {
        const int first = std::max(0, std::min(m_markedRow, lastRow - mostSelected + 1));
        selectRows(first, std::min(lastRow, first + mostSelected - 1));

    } else if (isOneOf(event->key(), Qt::Key_Return, Qt::Key_Enter) &&
               !event->modifiers().testFlag(Qt::ControlModifier)) {
        emit rowOpened();
    } else {
        QListView::keyPressEvent(event);
        // Qt has just selected the current row alone, or has left the selection as it was.
        if (selectedIndexes().size() == 1 && !m_othersSelected.isEmpty()) {
            selectOnlyMarked();
        }
    }
}

void RequestList::rememberPlace() {
    m_anchors.clear();
    for (QModelIndex index = verticalScrollBar()->value() > 0 ? indexAt({1, 0}) : QModelIndex();
         index.isValid() && visualRect(index).top() < height(); index = index.siblingAtRow(index.row() + 1)) {
        const QString id = m_model->summaryAt(index.row())->id;
        m_anchors.insert(id == m_markedId ? 0 : m_anchors.size(), {id, visualRect(index).bottom()});
    }
}

void RequestList::restorePlace() {
    setUniformItemSizes(!m_model->listing().byTask);
    doItemsLayout();
    mark(m_markedId);
    for (const auto& [id, distance] : std::as_const(m_anchors)) {
        if (const int row = m_model->rowOf(id); row >= 0) {
            verticalScrollBar()->setValue(verticalScrollBar()->value() + visualRect(m_model->index(row)).bottom() -
                                          distance);
            break;
        }
    }
}

} // namespace keyturn::desktop
