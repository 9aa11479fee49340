#include "core/administration/policy_diff.h"

#include "core/json/strict.h"
#include "core/policy/toml_table.h"

namespace keyturn {
namespace {

QJsonObject partsOf(const QByteArray& source) {
    QJsonObject parts;
    readToml(source, [&parts](const TomlTable& root) { parts = root.json(); });
    parts.remove("format");
    for (const auto& listed : parts.take("cases").toArray()) {
        QJsonObject test = listed.toObject();
        QString id = "case " + test.take("name").toString();
        while (parts.contains(id)) {
            id += '+';
        }
        parts[id] = test;
    }
    QMap<QString, QStringList> versions;
    for (const auto& listed : parts.take("tools").toArray()) {
        QJsonObject tool = listed.toObject();
        const QString name = tool.take("name").toString();
        versions[name] << tool.take("version").toString();
        tool["schema"] = parseOwnJson(tool["schema"].toString().toUtf8());
        parts[name + '@' + versions[name].last()] = tool;
    }
    // The last version in the file governs the retired ones, so their order is a part of the policy.
    for (auto tool = versions.cbegin(); tool != versions.cend(); ++tool) {
        if (tool->size() > 1) {
            parts[tool.key() + '@'] = QJsonObject{{"order of versions", tool->join(", ")}};
        }
    }
    return parts;
}

} // namespace

QJsonArray policyDiff(const QByteArray& before, const QByteArray& after) {
    const QJsonObject was = partsOf(before);
    const QJsonObject becomes = partsOf(after);
    QStringList names = was.keys() + becomes.keys();
    names.removeDuplicates();
    QJsonArray records;
    const auto side = [](const QJsonValue& part) { return part.isUndefined() ? QJsonValue() : part; };
    for (const QString& name : names) {
        if (was[name] != becomes[name]) {
            records << QJsonObject{
                {"system", "policy"}, {"id", name}, {"before", side(was[name])}, {"after", side(becomes[name])}};
        }
    }
    return records;
}

} // namespace keyturn
