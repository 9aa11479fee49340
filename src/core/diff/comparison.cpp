#include "core/diff/comparison.h"

#include "core/json/canonical.h"
#include "core/json/patch.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace keyturn {
namespace {

QJsonValue withoutFields(const QJsonValue& value, const QStringList& fields, const QString& path = {}) {
    if (value.isArray()) {
        QJsonArray entries;
        for (const auto& entry : value.toArray()) {
            entries.append(withoutFields(entry, fields, path));
        }
        return entries;
    }
    if (!value.isObject() || fields.isEmpty()) {
        return value;
    }
    const QJsonObject members = value.toObject();
    QJsonObject kept;
    for (auto member = members.begin(); member != members.end(); ++member) {
        const QString memberPath = path + '.' + member.key();
        if (std::ranges::none_of(fields, [&](const QString& field) { return memberPath.endsWith('.' + field); })) {
            kept.insert(member.key(), withoutFields(member.value(), fields, memberPath));
        }
    }
    return kept;
}

QJsonValue comparableForm(const QJsonValue& diff, const QStringList& ignoredFields) {
    if (diff["unified"].isString()) {
        // `diff -u` writes the files' times into their headers.
        static const QRegularExpression header(
            R"(^(--- [^\t\n]*)\t\d{4}-[\d :.+-]+\n(\+\+\+ [^\t\n]*)\t\d{4}-[\d :.+-]+\n(?=@@))",
            QRegularExpression::MultilineOption);
        // `kubectl diff` compares two temporary folders with random names.
        static const QRegularExpression kubectlHeader(
            R"(^diff -u -N \S*/LIVE-\d+/(\S+) \S*/MERGED-\d+/\1\n--- \S+\n\+\+\+ \S+\n(?=@@))",
            QRegularExpression::MultilineOption);
        return diff["unified"].toString().replace(header, "\\1\n\\2\n").replace(kubectlHeader, "kubectl \\1\n");
    }
    if (diff["patch"].isArray()) {
        const auto patched = applyPatch(diff["document"], diff["patch"].toArray());
        return QJsonObject{{"before", withoutFields(diff["document"], ignoredFields)},
                           {"after", patched ? withoutFields(*patched, ignoredFields) : diff}};
    }
    if (!diff["records"].isArray()) {
        return diff;
    }
    QStringList records;
    for (const auto& entry : diff["records"].toArray()) {
        const QJsonValue record = entry;
        records << digestOf(QJsonArray{record["system"], record["id"], withoutFields(record["before"], ignoredFields),
                                       withoutFields(record["after"], ignoredFields)});
    }
    records.sort();
    return QJsonArray::fromStringList(records);
}

} // namespace

bool isSameDiff(const QJsonValue& one, const QJsonValue& other, const QStringList& ignoredFields) {
    return one == other || comparableForm(one, ignoredFields) == comparableForm(other, ignoredFields);
}

} // namespace keyturn
