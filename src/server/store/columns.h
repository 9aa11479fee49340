#pragma once

#include "core/json/strict.h"
#include "core/json/wire_text.h"
#include "server/store/database.h"

#include <QStringBuilder>
#include <QStringList>

namespace keyturn::server {

template <class T>
QVariant orNull(const std::optional<T>& value) {
    return value ? QVariant(*value) : QVariant();
}

inline QVariant orNull(const std::optional<Instant>& value) {
    return value ? QVariant(epochMs(*value)) : QVariant();
}

inline Instant instantIn(const QVariant& column) {
    return Instant(Duration(column.toLongLong()));
}

inline std::optional<Instant> optionalInstantIn(const QVariant& column) {
    return column.isNull() ? std::nullopt : std::optional(instantIn(column));
}

inline std::optional<QString> optionalTextIn(const QVariant& column) {
    return column.isNull() ? std::nullopt : std::optional(column.toString());
}

/// With a space on either side of each, for LIKE.
inline QString rolesColumn(const QStringList& roles) {
    return u' ' % roles.join(u' ') % u' ';
}

template <class T>
QByteArray toColumn(const T& value) {
    return wire::text(value);
}

/// None if it is damaged.
template <class T>
std::optional<T> fromColumn(const QVariant& column) {
    return wire::decode<T>(parseOwnJson(column.toByteArray()));
}

} // namespace keyturn::server
