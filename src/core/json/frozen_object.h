#pragma once

#include <QJsonObject>
#include <variant>

namespace keyturn {

/// A JSON object that never changes. The server mostly hashes and sends one, and a client mostly reads it, so it stays
/// in the form that it came in.
class FrozenObject {
public:
    FrozenObject(QJsonObject object = {}) : m_form(std::move(object)) {}
    static FrozenObject fromCanonical(QByteArray text);

    QJsonObject object() const;
    QByteArray canonical() const;
    QString digest() const;
    QJsonValue operator[](const QString& name) const { return object().value(name); }

private:
    std::variant<QJsonObject, QByteArray> m_form;
};

} // namespace keyturn
