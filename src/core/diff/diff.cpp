#include "core/diff/diff.h"

#include "core/diff/matching.h"
#include "core/diff/terraform.h"
#include "core/diff/unified.h"
#include "core/json/canonical.h"
#include "core/json/patch.h"
#include "core/schema/schema.h"

#include <cmath>
#include <span>

namespace keyturn {
namespace {

bool opens(const QJsonValue& value, const QJsonValue& other, QJsonValue::Type type) {
    return value.type() == type && (other.type() == type || other.isUndefined());
}

void addLeaves(Diff& diff, const QString& path, const QJsonValue& before, const QJsonValue& after) {
    const qsizetype rowsBefore = diff.rows.size();
    if (opens(before, after, QJsonValue::Object) || opens(after, before, QJsonValue::Object)) {
        QStringList names = before.toObject().keys() + after.toObject().keys();
        names.sort();
        names.removeDuplicates();
        for (const QString& name : names) {
            addLeaves(diff, path.isEmpty() ? name : path + '.' + name, before[name], after[name]);
        }
    } else if (opens(before, after, QJsonValue::Array) || opens(after, before, QJsonValue::Array)) {
        const MatchedLists matched = matchEntries(before.toArray(), after.toArray());
        for (const MatchedEntry& entry : matched.entries) {
            addLeaves(diff, path + '[' + entry.label + ']', entry.before, entry.after);
        }
        if (matched.orders) {
            addLeaves(diff, path + "[order]", matched.orders->first.join(", "), matched.orders->second.join(", "));
        }
    }
    if (diff.rows.size() == rowsBefore) {
        // Bounded, or a long key above many leaves would be copied for each.
        constexpr qsizetype longestPath = 200;
        diff.rows.push_back(
            {diff.groups.size() - 1, path.size() > longestPath ? "…" + path.right(longestPath) : path, before, after});
    }
}

QJsonValue recordSide(const QJsonValue& side) {
    return side.isNull() ? QJsonValue::Undefined : side;
}

bool isWithinField(const QString& path, const QString& field) {
    return path == field || path.startsWith(field + '.') || path.startsWith(field + '[');
}

Diff readPlan(const QJsonValue& plan) {
    Diff diff{.form = Diff::Form::Plan};
    for (const PlannedChange& change : plannedChanges(plan)) {
        diff.groups << nameOf(change.action) + " · " + change.address;
        if (isOneOf(change.action, PlannedChange::Action::Destroy, PlannedChange::Action::Replace)) {
            diff.deletedGroups << diff.groups.size() - 1;
        }
        const qsizetype first = diff.rows.size();
        if (change.previousAddress) {
            addLeaves(diff, "(address)", *change.previousAddress, change.address);
        }
        addLeaves(diff, {}, recordSide(change.before), recordSide(change.after));
        const auto rows = std::span(diff.rows.data(), static_cast<std::size_t>(diff.rows.size()))
                              .subspan(static_cast<std::size_t>(first));
        for (DiffRow& row : rows) {
            row.forcesReplacement =
                row.changed() && std::ranges::any_of(change.forcingFields, std::bind_front(isWithinField, row.field));
        }
        // A resource can be imported, or replaced, with no value that differs.
        if (std::ranges::none_of(rows, &DiffRow::changed)) {
            addLeaves(diff, "(action)", QJsonValue::Undefined, nameOf(change.action));
        }
    }
    return diff;
}

} // namespace

bool DiffRow::changed() const {
    if (kind == Kind::Value) {
        return before != after || beforeLacksNewline != afterLacksNewline;
    }
    return kind != Kind::Text;
}

std::optional<double> DiffRow::percent() const {
    const auto from = Decimal::fromJson(before);
    const auto to = Decimal::fromJson(after);
    if (!from || !to || *from == Decimal() || *from == *to) {
        return std::nullopt;
    }
    return (to->approximate() - from->approximate()) / std::abs(from->approximate()) * 100;
}

double DiffRow::factor() const {
    const auto change = percent();
    if (!change) {
        return 0;
    }
    const double ratio = 1 + (*change / 100);
    return ratio > 0 ? std::max(ratio, 1 / ratio) : HUGE_VAL;
}

bool DiffRow::changesByMoreThan(Decimal limitPercent) const {
    const auto from = Decimal::fromJson(before);
    const auto to = Decimal::fromJson(after);
    if (!from || !to) {
        return changed();
    }
    const auto difference = to->plus(from->negated());
    const auto moved = difference ? difference->magnitude().times(Decimal(100)) : std::nullopt;
    const auto allowed = from->magnitude().times(limitPercent);
    return !moved || !allowed || *moved > *allowed;
}

qsizetype Diff::changedCount() const {
    return std::ranges::count_if(rows, &DiffRow::changed);
}

bool Diff::isPlainText() const {
    return !rows.isEmpty() && std::ranges::count(rows, DiffRow::Kind::Text, &DiffRow::kind) == rows.size();
}

FieldErrors checkDiff(const QJsonValue& json, const QString& pointer) {
    FieldErrors errors = Schema::builtIn("diff").validate(json, pointer);
    if (!errors.isEmpty()) {
        return errors;
    }
    if (!isOneOf(json.toObject().keys().join(' '), "records", "document patch", "unified", "terraform")) {
        return {{pointer, "A diff is exactly one of {records}, {document, patch}, {unified} and {terraform}."}};
    }
    if (const QJsonValue plan = json["terraform"]; plan.isObject()) {
        if (!plan["planned_values"].isObject() && !plan["resource_changes"].isArray()) {
            return {{pointer + "/terraform", "This is not a plan. Give show -json the file that plan -out has saved."}};
        }
        if (plan["errored"] == true || !plan["action_invocations"].toArray().isEmpty()) {
            return {
                {pointer + "/terraform", "Keyturn cannot show a plan that has failed, or one that invokes actions."}};
        }
    }
    if (const auto patched = applyPatch(json["document"], json["patch"].toArray()); !patched) {
        return {{pointer + "/patch" + patched.error().pointer, patched.error().detail}};
    }
    return {};
}

QJsonValue diffToKeep(const QJsonValue& json) {
    return json["terraform"].isObject() ? QJsonObject{{"terraform", reducedPlan(json["terraform"])}} : json;
}

Diff readDiff(const QJsonValue& json) {
    if (json["terraform"].isObject()) {
        return readPlan(json["terraform"]);
    }
    if (json["unified"].isString()) {
        return readUnified(json["unified"].toString());
    }
    if (json["patch"].isArray()) {
        const auto patched = applyPatch(json["document"], json["patch"].toArray());
        Diff diff = patched ? diffOf({}, json["document"], *patched) : Diff();
        diff.form = Diff::Form::Patch;
        return diff;
    }
    Diff diff;
    for (const auto& entry : json["records"].toArray()) {
        const QJsonValue record = entry;
        diff.groups << record["system"].toString() + " · " + plainText(record["id"]);
        if (record["before"].isNull() != record["after"].isNull()) {
            QSet<qsizetype>& groups = record["after"].isNull() ? diff.deletedGroups : diff.createdGroups;
            groups << diff.groups.size() - 1;
        }
        addLeaves(diff, {}, recordSide(record["before"]), recordSide(record["after"]));
    }
    return diff;
}

Diff diffOf(const QString& title, const QJsonValue& before, const QJsonValue& after) {
    Diff diff{.groups = {title}};
    addLeaves(diff, {}, before, after);
    return diff;
}

QList<FieldSummary> summarise(const Diff& diff) {
    QMap<QString, FieldSummary> byField;
    for (const DiffRow& row : diff.rows) {
        if (row.changed() && !diff.deletedGroups.contains(row.group) && !diff.createdGroups.contains(row.group)) {
            FieldSummary& summary = byField[row.field];
            if (summary.changedRows++ == 0 || row.factor() > summary.largest.factor()) {
                summary.field = row.field;
                summary.largest = row;
            }
        }
    }
    QList<FieldSummary> summaries = byField.values();
    std::ranges::stable_sort(summaries, std::greater(),
                             [](const FieldSummary& entry) { return entry.largest.factor(); });
    return summaries;
}

QJsonValue beforeSide(const QJsonValue& json) {
    if (json["patch"].isArray()) {
        return json["document"];
    }
    if (json["unified"].isString()) {
        QJsonArray lines;
        for (const DiffRow& row : readUnified(json["unified"].toString()).rows) {
            lines.append(row.before);
        }
        return lines;
    }
    QStringList records;
    for (const auto& entry : json["records"].toArray()) {
        const QJsonValue record = entry;
        records << digestOf(QJsonArray{record["system"], record["id"], record["before"]});
    }
    records.sort();
    return QJsonArray::fromStringList(records);
}

} // namespace keyturn
