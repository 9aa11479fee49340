#include "core/diff/masked_diff.h"

#include "core/json/canonical.h"
#include "core/json/patch.h"
#include "core/text/masking.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace keyturn {
namespace {

/// kubectl repeats a whole object as one line of JSON, in an annotation.
QString withoutListedSecrets(const QString& text) {
    static const QRegularExpression setting(R"re("name": ?"([\w.-]++)", ?"value": ?"((?:[^"\\]++|\\.)++)")re");
    QString kept;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : setting.globalMatch(text)) {
        if (namesASecret(match.captured(1))) {
            kept += text.mid(end, match.capturedStart(2) - end) + maskMark;
            end = match.capturedEnd(2);
        }
    }
    return kept + text.mid(end);
}

class DiffMasker {
public:
    explicit DiffMasker(const QList<Pattern>& patterns) : m_patterns(patterns) {}

    QJsonValue maskValue(const QJsonValue& value, bool isSecret = false) {
        if (value.isArray()) {
            QJsonArray entries;
            for (const auto& entry : value.toArray()) {
                entries.append(maskValue(entry, isSecret));
            }
            return entries;
        }
        if (value.isObject()) {
            const QJsonObject given = value.toObject();
            QJsonObject members;
            for (auto member = given.begin(); member != given.end(); ++member) {
                // Kubernetes and many others list settings as {name, value}.
                const QString name =
                    member.key() == "value" ? given["name"].toString(given["key"].toString()) : member.key();
                members.insert(maskText(member.key()), maskValue(member.value(), namesASecret(name)));
            }
            return members;
        }
        if (!value.isString() && !value.isDouble()) {
            return value;
        }
        const QString text = plainText(value);
        const QString hidden = isSecret && !text.isEmpty() ? distinct(maskMark, text) : maskText(text);
        return hidden == text ? value : hidden;
    }

    QJsonArray maskRecords(const QJsonArray& records) {
        QJsonArray result;
        for (const auto& entry : records) {
            QJsonObject record = entry.toObject();
            for (auto member = record.begin(); member != record.end(); ++member) {
                *member = maskValue(*member);
            }
            result.append(record);
        }
        return result;
    }

    /// Line by line, so that each hunk keeps its length.
    QString maskLines(const QString& text) {
        static const QRegularExpression keyEdge("-----(BEGIN|END) [A-Z ]*PRIVATE KEY");
        static const QRegularExpression yamlSetting(R"(^([ -]*+(name|value): )(.+))");
        QStringList lines = text.split('\n');
        bool isInKey = false;
        bool followsSecretsName = false;
        for (QString& line : lines) {
            const QString edge = keyEdge.match(line).captured(1);
            const bool isHeader = line.startsWith("@@ ") || line.startsWith("diff ");
            isInKey = isInKey && !isHeader;
            const qsizetype signLength = line.startsWith('+') || line.startsWith('-') || line.startsWith(' ') ? 1 : 0;
            const QString content = line.mid(signLength);
            const auto setting = yamlSetting.match(content);
            const bool isValue = setting.captured(2) == "value";
            if (isValue && followsSecretsName) {
                line = line.left(signLength) + setting.captured(1) + distinct(maskMark, setting.captured(3));
            } else {
                line = line.left(signLength) +
                       (isInKey && !content.isEmpty() ? distinct(maskMark, content) : maskText(content));
            }
            followsSecretsName = isValue ? followsSecretsName : namesASecret(setting.captured(3).remove('"').trimmed());
            isInKey = edge.isEmpty() ? isInKey : !content.contains("-----END");
        }
        return lines.join('\n');
    }

private:
    QString maskText(const QString& text) {
        auto known = m_masked.find(text);
        if (known == m_masked.end()) {
            const QString hidden = masked(withoutListedSecrets(text), m_patterns);
            known = m_masked.insert(text, hidden == text ? text : distinct(hidden, text));
        }
        return *known;
    }

    /// The second text that reads `hidden` gets " (2)", and so on.
    QString distinct(const QString& hidden, const QString& original) {
        QHash<QString, qsizetype>& numbers = m_numbers[hidden];
        const qsizetype number = numbers.value(original, numbers.size() + 1);
        numbers[original] = number;
        return number == 1 ? hidden : hidden + " (" + QString::number(number) + ')';
    }

    const QList<Pattern>& m_patterns;
    QHash<QString, QString> m_masked;
    QHash<QString, QHash<QString, qsizetype>> m_numbers;
};

} // namespace

QJsonValue maskedJson(const QJsonValue& value, const QList<Pattern>& policyPatterns) {
    return DiffMasker(policyPatterns).maskValue(value);
}

QJsonValue maskedDiff(const QJsonValue& diff, const QList<Pattern>& policyPatterns) {
    DiffMasker masker(policyPatterns);
    if (diff["unified"].isString()) {
        return QJsonObject{{"unified", masker.maskLines(diff["unified"].toString())}};
    }
    if (diff["terraform"].isObject()) {
        return masker.maskValue(diff);
    }
    if (diff["records"].isArray()) {
        return QJsonObject{{"records", masker.maskRecords(diff["records"].toArray())}};
    }
    if (!diff["patch"].isArray()) {
        return {};
    }
    const auto after = applyPatch(diff["document"], diff["patch"].toArray());
    if (!after) {
        return {};
    }
    const QJsonValue document = masker.maskValue(diff["document"]);
    const QJsonValue maskedAfter = masker.maskValue(*after);
    if (document == diff["document"] && maskedAfter == *after && masker.maskValue(diff["patch"]) == diff["patch"]) {
        return diff;
    }
    // A masked patch might no longer fit the masked document, so one step replaces all of it.
    return QJsonObject{{"document", document},
                       {"patch", QJsonArray{QJsonObject{{"op", "replace"}, {"path", ""}, {"value", maskedAfter}}}}};
}

} // namespace keyturn
