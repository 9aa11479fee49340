#include "server/demo/scenario.h"

#include "server/demo/made_up_scenes.h"
#include "server/demo/sandbox_facts.h"
#include "server/demo/story_scenes.h"

namespace keyturn::server {
namespace {

QString shifted(Instant now, const QJsonValue& duration, int direction) {
    return formatInstant(now + direction * parseDuration(duration.toString()).value_or(Duration()));
}

/// The long lists, which a scene names by `{"generate": KIND, "count": N}`. Prices also have `by`, and may have
/// `rows_before` and a `mistyped_row`.
QJsonArray generatedList(const QJsonValue& recipe) {
    QJsonArray list;
    for (int row = 1; row <= recipe["count"].toInt(); ++row) {
        const QString sku = skuOfRow(recipe["rows_before"].toInt() + row);
        if (recipe["generate"] == "invoices") {
            list.append("INV-" + QString::number(20'010 + row));
        } else if (recipe["generate"] == "stock") {
            list.append(QJsonObject{{"sku", sku}, {"by", -1 - (row * 7 % 12)}});
        } else {
            const double before = listPrice(sku).approximate();
            const double price = recipe["mistyped_row"] == row ? before / 10 : before + recipe["by"].toDouble();
            list.append(QJsonObject{{"sku", sku}, {"price", QString::number(price, 'f', 2)}});
        }
    }
    return list;
}

/// Removes what a scene's evidence item tells the sandbox about its source, and gives that.
QJsonObject takeSource(QJsonObject& item) {
    QJsonObject source;
    for (const char* member : {"text", "customer", "found"}) {
        source.insert(member, item.take(member));
    }
    return source;
}

QList<RecordChange> recordsOf(const QJsonValue& scene) {
    QList<RecordChange> records;
    for (const QJsonValue record : scene["records"].toArray()) {
        for (const QJsonValue id : record["id"].isObject() ? generatedList(record["id"]) : QJsonArray{record["id"]}) {
            records.push_back({record["system"].toString(), id.toString(), record["before"]});
        }
    }
    for (const QJsonValue entry : scene["evidence"].toArray()) {
        QJsonObject item = entry.toObject();
        if (const QJsonObject source = takeSource(item); !source.isEmpty()) {
            records.push_back({systemOfSources(entry["source_type"].toString()), entry["id"].toString(), source});
        }
    }
    return records;
}

QJsonObject proposalOf(const QJsonValue& scene, Instant now) {
    QJsonArray params;
    qsizetype records = 1;
    for (const auto& pair : scene["params"].toArray()) {
        QJsonValue value = pair.toArray().at(1);
        if (value.toObject().contains("generate")) {
            value = generatedList(value);
            records = value.toArray().size();
        }
        params.append(QJsonObject{{"name", pair.toArray().at(0)}, {"value", value}});
    }
    QJsonArray items;
    for (const auto& entry : scene["evidence"].toArray()) {
        QJsonObject item = entry.toObject();
        takeSource(item);
        item["retrieved_at"] = shifted(now, item.take("age"), -1);
        items.append(item);
    }
    QJsonObject context{{"task", scene["task"]}};
    if (scene["expires_in"].isString()) {
        context["task_expires_at"] = shifted(now, scene["expires_in"], 1);
    }
    const QString ref = scene["tool"].toString();
    const bool reversible = scene["reversible"].toBool(true);
    return {{"schema_version", 1},
            {"context", context},
            {"action", QJsonObject{{"call_id", scene["call_id"]},
                                   {"tool", ref.section('@', 0, 0)},
                                   {"params_schema_ref", ref},
                                   {"params", params}}},
            {"reason", QJsonObject{{"summary", scene["reason"]}}},
            {"evidence", QJsonObject{{"items", items}, {"missing", scene["missing"].toArray()}}},
            {"risk", QJsonObject{{"tier", "review"},
                                 {"records_affected", records},
                                 {"systems_touched", scene["systems"].toArray({"billing"})},
                                 {"reversible", reversible},
                                 {"confidence", scene["confidence"].toDouble(0.93)}}},
            {"rollback", QJsonObject{{"plan", scene["rollback"].toString("Reverse the refund.")},
                                     {"tested", reversible},
                                     {"owner", scene["owner"].toString("billing-platform")},
                                     {"time_to_undo_minutes", reversible ? 5 : 2880}}},
            {"dry_run", scene["dry_run"].toObject({{"status", "skipped"}})}};
}

Scene sceneOf(const QJsonValue& scene, Instant now) {
    return {.proposal = proposalOf(scene, now),
            .records = recordsOf(scene),
            .steps = scene["steps"].toArray(),
            .agentIsStuck = scene["agent_is_stuck"].toBool(),
            .mistake = wire::decode<Mistake>(scene["mistake"]),
            .isUnscored = scene["is_unscored"].toBool()};
}

QJsonArray scenesOf(DemoJob job) {
    switch (job) {
    case DemoJob::Refunds:
        return mondayRefunds();
    case DemoJob::Payments:
        return paymentRun();
    case DemoJob::Prices:
        return priceChanges();
    case DemoJob::Tour:
        break;
    }
    return demoStories("scenario").toArray();
}

} // namespace

Scene pastScene(int number, int count, Instant filedAt) {
    return sceneOf(madeUpPastScene(number, count), filedAt);
}

QList<Scene> demoScenes(DemoJob job, Instant now) {
    QList<Scene> scenes;
    for (const QJsonValue scene : scenesOf(job)) {
        scenes << sceneOf(scene, now);
    }
    return scenes;
}

} // namespace keyturn::server
