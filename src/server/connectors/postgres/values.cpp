#include "server/connectors/postgres/values.h"

#include "core/json/strict.h"

namespace keyturn::server::postgres {
namespace {

enum BuiltInType : TypeId {
    Boolean = 16,
    Int8 = 20,
    Int2 = 21,
    Int4 = 23,
    Json = 114,
    Float4 = 700,
    Float8 = 701,
    Timestamp = 1114,
    TimestampWithZone = 1184,
    Numeric = 1700,
    Jsonb = 3802,
};

bool isTypeOneOf(TypeId type, std::initializer_list<BuiltInType> types) {
    return std::ranges::find(types, type) != types.end();
}

/// The strict parser refuses a number that it would have to round, and a key that appears twice.
QJsonValue exactJsonOrText(const QString& text) {
    const auto json = parseJson(text.toUtf8());
    return json ? *json : text;
}

} // namespace

bool isJsonType(TypeId type) {
    return isTypeOneOf(type, {Json, Jsonb});
}

bool isTimestampType(TypeId type) {
    return isTypeOneOf(type, {Timestamp, TimestampWithZone});
}

QJsonValue shownValue(const Cell& cell, TypeId type) {
    if (!cell) {
        return {};
    }
    if (type == Boolean) {
        return cell->startsWith('t');
    }
    // JSON's own null stays text, to tell it from NULL.
    const bool isStructure = isJsonType(type) && (cell->startsWith('{') || cell->startsWith('['));
    return isStructure || isTypeOneOf(type, {Int2, Int4, Int8}) ? exactJsonOrText(*cell) : *cell;
}

QJsonValue factValue(const Cell& cell, TypeId type) {
    return cell && isTypeOneOf(type, {Numeric, Float4, Float8, Json, Jsonb}) ? exactJsonOrText(*cell)
                                                                             : shownValue(cell, type);
}

QJsonArray factsIn(const Rows& rows) {
    QJsonArray list;
    for (const Cells& cells : rows.cells) {
        QJsonObject row;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            row[rows.names[column]] = factValue(cells[column], rows.types[column]);
        }
        list << row;
    }
    return list;
}

} // namespace keyturn::server::postgres
