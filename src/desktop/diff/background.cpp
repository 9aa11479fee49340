#include "desktop/diff/background.h"

#include <QJsonArray>
#include <QJsonObject>

namespace keyturn::desktop {
namespace {

bool fitsWithin(const QJsonValue& json, qsizetype& valuesLeft) {
    constexpr qsizetype charactersOfALine = 30;
    valuesLeft -= 1 + (json.toString().size() / charactersOfALine);
    const auto fits = [&valuesLeft](const QJsonValue& part) { return fitsWithin(part, valuesLeft); };
    const QJsonArray entries = json.toArray();
    const QJsonObject members = json.toObject();
    return valuesLeft >= 0 && std::all_of(entries.begin(), entries.end(), fits) &&
           std::all_of(members.begin(), members.end(), fits);
}

} // namespace

bool isLargeJson(const QJsonValue& json) {
    qsizetype valuesLeft = 2000;
    return !fitsWithin(json, valuesLeft);
}

} // namespace keyturn::desktop
