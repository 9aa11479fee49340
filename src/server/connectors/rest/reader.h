#pragma once

#include "core/policy/rest_rule.h"
#include "server/connectors/rest/service.h"

namespace keyturn::server::rest {

/// The call cannot be made with these parameters or records. An agent may read the reason.
struct Impossible : std::exception {
    explicit Impossible(QString why) : reason(std::move(why)) {}
    QString reason;
};

/// The service gave no usable answer. It may later.
struct Unanswered : std::exception {
    explicit Unanswered(QString why) : reason(std::move(why)) {}
    QString reason;
};

/// Reads from a service as policy describes, and evaluates policy's expressions over what it has read. It throws the
/// two exceptions above.
class Reader {
public:
    Reader(Service& service, Duration timeout) : m_service(service), m_deadline(timeout) {}

    void set(expression::Variable variable, expression::Value value) { m_variables[variable] = std::move(value); }
    expression::Environment environment() const;
    QJsonValue evaluate(const expression::Expression& expression) const;
    QString pathOf(const expression::Template& path) const;

    /// None for a 404 or a 410.
    std::optional<QJsonValue> read(const RestRead& rule, QString path);
    /// Gives the facts, and sets that variable.
    QJsonObject lookUp(const QList<RestRead>& lookups);

    /// Of the latest answer. It may be empty.
    const QString& etag() const { return m_etag; }
    QDeadlineTimer deadline() const { return m_deadline; }

private:
    std::optional<QJsonValue> get(const QString& path);
    QJsonValue readAnswer(const expression::Expression& expression) const;
    /// Credentials go only to the service, whatever address an answer names.
    QString pathBelowService(const QString& address, const QString& current) const;

    Service& m_service;
    QDeadlineTimer m_deadline;
    QMap<expression::Variable, expression::Value> m_variables;
    QString m_etag;
};

} // namespace keyturn::server::rest
