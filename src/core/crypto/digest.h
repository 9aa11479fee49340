#pragma once

#include <QByteArray>
#include <QString>

namespace keyturn {

QByteArray sha256(QByteArrayView bytes);
QString sha256Hex(QByteArrayView bytes);
QByteArray randomBytes(int count);
QString randomHex(int byteCount);
QString base64Url(const QByteArray& bytes);
QByteArray fromBase64Url(const QString& text);

} // namespace keyturn
