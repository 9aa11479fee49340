#include "desktop/card/entry_table.h"

#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/schema/param_type.h"
#include "desktop/theme/copying.h"
#include "desktop/theme/layout.h"
#include "desktop/words/param_words.h"
#include "desktop/words/value_words.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <numeric>

namespace keyturn::desktop {
namespace {

class EntryModel final : public QAbstractTableModel {
public:
    EntryModel(EntryList list, AmountParam amount, QObject* parent)
        : QAbstractTableModel(parent), m_list(std::move(list)), m_amount(std::move(amount)) {}

    QJsonValue valueAt(int row, int column) const { return m_list.entries[row][m_list.columns[column]]; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_list.entries.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_list.columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return headerData(index.column(), Qt::Horizontal, role);
        }
        const QString& member = m_list.columns[index.column()];
        const QJsonValue value = valueAt(index.row(), index.column());
        if (value.isUndefined() || !isOneOf(role, Qt::DisplayRole, Qt::ToolTipRole)) {
            return {};
        }
        if (role == Qt::ToolTipRole) {
            return plainToolTip(shown(member) + " = " + ValueWords::value(value));
        }
        const bool isAmount =
            m_amount.isAt(childPointer(childPointer(childPointer({}, m_list.name), index.row()), member));
        return isAmount ? plainTextOf(m_amount.spans()) : ParamWords::value(value, schemaOf(index.column()));
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            const QString type = paramType(schemaOf(section), valueAt(0, section));
            const bool isNumber = isOneOf(type, "integer", "number") || type.startsWith("decimal");
            return static_cast<int>(isNumber ? Qt::AlignRight : Qt::AlignLeft);
        }
        return role == Qt::DisplayRole ? ParamWords::title(m_list.columns[section], schemaOf(section)) : QVariant();
    }

private:
    QJsonValue schemaOf(int column) const { return memberSchema(m_list.schema["items"], m_list.columns[column]); }

    EntryList m_list;
    AmountParam m_amount;
};

class EntryDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                          borderColor(option.palette));
        drawLine(*painter, option.rect.adjusted(gap::small, 0, -gap::small, -1), {index.data().toString()},
                 option.palette, Qt::Alignment::fromInt(index.data(Qt::TextAlignmentRole).toInt()));
        painter->restore();
    }
};

/// Measuring thousands of cells would hold up the card, so only the first ones and the longest are measured.
int contentWidthOf(const EntryModel& model, int column) {
    constexpr int measuredRows = 30;
    const QFontMetrics metrics(fontOf(Face::Body));
    int width = metrics.horizontalAdvance(model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    qsizetype longest = 0;
    for (int row = 0; row < model.rowCount({}); ++row) {
        const qsizetype length = plainText(model.valueAt(row, column)).size();
        if (row < measuredRows || length > longest) {
            width = std::max(width, metrics.horizontalAdvance(model.index(row, column).data().toString()));
        }
        longest = std::max(longest, length);
    }
    return width + gap::page + gap::small;
}

} // namespace

std::optional<EntryList> EntryList::of(const QString& name, const QJsonValue& value, const QJsonValue& schema) {
    constexpr qsizetype mostColumns = 8;
    constexpr qsizetype longestCell = 40;
    EntryList list{name, value.toArray(), schema, {}};
    for (const QJsonValue entry : std::as_const(list.entries)) {
        const QJsonObject members = entry.toObject();
        for (auto member = members.begin(); member != members.end(); ++member) {
            const QJsonValue cell = member.value();
            const QString text = cell.toString();
            if (cell.isArray() || cell.isObject() || text.size() > longestCell || visible(text) != text) {
                return std::nullopt;
            }
            if (!list.columns.contains(member.key())) {
                list.columns << member.key();
            }
        }
        if (members.isEmpty() || list.columns.size() > mostColumns) {
            return std::nullopt;
        }
    }
    const QStringList required = schema["items"]["required"].toVariant().toStringList();
    std::ranges::stable_sort(list.columns, {}, [&required](const QString& column) {
        return required.contains(column) ? required.indexOf(column) : required.size();
    });
    return list.columns.isEmpty() ? std::nullopt : std::optional(list);
}

EntryTable::EntryTable(const EntryList& list, const AmountParam& amount) {
    auto* entries = new EntryModel(list, amount, this);
    setObjectName("entries");
    setAccessibleName(ParamWords::title(list.name, list.schema));
    setModel(entries);
    setItemDelegate(new EntryDelegate(this));
    asPlainTable(this);
    setSelectionMode(NoSelection);
    offerCopying(
        this, [entries](const QModelIndex& index) { return plainText(entries->valueAt(index.row(), index.column())); });
    for (int column = 0; column < list.columns.size(); ++column) {
        m_contentWidths << contentWidthOf(*entries, column);
    }
    // No one reads a long list here, and it would push the dry run out of view.
    constexpr int mostRowsShownWhole = 10;
    constexpr int rowsOfLongList = 3;
    const int rowsInView = entries->rowCount({}) <= mostRowsShownWhole ? entries->rowCount({}) : rowsOfLongList;
    setFixedHeight(((rowsInView + 1) * verticalHeader()->defaultSectionSize()) +
                   horizontalScrollBar()->sizeHint().height());
    // The eye must get from one column to the next.
    constexpr int mostSpareInColumn = 90;
    setMaximumWidth(std::reduce(m_contentWidths.begin(), m_contentWidths.end()) +
                    (static_cast<int>(m_contentWidths.size()) * mostSpareInColumn));
}

void EntryTable::resizeEvent(QResizeEvent* event) {
    const int spare = std::max(0, viewport()->width() - std::reduce(m_contentWidths.begin(), m_contentWidths.end()));
    for (int column = 0; column < m_contentWidths.size(); ++column) {
        setColumnWidth(column, m_contentWidths[column] + (spare / static_cast<int>(m_contentWidths.size())));
    }
    QTableView::resizeEvent(event);
}

} // namespace keyturn::desktop
