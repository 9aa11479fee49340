#include "core/base/time.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <array>

namespace keyturn {
namespace {

constexpr std::array<std::pair<char, Duration>, 4> durationUnits{{{'d', 24h}, {'h', 1h}, {'m', 1min}, {'s', 1s}}};

} // namespace

Instant systemTime() {
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

std::optional<Instant> parseInstant(const QString& text) {
    static const QRegularExpression shape(
        R"(\A(\d{4}-\d\d-\d\d)[T ](?:[01]\d|2[0-3]):\d\d:\d\d(\.\d{1,18})?(Z|[+-]\d\d:\d\d)\z)");
    const QString capitals = text.toUpper();
    if (!shape.match(capitals).hasMatch()) {
        return std::nullopt;
    }
    const QDateTime moment = QDateTime::fromString(capitals, Qt::ISODateWithMs).toUTC();
    // An offset can carry the first or last day out of the years that RFC 3339 can write.
    if (!moment.isValid() || moment.date().year() < 1 || moment.date().year() > 9999) {
        return std::nullopt;
    }
    return Instant(Duration(moment.toMSecsSinceEpoch()));
}

QString formatInstant(Instant instant) {
    const qint64 ms = epochMs(instant);
    return QDateTime::fromMSecsSinceEpoch(ms, QTimeZone::utc())
        .toUTC()
        .toString(ms % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs);
}

bool isDate(const QString& text) {
    static const QRegularExpression shape(R"(\A\d{4}-\d\d-\d\d\z)");
    return shape.match(text).hasMatch() && QDate::fromString(text, Qt::ISODate).isValid();
}

std::optional<Duration> parseDuration(const QString& text) {
    static const QRegularExpression whole(R"(\A\s*(\d{1,5}\s*[dhms]\s*){1,4}\z)");
    static const QRegularExpression part(R"((\d+)\s*([dhms]))");
    const QString lower = text.toLower();
    if (!whole.match(lower).hasMatch()) {
        return std::nullopt;
    }
    Duration total{};
    for (const auto& match : part.globalMatch(lower)) {
        for (const auto& [letter, unit] : durationUnits) {
            if (match.captured(2).front() == letter) {
                total += unit * match.captured(1).toInt();
            }
        }
    }
    return total;
}

QString formatDuration(Duration duration) {
    QStringList parts;
    for (const auto& [letter, unit] : durationUnits) {
        if (duration >= unit && parts.size() < 2) {
            parts << QString::number(duration / unit) + letter;
            duration %= unit;
        }
    }
    return parts.isEmpty() ? "0s" : parts.join(' ');
}

} // namespace keyturn
