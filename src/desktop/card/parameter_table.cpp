#include "desktop/card/parameter_table.h"

#include "core/json/canonical.h"
#include "desktop/theme/copying.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

constexpr int cellPadding = 6;

int depthOf(QModelIndex index) {
    int depth = 0;
    for (index = index.parent(); index.isValid(); index = index.parent()) {
        ++depth;
    }
    return depth;
}

class ParameterDelegate final : public QStyledItemDelegate {
public:
    ParameterDelegate(QTreeView* view, const ParameterModel* model)
        : QStyledItemDelegate(view), m_view(view), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int indent =
            index.column() == 0 ? (depthOf(index) + int{m_view->rootIsDecorated()}) * m_view->indentation() : 0;
        const int width = m_view->columnWidth(index.column()) - indent - (2 * cellPadding);
        const Spans spans = m_model->spansAt(index);
        // Laying text out is what would make a list of thousands slow.
        const QString text = plainTextOf(spans);
        const bool surelyFits = !text.contains('\n') && text.size() * option.fontMetrics.height() * 3 / 4 < width;
        const int height =
            surelyFits ? 0 : TextBlock(spans, std::max(width, gap::page), option.palette).size().height();
        return {0, std::max(height, option.fontMetrics.height()) + (2 * cellPadding)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        TextBlock(m_model->spansAt(index), std::max(option.rect.width() - (2 * cellPadding), gap::page), option.palette)
            .paint(*painter, option.rect.topLeft() + QPoint(cellPadding, cellPadding));
        painter->restore();
    }

private:
    const QTreeView* m_view;
    const ParameterModel* m_model;
};

} // namespace

ParameterTable::ParameterTable(const Version& version) : m_model(new ParameterModel(version, this)) {
    setObjectName("parameters");
    setAccessibleName(tr("Parameters"));
    setModel(m_model);
    setItemDelegate(new ParameterDelegate(this, m_model));
    offerCopying(this, [this](const QModelIndex& index) { return plainText(m_model->valueAt(index)); });
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setIndentation(gap::large);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRootIsDecorated(false);
    constexpr int mostEntriesOpen = 6;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex index = m_model->index(row, 0);
        const QJsonValue value = m_model->valueAt(index);
        const int entries = m_model->rowCount(index);
        const bool opens = value.isArray() && entries > 0 && entries <= mostEntriesOpen;
        setExpanded(index, opens);
        setRootIsDecorated(rootIsDecorated() || entries > 0);
        m_isNarrow = m_isNarrow && !value.isObject() && !value[0].isObject() && value.toString().size() < 80;
    }
    expandToAmount({});
    connect(this, &QTreeView::expanded, this, &ParameterTable::fitHeight);
    connect(this, &QTreeView::collapsed, this, &ParameterTable::fitHeight);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        setExpanded(index.siblingAtColumn(0), !isExpanded(index.siblingAtColumn(0)));
    });
    fitColumns();
}

void ParameterTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QRect line(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (const Tone tone = m_model->toneAt(index); tone != Tone::Plain) {
        QColor fill = colorsOf(tone, palette()).fill;
        fill.setAlphaF(0.6F);
        painter->fillRect(line, fill);
    }
    QTreeView::drawRow(painter, option, index);
    painter->fillRect(line.left(), line.top(), line.width(), 1, borderColor(palette()));
    if (hasFocus() && currentIndex().siblingAtColumn(0) == index.siblingAtColumn(0)) {
        painter->fillRect(line.left(), line.top(), 2, line.height(), palette().link());
    }
}

void ParameterTable::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitColumns();
    }
}

void ParameterTable::expandToAmount(const QModelIndex& parent) {
    for (int row = 0; row < m_model->rowCount(parent); ++row) {
        if (const QModelIndex index = m_model->index(row, 0, parent); m_model->hidesAmount(index)) {
            expand(index);
            expandToAmount(index);
        }
    }
}

void ParameterTable::fitColumns() {
    const int room = viewport()->width();
    for (const int column : {ParameterModel::NameColumn, ParameterModel::TypeColumn}) {
        int widest = column == ParameterModel::NameColumn && rootIsDecorated() ? 80 : 0;
        for (int row = 0; row < std::min(m_model->rowCount(), 100); ++row) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(m_model->index(row, column).data().toString()));
        }
        const int indent = column == ParameterModel::NameColumn && rootIsDecorated() ? indentation() : 0;
        setColumnWidth(column, std::min(widest + indent + (2 * cellPadding) + gap::tiny, room * 7 / 20));
    }
    setColumnWidth(ParameterModel::ValueColumn, room - columnWidth(0) - columnWidth(1));
    doItemsLayout();
    fitHeight();
}

void ParameterTable::fitHeight() {
    // An open list scrolls within this much room; the parameters themselves never hide behind a scroll bar.
    constexpr int roomForEntries = 420;
    constexpr int tallest = 8000;
    int parameters = 0;
    int entries = 0;
    for (int row = 0; row < m_model->rowCount() && parameters < tallest; ++row) {
        const QModelIndex top = m_model->index(row, 0);
        parameters += rowHeight(top);
        for (QModelIndex below = indexBelow(top); below.parent().isValid() && entries < roomForEntries;
             below = indexBelow(below)) {
            entries += rowHeight(below);
        }
    }
    setFixedHeight(std::min(parameters, tallest) + std::min(entries, roomForEntries));
}

} // namespace keyturn::desktop
