#include "desktop/diff/diff_layout.h"

#include "core/json/canonical.h"

#include <QSet>

namespace keyturn::desktop {
namespace {

QList<qsizetype> orderedRows(const DiffLayout& layout) {
    QSet<qsizetype> deletedFiles;
    QList<std::pair<double, qsizetype>> ranked;
    for (qsizetype index = 0; index < layout.diff.rows.size(); ++index) {
        const DiffRow& row = layout.diff.rows[index];
        if (row.kind == DiffRow::Kind::Deleted) {
            deletedFiles << row.group;
        }
        const bool matches =
            layout.options.containing.isEmpty() ||
            QStringList{layout.diff.groups.value(row.group), row.field, plainText(row.before), plainText(row.after)}
                .join('\n')
                .contains(layout.options.containing, Qt::CaseInsensitive);
        const bool isListed = row.changed() || row.kind == DiffRow::Kind::Text || layout.options.showsUnchanged;
        if (!matches || !isListed) {
            continue;
        }
        double rank = deletedFiles.contains(row.group) ? 1 : 0;
        if (layout.options.largestFirst && layout.hasNumbers) {
            rank = row.changed() ? row.factor() : -1;
        }
        // A deleted record goes before any number, however much that changes.
        ranked.push_back({layout.diff.deletedGroups.contains(row.group)
                              ? HUGE_VAL
                              : std::min(rank, std::numeric_limits<double>::max()),
                          index});
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, qsizetype>::first);
    QList<qsizetype> rows;
    std::ranges::transform(ranked, std::back_inserter(rows), &std::pair<double, qsizetype>::second);
    return rows;
}

QList<qsizetype> withinLimit(const DiffLayout& layout, const QList<qsizetype>& rows, qsizetype mostRows) {
    if (!layout.isText() || rows.size() <= mostRows) {
        return rows.mid(0, mostRows);
    }
    constexpr qsizetype mostFiles = 20;
    constexpr qsizetype fewestLines = 2;
    const qsizetype share = std::max(mostRows / layout.diff.groups.size(), fewestLines);
    QHash<qsizetype, qsizetype> linesByFile;
    QList<qsizetype> kept;
    for (const qsizetype index : rows) {
        const DiffRow& row = layout.diff.rows[index];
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

void countLeftOut(DiffLayout& layout, const QList<qsizetype>& all, const QList<qsizetype>& kept) {
    const auto count = [&layout](const QList<qsizetype>& rows) {
        DiffLayout::LeftOut counts;
        QSet<qsizetype> files;
        for (const qsizetype index : rows) {
            const DiffRow& row = layout.diff.rows.at(index);
            counts.changes += row.changed() ? 1 : 0;
            counts.textLines += row.kind == DiffRow::Kind::Text ? 1 : 0;
            if (layout.isText() && !layout.diff.groups.value(row.group).isEmpty()) {
                files << row.group;
            }
        }
        counts.files = files.size();
        return counts;
    };
    layout.hiddenRowsByFile.clear();
    for (const qsizetype index : all) {
        ++layout.hiddenRowsByFile[layout.diff.rows.at(index).group];
    }
    for (const qsizetype index : kept) {
        --layout.hiddenRowsByFile[layout.diff.rows.at(index).group];
    }
    const auto inAll = count(all);
    const auto inKept = count(kept);
    layout.leftOut = {inAll.changes - inKept.changes, inAll.textLines - inKept.textLines, inAll.files - inKept.files};
}

void addLines(DiffLayout& layout, qsizetype index) {
    const DiffRow& row = layout.diff.rows.at(index);
    const bool beginsFile = layout.lines.isEmpty() || layout.diff.rows.at(layout.lines.last().row).group != row.group;
    if (layout.isText() && beginsFile && layout.diff.groups != QStringList{QString()}) {
        layout.lines.push_back({.row = index, .isHeading = true});
    }
    if (!layout.options.unified || !row.changed() || row.kind != DiffRow::Kind::Value) {
        layout.lines.push_back({index, DiffSide::Same});
        return;
    }
    if (!row.before.isUndefined()) {
        layout.lines.push_back({index, DiffSide::Removed});
    }
    if (!row.after.isUndefined()) {
        layout.lines.push_back({index, DiffSide::Added});
    }
}

} // namespace

DiffLayout DiffLayout::of(Diff diff, const DiffOptions& options) {
    DiffLayout layout{std::move(diff), options};
    layout.hasNumbers =
        !layout.isText() && std::ranges::any_of(std::as_const(layout.diff.rows),
                                                [](const DiffRow& row) { return row.changed() && row.percent(); });
    const QList<qsizetype> all = orderedRows(layout);
    const QList<qsizetype> kept = options.mostRows ? withinLimit(layout, all, *options.mostRows) : all;
    if (options.mostRows) {
        countLeftOut(layout, all, kept);
    }
    for (const qsizetype index : kept) {
        addLines(layout, index);
    }
    return layout;
}

} // namespace keyturn::desktop
