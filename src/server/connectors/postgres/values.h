#pragma once

#include "server/connectors/postgres/session.h"

namespace keyturn::server::postgres {

bool isJsonType(TypeId type);
bool isTimestampType(TypeId type);

/// For a card. A decimal stays text, with all its places, and so does whatever JSON cannot hold exactly.
QJsonValue shownValue(const Cell& cell, TypeId type);
/// For checks. The same, but a decimal that JSON can hold exactly is a number.
QJsonValue factValue(const Cell& cell, TypeId type);
/// Each row as an object of its columns.
QJsonArray factsIn(const Rows& rows);

} // namespace keyturn::server::postgres
