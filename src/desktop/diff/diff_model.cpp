#include "desktop/diff/diff_model.h"

#include "core/json/canonical.h"
#include "desktop/theme/text.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

DiffModel::DiffModel(Diff diff, const DiffOptions& options, QObject* parent)
    : QAbstractTableModel(parent), m_diff(std::move(diff)) {
    m_hasNumbers = m_diff.form != Diff::Form::Unified &&
                   std::ranges::any_of(m_diff.rows, [](const DiffRow& row) { return row.changed() && row.percent(); });
    setOptions(options);
}

void DiffModel::setOptions(const DiffOptions& options) {
    QList<std::pair<double, qsizetype>> order;
    for (qsizetype index = 0; index < m_diff.rows.size(); ++index) {
        const DiffRow& row = m_diff.rows[index];
        if (!options.containing.isEmpty() &&
            !QStringList{m_diff.groups.value(row.group), row.field, plainText(row.before), plainText(row.after)}
                 .join('\n')
                 .contains(options.containing, Qt::CaseInsensitive)) {
            continue;
        }
        if (row.changed()) {
            order.push_back({options.largestFirst && m_hasNumbers ? row.factor() : 0, index});
        } else if (options.showsUnchanged) {
            order.push_back({options.largestFirst && m_hasNumbers ? -1 : 0, index});
        }
    }
    std::ranges::stable_sort(order, std::greater(), &std::pair<double, qsizetype>::first);

    beginResetModel();
    m_options = options;
    m_lines.clear();
    for (const auto& [factor, index] : order.mid(0, options.mostRows.value_or(order.size()))) {
        const DiffRow& row = m_diff.rows[index];
        const bool splits = options.unified && row.changed();
        if (!splits) {
            m_lines.push_back({index, Side::Same});
        }
        if (splits && !row.before.isUndefined()) {
            m_lines.push_back({index, Side::Removed});
        }
        if (splits && !row.after.isUndefined()) {
            m_lines.push_back({index, Side::Added});
        }
    }
    endResetModel();
}

bool DiffModel::uses(Column column) const {
    const std::array used{m_diff.groups.size() > 1, m_diff.form != Diff::Form::Unified, true, !m_options.unified,
                          m_hasNumbers};
    return used.at(column);
}

DiffModel::Cell DiffModel::cell(const QModelIndex& index) const {
    const DiffRow& row = rowAt(index.row());
    if (!row.changed()) {
        return {Side::Same, sideText(row, Side::Added, true)};
    }
    const Side byColumn = index.column() == BeforeColumn ? Side::Removed : Side::Added;
    const Side side = m_options.unified ? m_lines[index.row()].side : byColumn;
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
    if (index.column() == RecordColumn || index.column() == FieldColumn) {
        return index.column() == RecordColumn ? m_diff.groups.value(row.group) : row.field;
    }
    const QJsonValue value = cell(index).side == Side::Removed ? row.before : row.after;
    return index.column() == ChangeColumn || cell(index).side == Side::Nothing ? textAt(index) : plainText(value);
}

int DiffModel::nextChange(int from, int direction) const {
    for (int row = from + direction; row >= 0 && row < rowCount(); row += direction) {
        if (rowAt(row).changed() && (from < 0 || m_lines[row].row != m_lines[from].row)) {
            return row;
        }
    }
    return -1;
}

int DiffModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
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
    switch (index.column()) {
    case RecordColumn:
        return shown(m_diff.groups.value(row.group));
    case FieldColumn:
        return row.field.isEmpty() ? tr("(the whole)") : shown(row.field);
    case ChangeColumn:
        return m_lines[index.row()].side == Side::Removed ? QString() : changeText(row);
    default:
        return cell(index).text;
    }
}

QVariant DiffModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    const bool isText = m_diff.form == Diff::Form::Unified;
    const QString only = m_diff.groups.size() == 1 ? shown(m_diff.groups.first()) : QString();
    const QString value = isText ? only : tr("Value");
    const std::array titles{isText ? tr("Place") : tr("Record"), only.isEmpty() ? tr("Field") : only,
                            m_options.unified ? value : tr("Before"), tr("After"), tr("Change")};
    return titles.at(static_cast<std::size_t>(section));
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
    if (value.isUndefined() || m_diff.form == Diff::Form::Unified) {
        return shown(value.toString().replace('\t', "    "), lines);
    }
    const bool onlyTypeChanged = row.changed() && plainText(row.before) == plainText(row.after);
    return onlyTypeChanged ? shown(QString::fromUtf8(canonicalJson(value)), lines) : ValueWords::value(value, lines);
}

} // namespace keyturn::desktop
