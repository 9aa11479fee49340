#include "core/base/time.h"

#include <QDateTime>
#include <QRegularExpression>
#include <array>

namespace keyturn {
namespace {

constexpr std::array<std::pair<char, Duration>, 4> durationUnits{{{'d', 24h}, {'h', 1h}, {'m', 1min}, {'s', 1s}}};

} // namespace

Instant systemTime() {
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

QString withStandardOffset(const QString& text) {
    static const QRegularExpression shape(
        R"(\A(\d{4}-\d\d-\d\d)[Tt ](\d\d:\d\d:\d\d(?:\.\d+)?) ?([+-]\d\d)(?::?(\d\d))?\z)");
    const auto match = shape.match(text);
    const QString timeAndOffset = match.captured(2) + match.captured(3) + ':' + match.captured(4).leftJustified(2, '0');
    return match.hasMatch() && !text.endsWith(timeAndOffset) ? match.captured(1) + 'T' + timeAndOffset : text;
}

// This and the next do without QDateTime, which is slow at them, and a card has dozens of timestamps.
std::optional<Instant> parseInstant(const QString& text) {
    static const QRegularExpression shape(
        R"(\A\d{4}-\d\d-\d\d[Tt ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.(\d{1,18}))?([Zz]|[+-](?:[01]\d|2[0-3]):[0-5]\d)\z)");
    const auto match = shape.match(text);
    if (!match.hasMatch()) {
        const QString standard = withStandardOffset(text);
        return standard == text ? std::nullopt : parseInstant(standard);
    }
    const auto number = [](QStringView digits, qsizetype start, qsizetype count) {
        int value = 0;
        for (qsizetype index = start; index < start + count; ++index) {
            value = (value * 10) + (index < digits.size() ? digits[index].unicode() - u'0' : 0);
        }
        return value;
    };
    const auto date = std::chrono::year(number(text, 0, 4)) / number(text, 5, 2) / number(text, 8, 2);
    const QStringView zone = match.capturedView(2);
    const Duration offset = ((number(zone, 1, 2) * 1h) + (number(zone, 4, 2) * 1min)) * (zone[0] == u'-' ? -1 : 1);
    const Instant instant = std::chrono::sys_days(date) + number(text, 11, 2) * 1h + number(text, 14, 2) * 1min +
                            number(text, 17, 2) * 1s + number(match.capturedView(1), 0, 3) * 1ms - offset;
    // An offset can carry the first or last day out of the years that RFC 3339 can write.
    const bool isWritable =
        instant >= std::chrono::sys_days(1y / 1 / 1) && instant < std::chrono::sys_days(10000y / 1 / 1);
    return date.ok() && isWritable ? std::optional(instant) : std::nullopt;
}

QString formatInstant(Instant instant) {
    const InstantText text(instant);
    return QString::fromLatin1(text.view());
}

InstantText::InstantText(Instant instant) {
    const auto day = std::chrono::floor<std::chrono::days>(instant);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss time(instant - day);
    const auto put = [digits = m_text.data()](qsizetype last, qint64 number) {
        for (; number > 0; number /= 10) {
            digits[last--] = static_cast<char>('0' + (number % 10));
        }
    };
    put(3, std::clamp(static_cast<int>(date.year()), 0, 9999));
    put(6, static_cast<unsigned>(date.month()) % 100);
    put(9, static_cast<unsigned>(date.day()) % 100);
    put(12, time.hours().count());
    put(15, time.minutes().count());
    put(18, time.seconds().count());
    put(22, time.subseconds().count());
    if (time.subseconds() == 0ms) {
        m_text[19] = 'Z';
        m_length = 20;
    }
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
