#include "desktop/diff/diff_model.h"

#include "core/json/canonical.h"
#include "desktop/diff/background.h"
#include "desktop/diff/diff_words.h"
#include "desktop/theme/text.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

void DiffModel::setOptions(const DiffOptions& options) {
    constexpr qsizetype manyRows = 2000;
    whenComputed(
        diff().rows.size() > manyRows, this, [diff = diff(), options] { return DiffLayout::of(diff, options); },
        [this, number = ++m_layoutCount](const DiffLayout& layout) {
            if (number == m_layoutCount) {
                beginResetModel();
                m_layout = layout;
                endResetModel();
            }
        });
}

int DiffModel::firstRowOf(qsizetype group) const {
    for (int row = 0; row < rowCount(); ++row) {
        if (rowAt(row).group == group) {
            return row;
        }
    }
    return -1;
}

bool DiffModel::followsGap(int row) const {
    return rowAt(row).followsGap && row > 0 && m_layout.lines[row - 1].row != m_layout.lines[row].row;
}

QString DiffModel::lineNumber(int row, Side side) const {
    const qint64 number = side == Side::Removed ? rowAt(row).beforeLine : rowAt(row).afterLine;
    return number > 0 && isOneOf(m_layout.lines[row].side, Side::Same, side) ? QString::number(number) : QString();
}

bool DiffModel::uses(Column column) const {
    const std::array used{isText() || m_layout.diff.groups.size() > 1, true, true, !m_layout.options.unified,
                          m_layout.hasNumbers};
    return used.at(column);
}

DiffModel::Cell DiffModel::cell(const QModelIndex& index) const {
    const DiffRow& row = rowAt(index.row());
    if (!row.changed()) {
        return {Side::Same, sideText(row, Side::Added, true)};
    }
    const Side byColumn = index.column() == BeforeColumn ? Side::Removed : Side::Added;
    const Side side = m_layout.options.unified ? m_layout.lines[index.row()].side : byColumn;
    if ((side == Side::Removed ? row.before : row.after).isUndefined()) {
        return {};
    }
    const QString text = sideText(row, side, true);
    const QString other = sideText(row, side == Side::Removed ? Side::Added : Side::Removed, true);
    const qsizetype start = std::ranges::mismatch(text, other).in1 - text.begin();
    const qsizetype end =
        std::mismatch(text.rbegin(), text.rend() - start, other.rbegin(), other.rend() - start).first - text.rbegin();
    // A number is read whole, and a few shared letters are chance.
    const bool sharesEnough = start + end >= 4 && !Decimal::parse(text);
    return {side, text, sharesEnough ? start : 0, sharesEnough ? text.size() - start - end : 0};
}

QString DiffModel::exactText(const QModelIndex& index) const {
    const DiffRow& row = rowAt(index.row());
    if (index.column() == RecordColumn || isHeading(index.row())) {
        return m_layout.diff.groups.value(row.group);
    }
    if (spansColumns(index.row())) {
        return DiffWords::sentence(row);
    }
    if (index.column() == FieldColumn) {
        return isText() ? textAt(index) : row.field;
    }
    const QJsonValue value = cell(index).side == Side::Removed ? row.before : row.after;
    return index.column() == ChangeColumn || cell(index).side == Side::Nothing ? textAt(index) : plainText(value);
}

int DiffModel::nextChange(int from, int direction) const {
    for (int row = from + direction; row >= 0 && row < rowCount(); row += direction) {
        const bool isOtherRow = from < 0 || isHeading(from) || m_layout.lines[row].row != m_layout.lines[from].row;
        if (rowAt(row).changed() && !isHeading(row) && isOtherRow) {
            return row;
        }
    }
    return -1;
}

int DiffModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_layout.lines.size());
}

int DiffModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant DiffModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    return role == Qt::DisplayRole ? textAt(index) : plainToolTip(textAt(index));
}

QString DiffModel::textAt(const QModelIndex& index) const {
    const DiffRow& row = rowAt(index.row());
    const QString group = m_layout.diff.groups.value(row.group);
    if (spansColumns(index.row())) {
        QString heading = group.isEmpty() ? tr("Other text") : shown(group);
        if (const int hidden = m_layout.hiddenRowsByFile.value(row.group); hidden > 0) {
            heading += " · " + tr("%Ln line(s) not shown", nullptr, hidden);
        }
        const QString text = isHeading(index.row()) ? heading : DiffWords::sentence(row);
        return index.column() == BeforeColumn ? text : QString();
    }
    switch (index.column()) {
    case RecordColumn:
        return isText() ? lineNumber(index.row(), Side::Removed) : shown(group);
    case FieldColumn:
        if (isText()) {
            return lineNumber(index.row(), Side::Added);
        }
        return fieldText(row);
    case ChangeColumn:
        return isText() || m_layout.lines[index.row()].side == Side::Removed ? QString() : changeText(row);
    default:
        return cell(index).text;
    }
}

QVariant DiffModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    const QString only = m_layout.diff.groups.size() == 1 ? shown(m_layout.diff.groups.first()) : QString();
    const QString field = only.isEmpty() ? tr("Field") : only;
    const QString value = isText() ? tr("Text") : tr("Value");
    const std::array titles{isText() ? tr("Old") : tr("Record"), isText() ? tr("New") : field,
                            m_layout.options.unified ? value : tr("Before"), tr("After"), tr("Change")};
    return titles.at(static_cast<std::size_t>(section));
}

QString DiffModel::fieldText(const DiffRow& row) {
    const QString field = row.field.isEmpty() ? tr("(the whole)") : shown(row.field);
    return row.forcesReplacement ? tr("%1 (forces replacement)").arg(field) : field;
}

QString DiffModel::changeText(const DiffRow& row) {
    const auto percent = row.percent();
    return percent ? (*percent > 0 ? "+" : "−") +
                         tr("%1%").arg(QLocale().toString(std::abs(*percent), 'f', std::abs(*percent) < 10 ? 1 : 0))
                   : QString();
}

QString DiffModel::sideText(const DiffRow& row, Side side, bool onOneLine) const {
    const QJsonValue& value = side == Side::Removed ? row.before : row.after;
    const Lines lines = onOneLine ? Lines::One : Lines::Many;
    const auto kindWithNoFile = side == Side::Removed ? DiffRow::Kind::Created : DiffRow::Kind::Deleted;
    if (value.isUndefined() || row.kind == kindWithNoFile) {
        return {};
    }
    if (isText()) {
        return side == Side::Removed ? DiffWords::lineBefore(row) : DiffWords::lineAfter(row);
    }
    const bool onlyTypeChanged = row.changed() && plainText(row.before) == plainText(row.after);
    return onlyTypeChanged ? shown(QString::fromUtf8(canonicalJson(value)), lines) : ValueWords::value(value, lines);
}

} // namespace keyturn::desktop
