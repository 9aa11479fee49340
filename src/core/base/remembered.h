#pragma once

#include <QHashFunctions>
#include <QMutex>
#include <QString>
#include <array>
#include <mutex>
#include <optional>

namespace keyturn {

/// The result of a pure function that is asked about the same few short texts again and again.
template <auto function>
auto remembered(const QString& text) {
    using Value = decltype(function(text));
    constexpr qsizetype longestText = 512;
    if (text.size() > longestText) {
        return function(text);
    }
    // Never destroyed, since a thread may still use it while the program ends.
    static auto& recent = *new std::array<std::optional<std::pair<QString, Value>>, 512>();
    static QBasicMutex mutex;
    auto& place = recent.at(qHash(text) % recent.size());
    if (const std::lock_guard lock(mutex); place && place->first == text) {
        return place->second;
    }
    Value value = function(text);
    const std::lock_guard lock(mutex);
    place.emplace(text, value);
    return value;
}

} // namespace keyturn
