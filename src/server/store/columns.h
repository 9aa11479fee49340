#pragma once

#include "core/base/memo.h"
#include "core/json/strict.h"
#include "core/json/wire_text.h"
#include "server/store/database.h"

namespace keyturn::server {

struct DamagedRow : StoreError {
    DamagedRow() : StoreError("A stored row is damaged.") {}
};

template <class T>
QVariant orNull(const std::optional<T>& value) {
    return value ? QVariant(*value) : QVariant();
}

inline Instant instantIn(const QVariant& column) {
    return Instant(Duration(column.toLongLong()));
}

template <class T>
QByteArray toColumn(const T& value) {
    return wire::text(value);
}

template <class T>
T fromColumn(const QVariant& column) {
    auto value = wire::decode<T>(parseOwnJson(column.toByteArray()));
    if (!value) {
        throw DamagedRow();
    }
    return *std::move(value);
}

/// These two are for columns that most calls read.
template <class T>
QByteArray toBusyColumn(const T& value) {
    QByteArray bytes = toColumn(value);
    Memo<T>::shared().keep(bytes, value);
    return bytes;
}

template <class T>
T fromBusyColumn(const QVariant& column) {
    return Memo<T>::shared().recall(column.toByteArray(), [&column] { return fromColumn<T>(column); });
}

} // namespace keyturn::server
