#pragma once

#include "core/base/problem.h"
#include "core/json/wire.h"
#include "core/text/pattern.h"

namespace keyturn {

struct SchemaNode;

/// A JSON Schema (draft 7) of which every keyword is enforced.
class Schema {
public:
    /// Refuses what would be ignored or could not end: unknown keywords and formats, remote and recursive `$ref`.
    static Result<Schema, FieldErrors> compile(const QJsonValue& source);
    /// One of resources/schemas, by its name without the ending.
    static const Schema& builtIn(const QString& name);

    Schema() = default;

    const QJsonValue& source() const { return m_source; }
    /// The same for a card. It is empty if the source is `true` or `false`.
    const FrozenObject& frozenSource() const { return m_frozenSource; }
    /// The source with each `$ref` replaced by what it names.
    const QJsonValue& expanded() const { return m_expanded; }

    /// Every error, each with a pointer below `pointer`.
    FieldErrors validate(const QJsonValue& value, const QString& pointer = {}) const;
    /// Decimals become strings with all their places, and timestamps get their offset as RFC 3339 writes it. An
    /// optional member that is null, and may not be, is left out. What does not fit is left for `validate` to name.
    QJsonValue normalised(const QJsonValue& value) const;
    /// The value and its errors. It is normalised only if it is not valid as it is.
    std::pair<QJsonValue, FieldErrors> read(const QJsonValue& value) const;

private:
    QJsonValue m_source = true;
    FrozenObject m_frozenSource;
    QJsonValue m_expanded = true;
    std::shared_ptr<const SchemaNode> m_root;
};

/// Checks a body from outside against a built-in schema and reads it.
template <class T>
Result<T> readBody(const QString& schemaName, const QJsonValue& given) {
    const auto [json, errors] = Schema::builtIn(schemaName).read(given);
    if (!errors.isEmpty()) {
        return invalid(errors);
    }
    const auto body = wire::decode<T>(json);
    return body ? Result<T>(*body) : invalid({{{}, "A number here is too large."}});
}

} // namespace keyturn
