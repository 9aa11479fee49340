#pragma once

#include "core/base/time.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

namespace keyturn::test {

QByteArray contentOf(const QString& path);
/// Gives the path.
QString saved(const QString& path, const QByteArray& content);

/// The starter policy, with no look-ups, no reasons for rejecting, no recall window and no practical rate limit.
QByteArray quickPolicy();
/// The text with the first `from` replaced. Stops the program if there is none, so that no test passes by accident.
QByteArray replaced(QByteArray text, const QByteArray& from, const QByteArray& to);

using TomlKeys = QMap<QByteArray, QByteArray>;
/// The `[[tools]]` table of a reversible tool that ops review, with no connector and any parameters. Its impact is in
/// `amount`, `currency`, `id`, `payee` and `records`. `changes` are TOML values; an empty one removes its key.
QByteArray toolTable(const QByteArray& name, const TomlKeys& changes = {});

/// JSON written with single quotes. Stops the program if it is none.
QJsonValue json(QByteArray text);
/// One that no other test of this run has used.
QString freshInvoice();

/// A valid proposal with fresh evidence and a call id of its own.
QJsonObject proposal(const QString& schemaRef, const QJsonObject& params, Instant now = systemTime());
QJsonObject refund(const QString& invoice, const QJsonValue& amount = "480.00", const QString& currency = "USD");
QJsonObject payment(const QString& invoice, const QString& payee = "VENDOR-1", const QString& amount = "8400.00");

/// A copy with the value at this JSON Pointer set, or removed if it is undefined.
QJsonObject with(const QJsonValue& object, const QString& pointer, const QJsonValue& value);

/// A file of the public test sets, which are kept beside the checkout. Empty if they are not there.
QString publicData(const QString& relativePath);

} // namespace keyturn::test
