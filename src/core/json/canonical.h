#pragma once

#include <QJsonValue>

namespace keyturn {

/// RFC 8785: the one form in which Keyturn hashes, signs, stores and sends JSON.
QByteArray canonicalJson(const QJsonValue& value);

/// Lower-case hex SHA-256 of the canonical form.
QString digestOf(const QJsonValue& value);

/// A string as it is, and anything else as JSON.
QString plainText(const QJsonValue& value);

} // namespace keyturn
