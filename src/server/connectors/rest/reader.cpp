#include "server/connectors/rest/reader.h"

#include "core/rules/rest_values.h"

#include <QJsonArray>

namespace keyturn::server::rest {

using expression::Value;
using expression::Variable;

expression::Environment Reader::environment() const {
    return expression::Environment([this](Variable variable) {
        return m_variables.value(variable, expression::Unknown{"There is no " + nameOf(variable) + " yet."});
    });
}

QJsonValue Reader::evaluate(const expression::Expression& expression) const {
    auto variables = environment();
    const auto json = expression.evaluate(variables).toJson();
    return json ? *json : throw Impossible(json.error().reason);
}

QString Reader::pathOf(const expression::Template& path) const {
    auto variables = environment();
    const auto filled = restPathOf(path, variables);
    return filled ? *filled : throw Impossible(filled.error().reason);
}

std::optional<QJsonValue> Reader::read(const RestRead& rule, QString path) {
    constexpr int mostPages = 50;
    QJsonArray entries;
    for (int page = 0; page < mostPages; ++page) {
        const auto answer = get(path);
        if (!answer) {
            return page == 0 ? std::nullopt : throw Unanswered("A later page of a list is missing.");
        }
        const QJsonValue picked = rule.pick ? readAnswer(*rule.pick) : *answer;
        if (!rule.next) {
            return picked;
        }
        if (!picked.isArray()) {
            throw Unanswered("A read with next must pick a list.");
        }
        for (const QJsonValue entry : picked.toArray()) {
            entries.append(entry);
        }
        const QString next = readAnswer(*rule.next).toString();
        if (next.isEmpty()) {
            return entries;
        }
        path = pathBelowService(next, path);
    }
    throw Unanswered(QString("A list is limited to %1 pages.").arg(mostPages));
}

QJsonObject Reader::lookUp(const QList<RestRead>& lookups) {
    QJsonObject facts;
    set(Variable::Facts, Value::Map());
    for (const RestRead& lookup : lookups) {
        const auto found = read(lookup, pathOf(lookup.path));
        if (!found && !lookup.isOptional) {
            throw Impossible("The service has no such " + lookup.name + '.');
        }
        facts[lookup.name] = found.value_or(QJsonValue());
        set(Variable::Facts, Value::fromJson(facts));
    }
    return facts;
}

std::optional<QJsonValue> Reader::get(const QString& path) {
    const http::CallResult answer = m_service.send({.path = path}, m_deadline);
    m_etag = answer.isSuccess() ? answer.headers.value("etag") : QString();
    if (isOneOf(answer.status, 404, 410)) {
        return std::nullopt;
    }
    if (!answer.isSuccess() || answer.json.isNull()) {
        throw Unanswered(answer.isSuccess() ? answer.exceededLimit.value_or("The answer is not JSON.")
                                            : answer.cause());
    }
    set(Variable::Answer, Value::fromJson(answer.json));
    return answer.json;
}

QJsonValue Reader::readAnswer(const expression::Expression& expression) const try {
    return evaluate(expression);
} catch (const Impossible& error) {
    throw Unanswered("The answer is not as policy expects. " + error.reason);
}

QString Reader::pathBelowService(const QString& address, const QString& current) const {
    QString base = m_service.url().toString(QUrl::FullyEncoded);
    base.chop(base.endsWith('/') ? 1 : 0);
    const QString next = QUrl(base + current).resolved(QUrl(address)).toString(QUrl::FullyEncoded);
    return next.startsWith(base + '/') ? next.mid(base.size())
                                       : throw Unanswered("The next page of a list is not below the connector's URL.");
}

} // namespace keyturn::server::rest
