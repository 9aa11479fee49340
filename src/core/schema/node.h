#pragma once

#include "core/schema/param_type.h"
#include "core/text/pattern.h"

#include <QJsonArray>
#include <QVarLengthArray>
#include <map>

namespace keyturn {

using Patterns = std::map<QString, Pattern>;

/// One schema within a schema, with its keywords looked up once.
struct SchemaNode {
    /// Null allows anything.
    using Child = std::shared_ptr<const SchemaNode>;

    struct Size {
        qint64 least = 0;
        qint64 most = std::numeric_limits<qint64>::max();
    };

    /// Of a schema that registration has expanded, and its patterns.
    static Child of(const QJsonValue& expanded, const Patterns& patterns);

    bool allowsAll(QJsonValue::Type type) const {
        return type != QJsonValue::Undefined && (allowedTypes >> type & 1U) != 0;
    }
    /// The schemas that apply to an object's member, and the one that applies to a list's entry.
    QVarLengthArray<const SchemaNode*, 2> forMember(const QString& name) const;
    const SchemaNode* forEntry(qsizetype index) const;

    bool allowsNothing = false;
    QStringList types;
    /// A bit for each `QJsonValue::Type` of which `types` allows every value.
    unsigned allowedTypes = ~0U;
    std::optional<QJsonArray> choices;
    std::optional<QJsonValue> constant;

    QString format;
    std::optional<DecimalFormat> decimal;
    Size length;
    std::optional<Pattern> pattern;
    QString patternFault;

    std::optional<Decimal> minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf;

    Size entryCount;
    bool uniqueEntries = false;
    QList<Child> firstEntries;
    Child otherEntries, contains;

    Size memberCount;
    QStringList required;
    QMap<QString, Child> members, dependencies;
    QList<std::pair<Pattern, Child>> membersByPattern;
    Child otherMembers, memberNames;

    QList<Child> allOf, anyOf, oneOf;
    Child excluded, condition, then, otherwise;
};

} // namespace keyturn
