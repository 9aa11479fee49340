#include "core/diff/terraform.h"

#include "core/json/canonical.h"
#include "core/json/wire.h"

#include <QJsonArray>
#include <QSet>

namespace keyturn {
namespace {

/// A shorter secret would be found by chance in other text, so only a value that equals it is hidden.
constexpr qsizetype shortestSecretInText = 4;

class Secrets {
public:
    explicit Secrets(const QJsonValue& plan) {
        collectMarked(plan);
        const QJsonObject variables = plan["configuration"]["root_module"]["variables"].toObject();
        for (const QString& name : variables.keys()) {
            collect(plan["variables"][name]["value"], variables[name]["sensitive"]);
        }
        // With none that begins with another, a binary search finds the one that begins at a place.
        QStringList sorted = m_all.values();
        sorted.sort();
        for (const QString& secret : std::as_const(sorted)) {
            if (secret.size() >= shortestSecretInText && (m_inText.isEmpty() || !secret.startsWith(m_inText.last()))) {
                m_inText << secret;
            }
        }
    }

    /// `sensitive` and `unknown` have the value's shape, with true where that holds.
    QJsonValue shown(const QJsonValue& value, const QJsonValue& sensitive, const QJsonValue& unknown) {
        if (unknown == true) {
            return unknownPlanValue;
        }
        if (value.isNull() || value.isUndefined()) {
            return value;
        }
        if (sensitive == true || ((value.isString() || value.isDouble()) && isIn(plainText(value)))) {
            return markFor(value);
        }
        if (value.isArray()) {
            QJsonArray entries;
            for (const QJsonValue entry : value.toArray()) {
                entries << shown(entry, sensitive[entries.size()], unknown[entries.size()]);
            }
            return entries;
        }
        if (!value.isObject()) {
            return value;
        }
        QStringList names = value.toObject().keys() + unknown.toObject().keys();
        names.removeDuplicates();
        QJsonObject members;
        for (const QString& name : std::as_const(names)) {
            members.insert(m_all.contains(name) ? markFor(name) : name,
                           shown(value[name], sensitive[name], unknown[name]));
        }
        return members;
    }

private:
    void collectMarked(const QJsonValue& part) {
        for (const auto& [value, marks] : {std::pair{"before", "before_sensitive"},
                                           {"after", "after_sensitive"},
                                           {"values", "sensitive_values"},
                                           {"value", "sensitive"},
                                           {"default", "sensitive"}}) {
            collect(part[value], part[marks]);
        }
        forEachChild(part, [this](const QJsonValue& child) { collectMarked(child); });
    }

    void collect(const QJsonValue& value, const QJsonValue& marks) {
        if (marks == true) {
            // A small number says nothing, and is everywhere.
            if (const QString text = plainText(value);
                value.isString() ? !text.isEmpty() : value.isDouble() && text.size() >= shortestSecretInText) {
                m_all << text;
            }
            forEachChild(value, [this](const QJsonValue& child) { collect(child, true); });
        }
        for (const QString& name : marks.toObject().keys()) {
            collect(value[name], marks[name]);
        }
        for (qsizetype index = 0; index < marks.toArray().size(); ++index) {
            collect(value[index], marks[index]);
        }
    }

    static void forEachChild(const QJsonValue& value, const std::function<void(const QJsonValue&)>& visit) {
        for (const QJsonValue entry : value.toArray()) {
            visit(entry);
        }
        for (const QJsonValue member : value.toObject()) {
            visit(member);
        }
    }

    bool isIn(const QString& text) const {
        for (qsizetype start = 0; start + shortestSecretInText <= text.size() && !m_inText.isEmpty(); ++start) {
            const QStringView rest = QStringView(text).mid(start);
            const auto above = std::upper_bound(m_inText.begin(), m_inText.end(), rest);
            if (above != m_inText.begin() && rest.startsWith(*std::prev(above))) {
                return true;
            }
        }
        return m_all.contains(text);
    }

    /// Different values get different numbers, so that a changed one still shows as changed.
    QString markFor(const QJsonValue& value) {
        const QByteArray key = canonicalJson(value);
        const qsizetype number = m_numbers.value(key, m_numbers.size() + 1);
        m_numbers[key] = number;
        return QString("(sensitive value %1)").arg(number);
    }

    QSet<QString> m_all;
    QStringList m_inText;
    QHash<QByteArray, qsizetype> m_numbers;
};

QJsonObject reducedChange(const QJsonValue& change, Secrets& secrets) {
    QJsonObject reduced{{"actions", change["actions"]}};
    reduced.insert("before", secrets.shown(change["before"], change["before_sensitive"], false));
    reduced.insert("after", secrets.shown(change["after"], change["after_sensitive"], change["after_unknown"]));
    reduced.insert("replace_paths", secrets.shown(change["replace_paths"], false, false));
    reduced.insert("importing", secrets.shown(change["importing"], false, false));
    return reduced;
}

std::optional<PlannedChange::Action> actionOf(const QJsonValue& resource) {
    using enum PlannedChange::Action;
    const QJsonArray actions = resource["change"]["actions"].toArray();
    if (actions.size() > 1) {
        return Replace;
    }
    static const QMap<QString, PlannedChange::Action> known{
        {"delete", Destroy}, {"forget", Forget}, {"update", Update}, {"create", Create}};
    if (const QString name = actions.at(0).toString(); known.contains(name)) {
        return known[name];
    }
    if (resource["change"]["importing"].isObject()) {
        return Import;
    }
    return resource["previous_address"].isString() ? std::optional(Move) : std::nullopt;
}

QString fieldAt(const QJsonValue& path) {
    QString field;
    for (const QJsonValue step : path.toArray()) {
        field += step.isDouble() ? '[' + plainText(step) + ']' : (field.isEmpty() ? "" : ".") + step.toString();
    }
    return field;
}

} // namespace

QJsonObject reducedPlan(const QJsonValue& plan) {
    Secrets secrets(plan);
    QJsonArray resources;
    for (const QJsonValue resource : plan["resource_changes"].toArray()) {
        if (actionOf(resource)) {
            QJsonObject reduced{{"change", reducedChange(resource["change"], secrets)}};
            for (const char* member : {"address", "previous_address", "deposed"}) {
                reduced.insert(QLatin1String(member), resource[member]);
            }
            resources << reduced;
        }
    }
    QJsonObject outputs;
    for (const QString& name : plan["output_changes"].toObject().keys()) {
        if (const QJsonValue change = plan["output_changes"][name]; change["actions"][0] != "no-op") {
            outputs[name] = reducedChange(change, secrets);
        }
    }
    return {{"format_version", plan["format_version"]}, {"resource_changes", resources}, {"output_changes", outputs}};
}

QList<PlannedChange> plannedChanges(const QJsonValue& reduced) {
    QList<PlannedChange> changes;
    for (const QJsonValue resource : reduced["resource_changes"].toArray()) {
        const QJsonValue change = resource["change"];
        // A deposed object is the old half of a replacement that failed, and has the address of the new one.
        const QString deposed =
            resource["deposed"].isString() ? " (deposed " + resource["deposed"].toString() + ')' : QString();
        PlannedChange& planned =
            changes.emplace_back(PlannedChange{resource["address"].toString() + deposed,
                                               actionOf(resource).value_or(PlannedChange::Action::Update),
                                               change["before"],
                                               change["after"],
                                               wire::decode<QString>(resource["previous_address"]),
                                               {}});
        for (const QJsonValue path : change["replace_paths"].toArray()) {
            planned.forcingFields << fieldAt(path);
        }
    }
    for (const QString& name : reduced["output_changes"].toObject().keys()) {
        const QJsonValue change = reduced["output_changes"][name];
        changes.push_back({name, PlannedChange::Action::Output, change["before"], change["after"], {}, {}});
    }
    std::ranges::stable_sort(changes, {}, &PlannedChange::action);
    return changes;
}

} // namespace keyturn
