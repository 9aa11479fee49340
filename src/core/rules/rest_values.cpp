#include "core/rules/rest_values.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUrl>

namespace keyturn {
namespace {

/// At any depth, since many services wrap the record, as in {"product": {…}}.
bool hasMember(const QJsonValue& value, const QString& name) {
    const QJsonObject members = value.toObject();
    return members.contains(name) || std::any_of(members.begin(), members.end(),
                                                 [&](const QJsonValue& member) { return hasMember(member, name); });
}

bool isSameValue(const QJsonValue& found, const QJsonValue& expected) {
    if (expected.isDouble() && found.isString()) {
        const auto number = Decimal::fromJson(found);
        return number && number == Decimal::fromJson(expected);
    }
    return found == expected || (expected.isNull() && found.isUndefined());
}

} // namespace

Result<QString, expression::Unknown> restPathOf(const expression::Template& path,
                                                expression::Environment& environment) {
    using Type = expression::Value::Type;
    QString filled;
    bool isValue = false;
    for (const expression::Value& part : path.parts(environment)) {
        if (part.isUnknown()) {
            return *part.as<expression::Unknown>();
        }
        if (isOneOf(part.type(), Type::Null, Type::List, Type::Map)) {
            return expression::Unknown{"An address cannot hold " + describe(part.type()) + '.'};
        }
        const QString text = part.toText();
        // Many servers decode %2F before they route.
        if (isValue && !filled.contains('?') &&
            (text.trimmed().isEmpty() || text.contains('/') || text.contains('\\'))) {
            return expression::Unknown{"A value in a path cannot be empty, or hold a slash."};
        }
        filled += QString::fromLatin1(QUrl::toPercentEncoding(text, isValue ? QByteArray() : "/?&=:@,;+$!*'()%"));
        isValue = !isValue;
    }
    if (const QStringList segments = filled.section('?', 0, 0).split('/');
        segments.contains(".") || segments.contains("..")) {
        return expression::Unknown{"A value in a path cannot be . or .."};
    }
    return filled;
}

QJsonValue partLike(const QJsonValue& record, const QJsonValue& expected) {
    if (!record.isObject() || !expected.isObject()) {
        return record;
    }
    QJsonObject part;
    for (const QString& name : expected.toObject().keys()) {
        part.insert(name, partLike(record[name], expected[name]));
    }
    return part;
}

QStringList fieldsLeftOut(const QJsonValue& record, const QJsonValue& body, const QStringList& ignoredFields) {
    QStringList names = record.toObject().keys();
    names.removeIf([&](const QString& name) {
        return record[name].isNull() || ignoredFields.contains(name) || hasMember(body, name);
    });
    return names;
}

QStringList differingFields(const QJsonValue& record, const QJsonValue& expected, const QStringList& ignoredFields,
                            const QString& name) {
    if (std::ranges::any_of(ignoredFields,
                            [&](const QString& ignored) { return ('.' + name).endsWith('.' + ignored); })) {
        return {};
    }
    const auto below = [&](const QString& member) { return name.isEmpty() ? member : name + '.' + member; };
    QStringList differing;
    if (expected.isObject() && record.isObject()) {
        for (const QString& member : expected.toObject().keys()) {
            differing += differingFields(record[member], expected[member], ignoredFields, below(member));
        }
    } else if (expected.isArray() && record.isArray() && expected.toArray().size() == record.toArray().size()) {
        for (qsizetype index = 0; index < expected.toArray().size(); ++index) {
            differing += differingFields(record[index], expected[index], ignoredFields, below(QString::number(index)));
        }
    } else if (!isSameValue(record, expected)) {
        differing << (name.isEmpty() ? "whether the record exists" : name);
    }
    return differing;
}

} // namespace keyturn
