#pragma once

#include <QString>
#include <array>
#include <chrono>
#include <optional>
#include <string_view>

namespace keyturn {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;
using namespace std::chrono_literals;

/// For the programs only: rules are handed the time.
Instant systemTime();

/// A timestamp whose offset is written `+0200`, `+02` or after a space, as RFC 3339 writes it. Other text stays as it
/// is.
QString withStandardOffset(const QString& text);
/// RFC 3339, or what `withStandardOffset` turns into it. The offset is required, so that a timestamp is one instant
/// everywhere.
std::optional<Instant> parseInstant(const QString& text);
QString formatInstant(Instant instant);

/// What `formatInstant` gives, without an allocation.
class InstantText {
public:
    explicit InstantText(Instant instant);
    std::string_view view() const { return {m_text.data(), m_length}; }

private:
    std::array<char, 25> m_text = std::to_array("0000-00-00T00:00:00.000Z");
    std::size_t m_length = m_text.size() - 1;
};

bool isDate(const QString& text);

/// "30s", "15m", "24h", "5d", or several of them: "1h 30m".
std::optional<Duration> parseDuration(const QString& text);
QString formatDuration(Duration duration);

inline qint64 epochMs(Instant instant) {
    return instant.time_since_epoch().count();
}

inline qint64 epochSeconds(Instant instant) {
    return epochMs(instant) / 1000;
}

} // namespace keyturn
