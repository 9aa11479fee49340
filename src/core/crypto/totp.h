#pragma once

#include "core/base/time.h"

#include <QByteArray>

/// RFC 6238 as authenticator apps do it: SHA-1, six digits, 30 seconds.
namespace keyturn::totp {

constexpr int secretBytes = 20;

qint64 stepAt(Instant instant);
QString codeAt(const QByteArray& secret, qint64 step);
/// The step of this code, if it is of now, give or take one, and later than the last that was used.
std::optional<qint64> acceptedStep(const QByteArray& secret, const QString& typed, Instant now, qint64 lastUsed);

QString base32(const QByteArray& secret);
/// What the QR code holds.
QString enrolmentUri(const QByteArray& secret, const QString& accountLabel);

} // namespace keyturn::totp
