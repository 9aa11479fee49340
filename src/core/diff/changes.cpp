#include "core/diff/changes.h"

#include "core/diff/diff.h"
#include "core/diff/terraform.h"
#include "core/json/patch.h"

#include <QJsonObject>

namespace keyturn {
namespace {

QJsonObject change(const QJsonValue& id, const QJsonValue& before, const QJsonValue& after) {
    const char* action = after.isNull() ? "delete" : "update";
    return {{"id", id},
            {"previous_id", id},
            {"action", before.isNull() ? "create" : action},
            {"before", before},
            {"after", after}};
}

struct FileChange {
    FilePaths paths;
    QString action = "update";
    QString before;
    QString after;
    bool isChanged = false;

    void add(const DiffRow& row) {
        using enum DiffRow::Kind;
        static const QMap<DiffRow::Kind, QString> actions{
            {Created, "create"}, {Copied, "create"}, {Deleted, "delete"}, {Renamed, "rename"}};
        isChanged = isChanged || row.changed();
        if (actions.contains(row.kind)) {
            action = actions[row.kind];
        } else if (row.kind == Value) {
            before += row.before.isString() ? row.before.toString() + '\n' : QString();
            after += row.after.isString() ? row.after.toString() + '\n' : QString();
        }
    }
};

std::optional<QJsonArray> changesInFiles(const Diff& diff) {
    QList<FileChange> files;
    for (qsizetype group = 0; group < diff.groups.size(); ++group) {
        files.push_back({diff.paths.value(group)});
    }
    for (const DiffRow& row : diff.rows) {
        if (row.kind == DiffRow::Kind::Text) {
            return std::nullopt;
        }
        files[row.group].add(row);
    }
    QJsonArray changes;
    for (const FileChange& file : std::as_const(files)) {
        if (file.isChanged) {
            changes.append(QJsonObject{{"id", file.action == "delete" ? file.paths.before : file.paths.after},
                                       {"previous_id", file.action == "create" ? file.paths.after : file.paths.before},
                                       {"action", file.action},
                                       {"before", file.action == "create" ? QJsonValue() : file.before},
                                       {"after", file.action == "delete" ? QJsonValue() : file.after}});
        }
    }
    return changes;
}

QJsonArray changesInPlan(const QJsonValue& plan) {
    using enum PlannedChange::Action;
    static const QMap<PlannedChange::Action, QString> actions{
        {Destroy, "delete"}, {Replace, "replace"}, {Create, "create"}, {Move, "rename"}};
    QJsonArray changes;
    for (const PlannedChange& planned : plannedChanges(plan)) {
        if (planned.action != Output) {
            QJsonObject entry = change(planned.address, planned.before, planned.after);
            entry["action"] = actions.value(planned.action, "update");
            entry["previous_id"] = planned.previousAddress.value_or(planned.address);
            changes << entry;
        }
    }
    return changes;
}

} // namespace

std::optional<QJsonArray> changesIn(const QJsonValue& diff) {
    if (diff["terraform"].isObject()) {
        return changesInPlan(diff["terraform"]);
    }
    if (diff["unified"].isString()) {
        constexpr qsizetype mostLines = 200'000;
        return diff["unified"].toString().count('\n') > mostLines ? std::nullopt : changesInFiles(readDiff(diff));
    }
    if (diff["patch"].isArray()) {
        const auto after = applyPatch(diff["document"], diff["patch"].toArray());
        if (!after) {
            return std::nullopt;
        }
        return *after == diff["document"] ? QJsonArray() : QJsonArray{change("document", diff["document"], *after)};
    }
    QJsonArray changes;
    for (const QJsonValue record : diff["records"].toArray()) {
        if (record["before"] != record["after"]) {
            changes.append(change(record["id"], record["before"], record["after"]));
        }
    }
    return diff["records"].isArray() ? std::optional(changes) : std::nullopt;
}

} // namespace keyturn
