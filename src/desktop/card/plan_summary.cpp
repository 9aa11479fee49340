#include "desktop/card/plan_summary.h"

#include "desktop/diff/diff_model.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {
namespace {

bool isDestructive(PlannedChange::Action action) {
    return isOneOf(action, PlannedChange::Action::Destroy, PlannedChange::Action::Replace);
}

QString briefSide(const QJsonValue& value) {
    constexpr qsizetype longest = 60;
    const QString text = value.isUndefined() ? "–" : ValueWords::value(value);
    return text.size() > longest ? text.left(longest) + "…" : text;
}

} // namespace

PlanSummary::PlanSummary(const QJsonValue& plan, const Diff& diff) {
    constexpr qsizetype mostResources = 12;
    constexpr qsizetype mostDestructive = 100;
    setObjectName("plan");
    const QList<PlannedChange> changes = plannedChanges(plan);
    QList<QList<DiffRow>> rows(changes.size());
    for (const DiffRow& row : diff.rows) {
        if (row.changed()) {
            rows[row.group] << row;
        }
    }
    QBoxLayout* lines = column({new Text(counts(changes)), rule()}, gap::small);
    qsizetype index = 0;
    for (; index < changes.size() && index < (isDestructive(changes[index].action) ? mostDestructive : mostResources);
         ++index) {
        lines->addWidget(new Text(heading(changes[index]) + details(rows[index])));
    }
    if (index < changes.size()) {
        m_leavesOut = true;
        lines->addWidget(
            new Text(Spans{{tr("Not listed here:") + ' ', Face::Body, Tone::Muted}} + counts(changes.mid(index))));
    }
    setLayout(lines);
}

QString PlanSummary::verb(PlannedChange::Action action) {
    using enum PlannedChange::Action;
    switch (action) {
    case Destroy:
        return tr("Destroy");
    case Replace:
        return tr("Replace");
    case Forget:
        return tr("Stop managing");
    case Update:
        return tr("Update");
    case Create:
        return tr("Create");
    case Import:
        return tr("Import");
    case Move:
        return tr("Move");
    case Output:
        return tr("Change output");
    }
    Q_UNREACHABLE();
}

Spans PlanSummary::counts(const QList<PlannedChange>& changes) {
    QMap<PlannedChange::Action, qsizetype> byAction;
    for (const PlannedChange& change : changes) {
        ++byAction[change.action];
    }
    Spans spans;
    for (const auto& [action, count] : byAction.asKeyValueRange()) {
        spans.push_back({spans.isEmpty() ? "" : "  ·  ", Face::Body, Tone::Muted});
        spans.push_back({verb(action) + QChar::Nbsp + QLocale().toString(count), Face::Strong,
                         isDestructive(action) ? Tone::Danger : Tone::Plain});
    }
    return spans;
}

Spans PlanSummary::heading(const PlannedChange& change) {
    const Span action{verb(change.action), Face::Strong, isDestructive(change.action) ? Tone::Danger : Tone::Plain};
    return {isDestructive(change.action) ? withSign(action) : action, {"  " + shown(change.address), Face::Mono}};
}

Spans PlanSummary::details(QList<DiffRow> rows) {
    constexpr qsizetype mostRows = 3;
    // What forces a replacement comes first, and what is not yet known last.
    std::ranges::stable_sort(
        rows, {}, [](const DiffRow& row) { return std::pair(!row.forcesReplacement, row.after == unknownPlanValue); });
    Spans spans;
    for (const DiffRow& row : rows.mid(0, mostRows)) {
        spans.push_back(
            {"\n" + DiffModel::fieldText(row) + ":  " + briefSide(row.before) + " → ", Face::Small, Tone::Muted});
        spans.push_back({briefSide(row.after), Face::Small, row.after == unknownPlanValue ? Tone::Muted : Tone::Plain});
    }
    if (rows.size() > mostRows) {
        m_leavesOut = true;
        spans.push_back({'\n' + tr("%Ln more change(s)", nullptr, static_cast<int>(rows.size() - mostRows)),
                         Face::Small, Tone::Muted});
    }
    return spans;
}

} // namespace keyturn::desktop
