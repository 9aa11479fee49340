#include "server/driver.h"

#include "core/json/canonical.h"

#include <QTest>

namespace keyturn::test {

Answer Driver::submit(const QJsonObject& proposal, const QByteArray& idempotencyKey) {
    return post(access().agentToken, "/v1/requests", proposal, idempotencyKey);
}

Answer Driver::revise(const QJsonValue& request, const QJsonObject& proposal) {
    return post(access().agentToken, pathOf(request, "/versions"),
                {{"base_version", request["version"]}, {"proposal", proposal}});
}

Answer Driver::withdraw(const QJsonValue& request) {
    return post(access().agentToken, pathOf(request, "/withdraw"));
}

Answer Driver::claim(const QJsonValue& request, const QByteArray& idempotencyKey) {
    return post(access().executorToken, pathOf(request, "/claim"),
                {{"tool", request["binding"]["tool"]}, {"params", request["binding"]["params"]}}, idempotencyKey);
}

Answer Driver::report(const QJsonValue& request, const QString& status, const QJsonValue& reference) {
    return post(access().executorToken, pathOf(request, "/outcome"), {{"status", status}, {"reference", reference}});
}

Answer Driver::postAs(const QString& person, const QString& path, const QJsonObject& body) {
    return post(reviewer(person).token, path, body);
}

Answer Driver::getAs(const QString& person, const QString& path) {
    return get(reviewer(person).token, path);
}

QString Driver::reaches(const QJsonValue& request, const QString& stateAndCause) {
    for (const QDeadlineTimer deadline(60s);; QTest::qWait(20)) {
        const QJsonValue latest = reload(request);
        QString found = (latest["state"].toString() + ' ' + latest["outcome"]["cause"].toString()).trimmed();
        if (found == stateAndCause || found.isEmpty() || deadline.hasExpired()) {
            return found;
        }
    }
}

QJsonArray Driver::effects(const QJsonValue& request) {
    QJsonArray found;
    for (const auto& effect : ledger()) {
        if (effect.toObject().value("idempotency_key").toString().startsWith(request["id"].toString())) {
            found.append(effect);
        }
    }
    return found;
}

QStringList Driver::trail(const QJsonValue& request) const {
    QStringList lines;
    for (const auto& listed : entries(request)) {
        const QJsonValue entry = listed;
        lines << (entry["event"].toString() + ' ' + entry["refusal"].toString(entry["state"].toString())).trimmed();
    }
    return lines;
}

qint64 Driver::requestCount() const {
    return sql("SELECT COUNT(*) FROM requests")[0][0].toLongLong();
}

void Driver::age(const QJsonValue& request, Duration by) const {
    const QVariantList values{qint64{by.count()}, request["id"].toString()};
    sqlWithKeys("UPDATE requests SET filed_at = filed_at - ? WHERE id = ?", values);
    sql("UPDATE subjects SET recency = recency - ? WHERE request_id = ?", values);
}

QJsonObject callOf(const QString& tool, const QByteArray& params) {
    const QJsonValue given = json(params);
    return proposal(tool + "@v1", with(given, "/id", given["id"].toString(freshInvoice())));
}

QString tierAndRule(const QJsonValue& request) {
    return request["code"].toString(request["tier"].toString() + ' ' +
                                    request["card"]["tier_reasons"][0]["rule"].toString());
}

QStringList membersOf(const QJsonValue& list, const QString& member) {
    QStringList values;
    for (const auto& entry : list.toArray()) {
        values << plainText(entry.toObject().value(member));
    }
    return values;
}

} // namespace keyturn::test
