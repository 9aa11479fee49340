#include "desktop/diff/diff_model.h"

#include "core/json/canonical.h"
#include "desktop/diff/diff_words.h"
#include "desktop/theme/text.h"
#include "desktop/words/value_words.h"

#include <QSet>

namespace keyturn::desktop {

DiffModel::DiffModel(Diff diff, const DiffOptions& options, QObject* parent)
    : QAbstractTableModel(parent), m_diff(std::move(diff)) {
    m_hasNumbers = !isText() &&
                   std::ranges::any_of(m_diff.rows, [](const DiffRow& row) { return row.changed() && row.percent(); });
    setOptions(options);
}

void DiffModel::setOptions(const DiffOptions& options) {
    beginResetModel();
    m_options = options;
    const QList<qsizetype> all = orderedRows();
    const QList<qsizetype> kept = options.mostRows ? withinLimit(all, *options.mostRows) : all;
    countLeftOut(all, kept);
    m_lines.clear();
    for (const qsizetype index : kept) {
        addLines(index);
    }
    endResetModel();
}

QList<qsizetype> DiffModel::orderedRows() const {
    QSet<qsizetype> deletedFiles;
    QList<std::pair<double, qsizetype>> ranked;
    for (qsizetype index = 0; index < m_diff.rows.size(); ++index) {
        const DiffRow& row = m_diff.rows[index];
        if (row.kind == DiffRow::Kind::Deleted) {
            deletedFiles << row.group;
        }
        const bool matches = m_options.containing.isEmpty() || QStringList{m_diff.groups.value(row.group), row.field,
                                                                           plainText(row.before), plainText(row.after)}
                                                                   .join('\n')
                                                                   .contains(m_options.containing, Qt::CaseInsensitive);
        const bool isListed = row.changed() || row.kind == DiffRow::Kind::Text || m_options.showsUnchanged;
        if (!matches || !isListed) {
            continue;
        }
        double rank = deletedFiles.contains(row.group) ? 1 : 0;
        if (m_options.largestFirst && m_hasNumbers) {
            rank = row.changed() ? row.factor() : -1;
        }
        ranked.push_back({rank, index});
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, qsizetype>::first);
    QList<qsizetype> rows;
    std::ranges::transform(ranked, std::back_inserter(rows), &std::pair<double, qsizetype>::second);
    return rows;
}

QList<qsizetype> DiffModel::withinLimit(const QList<qsizetype>& rows, qsizetype mostRows) const {
    if (!isText() || rows.size() <= mostRows) {
        return rows.mid(0, mostRows);
    }
    constexpr qsizetype mostFiles = 20;
    constexpr qsizetype fewestLines = 2;
    const qsizetype share = std::max(mostRows / m_diff.groups.size(), fewestLines);
    QHash<qsizetype, qsizetype> linesByFile;
    QList<qsizetype> kept;
    for (const qsizetype index : rows) {
        const DiffRow& row = m_diff.rows[index];
        if (linesByFile.size() == mostFiles && !linesByFile.contains(row.group)) {
            break;
        }
        qsizetype& lines = linesByFile[row.group];
        // Other text may name whole files, as "Only in old: licence" does.
        const qsizetype limit = row.kind == DiffRow::Kind::Text ? mostRows : share;
        if (!isOneOf(row.kind, DiffRow::Kind::Value, DiffRow::Kind::Text) || ++lines <= limit) {
            kept << index;
        }
    }
    return kept;
}

void DiffModel::countLeftOut(const QList<qsizetype>& all, const QList<qsizetype>& kept) {
    const auto count = [this](const QList<qsizetype>& rows) {
        LeftOut counts;
        QSet<qsizetype> files;
        for (const qsizetype index : rows) {
            const DiffRow& row = m_diff.rows[index];
            counts.changes += row.changed() ? 1 : 0;
            counts.textLines += row.kind == DiffRow::Kind::Text ? 1 : 0;
            if (isText() && !m_diff.groups.value(row.group).isEmpty()) {
                files << row.group;
            }
        }
        counts.files = files.size();
        return counts;
    };
    m_hiddenRowsByFile.clear();
    for (const qsizetype index : all) {
        ++m_hiddenRowsByFile[m_diff.rows[index].group];
    }
    for (const qsizetype index : kept) {
        --m_hiddenRowsByFile[m_diff.rows[index].group];
    }
    const LeftOut inAll = count(all);
    const LeftOut inKept = count(kept);
    m_leftOut = {inAll.changes - inKept.changes, inAll.textLines - inKept.textLines, inAll.files - inKept.files};
}

void DiffModel::addLines(qsizetype index) {
    const DiffRow& row = m_diff.rows[index];
    const bool beginsFile = m_lines.isEmpty() || m_diff.rows[m_lines.last().row].group != row.group;
    if (isText() && beginsFile && m_diff.groups != QStringList{QString()}) {
        m_lines.push_back({.row = index, .isHeading = true});
    }
    if (!m_options.unified || !row.changed() || row.kind != DiffRow::Kind::Value) {
        m_lines.push_back({index, Side::Same});
        return;
    }
    if (!row.before.isUndefined()) {
        m_lines.push_back({index, Side::Removed});
    }
    if (!row.after.isUndefined()) {
        m_lines.push_back({index, Side::Added});
    }
}

bool DiffModel::uses(Column column) const {
    const std::array used{!isText() && m_diff.groups.size() > 1, true, true, !m_options.unified, m_hasNumbers};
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
    if (index.column() == RecordColumn || isHeading(index.row())) {
        return m_diff.groups.value(row.group);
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
        const bool isOtherRow = from < 0 || isHeading(from) || m_lines[row].row != m_lines[from].row;
        if (rowAt(row).changed() && !isHeading(row) && isOtherRow) {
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
    const QString group = m_diff.groups.value(row.group);
    if (spansColumns(index.row())) {
        QString heading = group.isEmpty() ? tr("Other text") : shown(group);
        if (const int hidden = m_hiddenRowsByFile.value(row.group); hidden > 0) {
            heading += " · " + tr("%Ln line(s) not shown", nullptr, hidden);
        }
        const QString text = isHeading(index.row()) ? heading : DiffWords::sentence(row);
        return index.column() == BeforeColumn ? text : QString();
    }
    switch (index.column()) {
    case RecordColumn:
        return isText() ? QString() : shown(group);
    case FieldColumn:
        if (isText()) {
            return QString::number(row.line);
        }
        return fieldText(row);
    case ChangeColumn:
        return isText() || m_lines[index.row()].side == Side::Removed ? QString() : changeText(row);
    default:
        return cell(index).text;
    }
}

QVariant DiffModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    const QString only = m_diff.groups.size() == 1 ? shown(m_diff.groups.first()) : QString();
    const QString field = only.isEmpty() ? tr("Field") : only;
    const QString value = isText() ? tr("Text") : tr("Value");
    const std::array titles{tr("Record"), isText() ? tr("Line") : field, m_options.unified ? value : tr("Before"),
                            tr("After"), tr("Change")};
    return titles.at(static_cast<std::size_t>(section));
}

QString DiffModel::fieldText(const DiffRow& row) {
    return row.field.isEmpty() ? tr("(the whole)") : shown(row.field);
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
