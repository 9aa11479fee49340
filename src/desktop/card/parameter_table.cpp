#include "desktop/card/parameter_table.h"

#include "core/json/canonical.h"
#include "desktop/theme/copying.h"
#include "desktop/theme/field_list.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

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
        const int width = m_view->columnWidth(index.column()) - indent + extraWidth(index);
        const Spans spans = index.column() == ParameterModel::TypeColumn ? Spans() : m_model->spansAt(index);
        // Laying text out is what would make a list of thousands slow.
        const QString text = plainTextOf(spans);
        const bool surelyFits = !text.contains('\n') && text.size() * option.fontMetrics.height() * 3 / 4 < width;
        const int height =
            surelyFits ? 0 : TextBlock::cached(spans, std::max(width, gap::page), option.palette)->size().height();
        return {0, std::max(height, m_lineHeight) + (2 * FieldList::rowPadding) + 1};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const QPoint topLeft = option.rect.topLeft() + QPoint(0, FieldList::rowPadding + 1);
        const Spans spans = m_model->spansAt(index);
        if (index.column() == ParameterModel::TypeColumn) {
            drawLine(*painter, {topLeft, QSize(option.rect.width(), m_lineHeight)}, spans.first(), option.palette,
                     Qt::AlignRight);
        } else {
            TextBlock::cached(spans, std::max(option.rect.width() + extraWidth(index), gap::page), option.palette)
                ->paint(*painter, topLeft);
        }
        painter->restore();
    }

private:
    /// Less the gap to the next column. A value may also take what its own type leaves free of the last column.
    int extraWidth(const QModelIndex& index) const {
        if (index.column() != ParameterModel::ValueColumn) {
            return -gap::small;
        }
        const QString type = index.siblingAtColumn(ParameterModel::TypeColumn).data().toString();
        return m_view->columnWidth(ParameterModel::TypeColumn) - m_typeMetrics.horizontalAdvance(type) - gap::medium;
    }

    const QTreeView* m_view;
    const ParameterModel* m_model;
    QFontMetrics m_typeMetrics{fontOf(Face::Small)};
    int m_lineHeight = TextBlock::cached({{"M"}}, gap::page, {})->size().height();
};

} // namespace

ParameterTable::ParameterTable(const Version& version) : m_model(new ParameterModel(version, this)) {
    setObjectName("parameters");
    setAccessibleName(tr("Parameters"));
    setModel(m_model);
    setItemDelegate(new ParameterDelegate(this, m_model));
    offerCopying(this, [this](const QModelIndex& index) { return plainText(m_model->valueAt(index)); });
    setHeaderHidden(true);
    header()->setMinimumSectionSize(1);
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
        const bool listsObjects = value[0].isObject() && entries > 0;
        m_isNarrow = m_isNarrow && !value.isObject() && !listsObjects && value.toString().size() < 80;
    }
    for (const EntryList& list : m_model->entryLists()) {
        constexpr qsizetype mostNarrowColumns = 2;
        m_isNarrow = m_isNarrow && list.columns.size() <= mostNarrowColumns;
    }
    expandToAmount({});
    connect(this, &QTreeView::expanded, this, &ParameterTable::fitHeight);
    connect(this, &QTreeView::collapsed, this, &ParameterTable::fitHeight);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        setExpanded(index.siblingAtColumn(0), !isExpanded(index.siblingAtColumn(0)));
    });
    fitColumns();
}

void ParameterTable::setAtFault(const QStringList& names) {
    if (m_model->setAtFault(names)) {
        fitColumns();
    }
}

void ParameterTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QRect line(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (hasFocus() && currentIndex().siblingAtColumn(0) == index.siblingAtColumn(0)) {
        painter->fillRect(line, palette().highlight());
    }
    QTreeView::drawRow(painter, option, index);
    painter->fillRect(line.left(), line.top(), line.width(), 1, borderColor(palette()));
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
    const QFontMetrics small(fontOf(Face::Small));
    // The entries of a list may have a longer type than any parameter.
    int typeWidth = rootIsDecorated() ? small.horizontalAdvance("decimal(10,2)") : 0;
    for (int row = 0; row < std::min(m_model->rowCount(), 100); ++row) {
        const QString type = m_model->index(row, ParameterModel::TypeColumn).data().toString();
        typeWidth = std::max(typeWidth, small.horizontalAdvance(type));
    }
    typeWidth += gap::tiny;
    setColumnWidth(ParameterModel::NameColumn, FieldList::labelWidth(room));
    setColumnWidth(ParameterModel::TypeColumn, typeWidth);
    setColumnWidth(ParameterModel::ValueColumn, room - FieldList::labelWidth(room) - typeWidth);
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
