#include "desktop/batch/batch_table.h"

#include "desktop/theme/badge.h"
#include "desktop/theme/copying.h"
#include "desktop/theme/layout.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

Badge badgeOf(const Batch::Row& row, const QString& text) {
    if (isOneOf(row.state, Batch::RowState::Failed, Batch::RowState::NotRecalled)) {
        return {text, Tone::Danger, Mark::Warning};
    }
    return {text, Tone::Muted, row.state == Batch::RowState::Approved ? Mark::Check : Mark::Info};
}

class BatchDelegate final : public QStyledItemDelegate {
public:
    explicit BatchDelegate(Batch* batch) : QStyledItemDelegate(batch), m_batch(batch) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const QString text = index.data().toString();
        return {(index.column() == 0 ? badgeOf(m_batch->rows()[index.row()], text).size().width()
                                     : QFontMetrics(fontOf(Face::Strong)).horizontalAdvance(text)) +
                    gap::large + gap::tiny,
                0};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Batch::Row& row = m_batch->rows()[index.row()];
        const QRect room = option.rect.adjusted(gap::small, 0, -gap::small, -1);
        const QString text = index.data().toString();
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                          borderColor(option.palette));
        const auto centred = [&](QSize size) {
            return QStyle::alignedRect(option.direction, Qt::AlignVCenter, size, room);
        };
        if (index.column() > 0) {
            paintCell(*painter, room, index, option.palette);
        } else if (row.state == Batch::RowState::Open) {
            QStyleOptionButton box;
            box.palette = option.palette;
            box.rect = centred({gap::large, gap::large});
            box.state = QStyle::State_Enabled | (row.isTicked ? QStyle::State_On : QStyle::State_Off);
            option.widget->style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, painter);
        } else {
            const Badge badge = badgeOf(row, text);
            badge.paint(*painter, centred(badge.size()), option.palette);
        }
        painter->restore();
    }

private:
    void paintCell(QPainter& painter, const QRect& room, const QModelIndex& index, const QPalette& palette) const {
        Spans cell = m_batch->cellAt(index);
        for (Span& span : cell) {
            span.tone = m_batch->rows()[index.row()].isTicked ? span.tone : Tone::Muted;
        }
        if (cell.size() > 1) {
            const TextBlock line(cell, room.width(), palette, 1);
            line.paint(painter, room.topLeft() + QPoint(0, (room.height() - line.size().height()) / 2));
        } else {
            drawLine(painter, room, cell.value(0), palette,
                     m_batch->isAmountColumn(index.column()) ? Qt::AlignRight : Qt::AlignLeft);
        }
    }

    const Batch* m_batch;
};

} // namespace

BatchTable::BatchTable(Batch* batch) : m_batch(batch) {
    setObjectName("batch");
    setAccessibleName(tr("Requests of the batch"));
    setModel(batch);
    setItemDelegate(new BatchDelegate(batch));
    asPlainTable(this);
    // No value is ever cut: the last column gives way, and after it the table scrolls sideways.
    horizontalHeader()->setStretchLastSection(true);
    setColumnWidth(batch->columnCount() - 1, fontMetrics().height() * 13);
    horizontalHeader()->setResizeContentsPrecision(static_cast<int>(largestBatch));
    for (int column = 0; column + 1 < batch->columnCount(); ++column) {
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column) + gap::small));
    }
    offerCopying(this, [](const QModelIndex& index) { return index.data().toString(); });
    connect(batch, &Batch::dataChanged, this, [this](const QModelIndex& first) {
        setColumnWidth(0, std::max(columnWidth(0), sizeHintForIndex(first).width()));
    });
    connect(this, &QTableView::clicked, batch, [batch](const QModelIndex& index) {
        if (index.column() == 0) {
            batch->toggle(index.row());
        }
    });
}

void BatchTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    const int halfRow = verticalHeader()->defaultSectionSize() / 2;
    const int last = rowAt(viewport()->height() - halfRow);
    QTimer::singleShot(0, m_batch, [batch = m_batch, first = rowAt(halfRow), last] {
        batch->markSeen(first, last < 0 ? batch->rowCount() - 1 : last);
    });
}

void BatchTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) {
        QTableView::keyPressEvent(event);
    } else if (currentIndex().isValid() && !event->isAutoRepeat()) {
        m_batch->toggle(currentIndex().row());
    }
}

} // namespace keyturn::desktop
