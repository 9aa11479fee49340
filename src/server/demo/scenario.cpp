#include "server/demo/scenario.h"

#include "core/json/strict.h"
#include "server/demo/made_up_scenes.h"
#include "server/identity/private_file.h"

namespace keyturn::server {
namespace {

QString shifted(Instant now, const QJsonValue& duration, int direction) {
    return formatInstant(now + direction * parseDuration(duration.toString()).value_or(Duration()));
}

/// The long lists, which the file names by `{"generate": KIND, "count": N}`.
QJsonArray generatedList(const QString& kind, int count) {
    constexpr int mistypedRow = 2217;
    QJsonArray list;
    for (int row = 1; row <= count; ++row) {
        const QString sku = "SKU-" + QString::number(10'000 + row);
        if (kind == "invoices") {
            list.append("INV-" + QString::number(20'010 + row));
        } else if (kind == "stock") {
            list.append(QJsonObject{{"sku", sku}, {"by", -1 - (row * 7 % 12)}});
        } else {
            const double price =
                row == mistypedRow ? listPrice(sku).approximate() / 10 : listPrice(sku).approximate() + 1;
            list.append(QJsonObject{{"sku", sku}, {"price", QString::number(price, 'f', 2)}});
        }
    }
    return list;
}

QJsonObject proposalOf(const QJsonValue& scene, Instant now) {
    QJsonArray params;
    qsizetype records = 1;
    for (const auto& pair : scene["params"].toArray()) {
        QJsonValue value = pair.toArray().at(1);
        if (value.toObject().contains("generate")) {
            value = generatedList(value["generate"].toString(), value["count"].toInt());
            records = value.toArray().size();
        }
        params.append(QJsonObject{{"name", pair.toArray().at(0)}, {"value", value}});
    }
    QJsonArray items;
    for (const auto& entry : scene["evidence"].toArray()) {
        QJsonObject item = entry.toObject();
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

QJsonArray scenesOf(DemoJob job) {
    if (isOneOf(job, DemoJob::Refunds, DemoJob::Payments)) {
        return job == DemoJob::Refunds ? mondayRefunds() : paymentRun();
    }
    QJsonArray scenes;
    for (const auto& scene : parseOwnJson(readFile(":/demo/scenario.json")).toArray()) {
        if (job == DemoJob::Tour || scene.toObject().value("tool") == "catalog.change_prices@v1") {
            scenes.append(scene);
        }
    }
    return scenes;
}

} // namespace

QJsonObject pastProposal(int number, int count, Instant filedAt) {
    return proposalOf(pastScene(number, count), filedAt);
}

QList<Scene> demoScenes(DemoJob job, Instant now) {
    QList<Scene> scenes;
    for (const auto& entry : scenesOf(job)) {
        const QJsonValue scene = entry;
        scenes.push_back({proposalOf(scene, now), wire::decode<QList<RecordChange>>(scene["records"].toArray()).value(),
                          scene["steps"].toArray(), scene["agent_is_stuck"].toBool()});
    }
    return scenes;
}

} // namespace keyturn::server
