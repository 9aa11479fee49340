#include "desktop/diff/diff_table.h"

#include "desktop/theme/copying.h"
#include "desktop/theme/layout.h"
#include "desktop/theme/text.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

class DiffDelegate final : public QStyledItemDelegate {
public:
    explicit DiffDelegate(DiffModel* model) : QStyledItemDelegate(model), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int widest = m_model->uses(DiffModel::RecordColumn) ? 280 : 460;
        return {
            std::min(widest, option.fontMetrics.horizontalAdvance(index.data().toString()) + gap::page + gap::small),
            0};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room = option.rect.adjusted(gap::small, 0, -gap::small, -1);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        if (m_model->spansColumns(index.row())) {
            paintWholeRow(*painter, option, index);
        } else if (index.column() == DiffModel::BeforeColumn || index.column() == DiffModel::AfterColumn) {
            paintValue(*painter, option, m_model->cell(index));
        } else {
            const bool isChanged = m_model->rowAt(index.row()).changed();
            const bool isLineNumber = m_model->diff().form == Diff::Form::Unified;
            const bool isMuted = !isChanged || isLineNumber || index.column() == DiffModel::ChangeColumn;
            // The end of a long path names the field, and the end of an address names the record.
            Span span{option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, room.width()), Face::Body,
                      isMuted ? Tone::Muted : Tone::Plain};
            if (index.column() == DiffModel::RecordColumn &&
                m_model->diff().deletedGroups.contains(m_model->rowAt(index.row()).group)) {
                span.tone = Tone::Warning;
            }
            drawLine(*painter, room, span, option.palette);
        }
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                          borderColor(option.palette));
        if (m_model->followsGap(index.row())) {
            painter->setPen(QPen(colorsOf(Tone::Muted, option.palette).text, 2, Qt::DashLine));
            painter->drawLine(option.rect.topLeft() + QPoint(0, 1), option.rect.topRight() + QPoint(0, 1));
        }
        painter->restore();
    }

private:
    /// Each cell paints its part of one text that runs across the table.
    void paintWholeRow(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const auto* view = qobject_cast<const QTableView*>(option.widget);
        const QRect room(gap::small, option.rect.top(), view->viewport()->width() - (2 * gap::small),
                         option.rect.height() - 1);
        const DiffRow::Kind kind = m_model->rowAt(index.row()).kind;
        Span span{index.siblingAtColumn(DiffModel::BeforeColumn).data().toString()};
        if (m_model->isHeading(index.row())) {
            span.face = Face::Strong;
            span.text = QFontMetrics(fontOf(span.face)).elidedText(span.text, Qt::ElideMiddle, room.width());
            if (!option.state.testFlag(QStyle::State_Selected)) {
                painter.fillRect(option.rect, option.palette.alternateBase());
            }
        } else if (kind == DiffRow::Kind::Deleted) {
            span = withSign({span.text, Face::Strong, Tone::Warning});
        } else if (kind == DiffRow::Kind::Text) {
            span.face = Face::Mono;
        }
        painter.setClipRect(option.rect, Qt::IntersectClip);
        drawLine(painter, room, span, option.palette);
    }

    static void paintValue(QPainter& painter, const QStyleOptionViewItem& option, DiffModel::Cell cell) {
        using Side = DiffModel::Side;
        if (cell.side == Side::Nothing) {
            return;
        }
        const QFontMetrics metrics(fontOf(Face::Mono));
        const QRect room = option.rect.adjusted(gap::small + metrics.horizontalAdvance("+ "), 0, -gap::small, -1);
        if (cell.side != Side::Same) {
            // Not red and green, which say that something is wrong or was checked.
            const Tone tone = cell.side == Side::Removed ? Tone::Muted : Tone::Accent;
            ToneColors colors = colorsOf(tone, option.palette);
            colors.fill.setAlphaF(0.7F);
            painter.fillRect(option.rect, colors.fill);
            drawLine(painter, option.rect.adjusted(gap::small, 0, 0, -1),
                     {cell.side == Side::Removed ? "−" : "+", Face::Mono, tone}, option.palette);
            // What differs must be in view, however long the part before it.
            constexpr qsizetype lead = 12;
            if (cell.markStart > lead &&
                metrics.horizontalAdvance(cell.text.left(cell.markStart + lead)) > room.width()) {
                cell.text = "…" + cell.text.mid(cell.markStart - lead);
                cell.markStart = lead + 1;
            }
            colors.text.setAlphaF(0.2F);
            const QRect marked(
                room.left() + metrics.horizontalAdvance(cell.text.left(cell.markStart)), room.top() + gap::tiny,
                metrics.horizontalAdvance(cell.text.mid(cell.markStart, std::min<qsizetype>(cell.markLength, 500))),
                room.height() - (2 * gap::tiny));
            painter.fillRect(marked.intersected(room), colors.text);
        }
        drawLine(painter, room, {cell.text, Face::Mono, cell.side == Side::Same ? Tone::Muted : Tone::Plain},
                 option.palette);
    }

    const DiffModel* m_model;
};

} // namespace

DiffTable::DiffTable(DiffLayout layout) : m_model(new DiffModel(std::move(layout), this)) {
    setObjectName("diff");
    setAccessibleName(tr("Changes"));
    setModel(m_model);
    setItemDelegate(new DiffDelegate(m_model));
    asPlainTable(this);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    offerCopying(this, [this](const QModelIndex& index) { return m_model->exactText(index); });
    horizontalHeader()->setResizeContentsPrecision(50);
    arrangeColumns();
    connect(m_model, &QAbstractItemModel::modelReset, this, &DiffTable::arrangeColumns);
}

DiffLayout DiffTable::layoutInPlace(Diff diff, qsizetype mostRows) {
    const bool isText = diff.form == Diff::Form::Unified;
    const DiffOptions options{.unified = isText,
                              .showsUnchanged = isText && diff.rows.size() <= mostRows,
                              .largestFirst = diff.groups.size() > 1 && diff.form != Diff::Form::Plan,
                              .mostRows = mostRows};
    return DiffLayout::of(std::move(diff), options);
}

DiffTable* DiffTable::inPlace(DiffLayout layout) {
    auto* table = new DiffTable(std::move(layout));
    table->setSelectionMode(NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setFixedHeight(table->horizontalHeader()->height() + table->verticalHeader()->length());
    return table;
}

void DiffTable::arrangeColumns() {
    for (int index = 0; index < DiffModel::ColumnCount; ++index) {
        const auto column = static_cast<DiffModel::Column>(index);
        setColumnHidden(column, !m_model->uses(column));
        if (column == DiffModel::BeforeColumn || column == DiffModel::AfterColumn) {
            horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        } else if (m_model->uses(column)) {
            constexpr int widestTitle = 260;
            setColumnWidth(column,
                           std::max(sizeHintForColumn(column),
                                    std::min(widestTitle, horizontalHeader()->sectionSizeHint(column) + gap::large)));
        }
    }
}

} // namespace keyturn::desktop
