#include "core/schema/value_keywords.h"

#include "core/json/canonical.h"
#include "core/schema/param_type.h"
#include "core/text/visible.h"

#include <QSet>
#include <QUrl>
#include <QUuid>

namespace keyturn {
namespace {

std::optional<QString> typeFault(const QJsonValue& type, const QJsonValue& value) {
    if (type.isUndefined()) {
        return std::nullopt;
    }
    const QStringList allowed = type.isString() ? QStringList{type.toString()} : type.toVariant().toStringList();
    const QString actual = jsonTypeName(value);
    if (allowed.contains(actual) || (actual == "integer" && allowed.contains("number"))) {
        return std::nullopt;
    }
    return QString("Expected %1, not %2.").arg(allowed.join(" or "), actual);
}

std::optional<QString> formatFault(const QString& format, const QString& text) {
    static const Pattern address = *Pattern::compile(R"(^[^@\s]+@[^@\s]+\.[^@\s]+$)");
    if (format == "date" && !isDate(text)) {
        return "Expected a date such as 2026-03-31.";
    }
    if (format == "date-time" && !parseInstant(text)) {
        return "Expected an RFC 3339 timestamp with an offset, such as 2026-03-31T09:30:00Z.";
    }
    if (format == "email" && !address.isFoundIn(text)) {
        return "Expected an e-mail address.";
    }
    if (format == "uri" && QUrl(text, QUrl::StrictMode).scheme().isEmpty()) {
        return "Expected an absolute URI.";
    }
    if (format == "uuid" && QUuid(text).toString(QUuid::WithoutBraces) != text.toLower()) {
        return "Expected a UUID.";
    }
    return std::nullopt;
}

void addSizeFaults(QStringList& faults, const QJsonValue& least, const QJsonValue& most, qsizetype size,
                   const char* unit) {
    if (size < least.toInteger(0)) {
        faults << (least == 1 ? "This must not be empty."
                              : QString("Expected at least %1 %2, not %3.").arg(least.toInteger()).arg(unit).arg(size));
    }
    if (size > most.toInteger(size)) {
        faults << QString("The limit is %1 %2; this has %3.").arg(most.toInteger()).arg(unit).arg(size);
    }
}

void addNumberFaults(QStringList& faults, const QJsonObject& schema, Decimal number) {
    const auto check = [&](QStringView keyword, const char* wanted, auto holds) {
        const auto bound = schema.contains(keyword) ? Decimal::fromJson(schema[keyword]) : std::nullopt;
        if (bound && !holds(number, *bound)) {
            faults << QString("Expected %1 %2.").arg(wanted, bound->toString());
        }
    };
    check(u"minimum", "at least", std::greater_equal());
    check(u"maximum", "at most", std::less_equal());
    check(u"exclusiveMinimum", "more than", std::greater());
    check(u"exclusiveMaximum", "less than", std::less());
    check(u"multipleOf", "a multiple of", std::mem_fn(&Decimal::isMultipleOf));
}

void addTextFaults(QStringList& faults, const QJsonObject& schema, const QString& text,
                   const Schema::Patterns& patterns) {
    addSizeFaults(faults, schema[u"minLength"], schema[u"maxLength"], characterCount(text), "characters");
    if (const QJsonValue pattern = schema[u"pattern"];
        pattern.isString() && !patterns.at(pattern.toString()).isFoundIn(text)) {
        faults << schema[u"x-pattern-error"].toString("Expected text that matches " + pattern.toString());
    }
    if (const auto fault = formatFault(schema[u"format"].toString(), text)) {
        faults << *fault;
    }
}

bool hasRepeats(const QJsonArray& array) {
    QSet<QByteArray> seen;
    for (const auto& entry : array) {
        seen.insert(canonicalJson(entry));
    }
    return seen.size() < array.size();
}

} // namespace

bool isJsonTypeName(const QString& name) {
    return isOneOf(name, "null", "boolean", "integer", "number", "string", "array", "object");
}

bool isKnownFormat(const QString& format) {
    return isOneOf(format, "date", "date-time", "email", "uri", "uuid") || decimalFormat({{"format", format}});
}

QStringList valueFaults(const QJsonObject& schema, const QJsonValue& value, const Schema::Patterns& patterns) {
    const auto decimal = value.isString() || value.isDouble() ? decimalFormat(schema) : std::nullopt;
    if (decimal && !decimal->fit(value)) {
        return {QString("Expected a decimal such as \"1480.5\", with a point and no grouping, and at most %1 digits "
                        "before the point and %2 after it. Nothing is rounded.")
                    .arg(decimal->wholeDigits())
                    .arg(decimal->scale)};
    }
    if (const auto fault = typeFault(schema[u"type"], value)) {
        return {*fault};
    }
    QStringList faults;
    if (schema.contains(u"enum") && !schema[u"enum"].toArray().contains(value)) {
        faults << "Expected one of " + QString::fromUtf8(canonicalJson(schema[u"enum"])) + '.';
    }
    if (schema.contains(u"const") && schema[u"const"] != value) {
        faults << "Expected " + QString::fromUtf8(canonicalJson(schema[u"const"])) + '.';
    }
    if (const auto number = value.isDouble() || decimal ? Decimal::fromJson(value) : std::nullopt) {
        addNumberFaults(faults, schema, *number);
    } else if (value.isDouble() && std::ranges::any_of(std::array{u"minimum", u"maximum", u"exclusiveMinimum",
                                                                  u"exclusiveMaximum", u"multipleOf"},
                                                       [&](QStringView keyword) { return schema.contains(keyword); })) {
        faults << "A number with bounds is limited to 18 digits and 18 places.";
    }
    if (value.isString()) {
        addTextFaults(faults, schema, value.toString(), patterns);
    } else if (value.isArray()) {
        addSizeFaults(faults, schema[u"minItems"], schema[u"maxItems"], value.toArray().size(), "entries");
        if (schema[u"uniqueItems"].toBool() && hasRepeats(value.toArray())) {
            faults << "The entries must all differ.";
        }
    } else if (value.isObject()) {
        addSizeFaults(faults, schema[u"minProperties"], schema[u"maxProperties"], value.toObject().size(), "fields");
    }
    return faults;
}

} // namespace keyturn
