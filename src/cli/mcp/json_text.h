#pragma once

#include <QByteArray>

/// Looks into JSON without parsing it, which for a long read is most of what the gateway would cost.
namespace keyturn::mcp {

/// The text of a member of a JSON object, where that member is an object. Else empty.
QByteArray verbatimObject(const QByteArray& json, QByteArrayView name);

/// The same JSON with each string cut to a few thousand bytes, more than an excerpt shows.
QByteArray withStringsAbridged(const QByteArray& json);

/// The same JSON with a stand-in for each number that `parseJson` refuses, so that a schema can be checked on it.
/// A long fraction is rounded. Numbers beyond 2^53 become the largest integers below it, and unequal ones stay unequal.
QByteArray withNumbersApproximated(const QByteArray& json);

} // namespace keyturn::mcp
