#include "core/diff/matching.h"

#include "core/json/canonical.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace keyturn {
namespace {

/// None unless each entry has this member, with a value of its own.
std::optional<QStringList> labelsBy(const QString& member, const QJsonArray& list) {
    QStringList labels;
    for (const QJsonValue entry : list) {
        if (!entry[member].isString() && !entry[member].isDouble()) {
            return std::nullopt;
        }
        labels << member + '=' + plainText(entry[member]);
    }
    return labels.removeDuplicates() == 0 ? std::optional(labels) : std::nullopt;
}

/// The likeliest first.
QStringList possibleKeysOf(const QJsonValue& entry) {
    constexpr qsizetype mostTried = 8;
    static const QRegularExpression endsInId(R"((?:_id|[a-z]Id|_number)\z)");
    QStringList names{"id", "sku", "key", "uuid", "code", "name"};
    names += entry.toObject().keys().filter(endsInId);
    names.removeIf([&entry](const QString& name) { return entry[name].isUndefined(); });
    return names.mid(0, mostTried);
}

/// None if the sides share no entry.
std::optional<MatchedLists> matchByLabels(const QJsonArray& before, const QStringList& beforeLabels,
                                          const QJsonArray& after, const QStringList& afterLabels) {
    QHash<QString, qsizetype> places;
    MatchedLists matched;
    for (qsizetype index = 0; index < before.size(); ++index) {
        places[beforeLabels[index]] = index;
        matched.entries.push_back({beforeLabels[index], before[index]});
    }
    QStringList sharedAfter;
    for (qsizetype index = 0; index < after.size(); ++index) {
        if (const QString& label = afterLabels[index]; places.contains(label)) {
            matched.entries[places[label]].after = after[index];
            sharedAfter << label;
        } else {
            matched.entries.push_back({label, QJsonValue::Undefined, after[index]});
        }
    }
    QStringList sharedBefore = beforeLabels;
    sharedBefore.removeIf([&](const QString& label) { return matched.entries[places[label]].after.isUndefined(); });
    // Order can matter, as it does for a firewall's rules. So can the place of a new entry among the others.
    const bool isInsertedBetween = afterLabels.mid(0, sharedAfter.size()) != sharedAfter;
    for (qsizetype index = 0, added = before.size(); isInsertedBetween && index < after.size(); ++index) {
        if (!places.contains(afterLabels[index])) {
            matched.entries[added++].label += ", at " + QString::number(index);
        }
    }
    if (sharedBefore != sharedAfter) {
        matched.orders = {sharedBefore, sharedAfter};
    }
    return sharedAfter.isEmpty() ? std::nullopt : std::optional(matched);
}

MatchedLists matchByPlaces(const QJsonArray& before, const QJsonArray& after) {
    const qsizetype shorter = std::min(before.size(), after.size());
    const qsizetype longer = std::max(before.size(), after.size());
    qsizetype sameAtStart = 0;
    while (sameAtStart < shorter && before[sameAtStart] == after[sameAtStart]) {
        ++sameAtStart;
    }
    qsizetype sameAtEnd = 0;
    while (sameAtStart + sameAtEnd < shorter &&
           before[before.size() - 1 - sameAtEnd] == after[after.size() - 1 - sameAtEnd]) {
        ++sameAtEnd;
    }
    const auto entryAt = [&](const QJsonArray& list, qsizetype index) -> QJsonValue {
        if (index >= longer - sameAtEnd) {
            return list[index - (longer - list.size())];
        }
        return index < list.size() - sameAtEnd ? list[index] : QJsonValue::Undefined;
    };
    MatchedLists matched;
    for (qsizetype index = 0; index < longer; ++index) {
        matched.entries.push_back({QString::number(index), entryAt(before, index), entryAt(after, index)});
    }
    return matched;
}

} // namespace

MatchedLists matchEntries(const QJsonArray& before, const QJsonArray& after) {
    for (const QString& member : possibleKeysOf(before.at(0))) {
        const auto beforeLabels = labelsBy(member, before);
        const auto afterLabels = beforeLabels ? labelsBy(member, after) : std::nullopt;
        if (auto matched = beforeLabels && afterLabels ? matchByLabels(before, *beforeLabels, after, *afterLabels)
                                                       : std::nullopt) {
            return *std::move(matched);
        }
    }
    return matchByPlaces(before, after);
}

} // namespace keyturn
