#pragma once

#include <QJsonValue>
#include <string>

namespace keyturn {

/// RFC 8785: the one form in which Keyturn hashes, signs, stores and sends JSON.
QByteArray canonicalJson(const QJsonValue& value);
void appendCanonical(std::string& out, const QJsonValue& value);
void appendCanonicalString(std::string& out, QStringView text);

/// Lower-case hex SHA-256 of the canonical form.
QString digestOf(const QJsonValue& value);

/// A string as it is, and anything else as JSON.
QString plainText(const QJsonValue& value);

} // namespace keyturn
