#include "core/crypto/totp.h"

#include <QMessageAuthenticationCode>
#include <QUrl>
#include <QtEndian>

namespace keyturn::totp {

qint64 stepAt(Instant instant) {
    return instant.time_since_epoch() / 30s;
}

QString codeAt(const QByteArray& secret, qint64 step) {
    QByteArray counter(sizeof step, '\0');
    qToBigEndian(step, counter.data());
    const QByteArray mac = QMessageAuthenticationCode::hash(counter, secret, QCryptographicHash::Sha1);
    const auto number = qFromBigEndian<quint32>(mac.constData() + (mac.back() & 0xf)) & 0x7fff'ffffU;
    return QString::number(number % 1'000'000).rightJustified(6, '0');
}

std::optional<qint64> acceptedStep(const QByteArray& secret, const QString& typed, Instant now, qint64 lastUsed) {
    // Apps show a code as "123 456".
    const QString code = typed.normalized(QString::NormalizationForm_KC).simplified().remove(' ');
    for (qint64 step = std::max(stepAt(now) - 1, lastUsed + 1); step <= stepAt(now) + 1 && !secret.isEmpty(); ++step) {
        if (code == codeAt(secret, step)) {
            return step;
        }
    }
    return std::nullopt;
}

QString base32(const QByteArray& secret) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
    const QByteArray padded = secret + '\0';
    QString text;
    for (qsizetype bit = 0; bit < secret.size() * 8; bit += 5) {
        const unsigned pair = qFromBigEndian<quint16>(padded.constData() + (bit / 8));
        text += QLatin1Char(alphabet[(pair >> (11 - (bit % 8))) & 31U]);
    }
    return text;
}

QString enrolmentUri(const QByteArray& secret, const QString& accountLabel) {
    return "otpauth://totp/Keyturn:" + QUrl::toPercentEncoding(accountLabel) + "?secret=" + base32(secret) +
           "&issuer=Keyturn";
}

} // namespace keyturn::totp
