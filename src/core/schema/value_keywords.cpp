#include "core/schema/value_keywords.h"

#include "core/base/names.h"
#include "core/base/time.h"
#include "core/json/canonical.h"
#include "core/schema/param_type.h"
#include "core/text/visible.h"

#include <QSet>
#include <QUrl>
#include <QUuid>

namespace keyturn {
namespace {

std::optional<QString> typeFault(const QStringList& allowed, const QJsonValue& value) {
    const QLatin1String actual = jsonTypeName(value);
    if (allowed.isEmpty() || allowed.contains(actual) || (actual == u"integer" && allowed.contains(u"number"))) {
        return std::nullopt;
    }
    return QString("Expected %1, not %2.").arg(allowed.join(" or "), actual);
}

std::optional<QString> formatFault(const QString& format, const QString& text) {
    static const Pattern address = *Pattern::compile(R"(^[^@\s]+@[^@\s]+\.[^@\s]+$)");
    if (format == u"date" && !isDate(text)) {
        return "Expected a date such as 2026-03-31.";
    }
    if (format == u"date-time" && !parseInstant(text)) {
        return "Expected an RFC 3339 timestamp with an offset, such as 2026-03-31T09:30:00Z.";
    }
    if (format == u"email" && !address.isFoundIn(text)) {
        return "Expected an e-mail address.";
    }
    if (format == u"uri" && QUrl(text, QUrl::StrictMode).scheme().isEmpty()) {
        return "Expected an absolute URI.";
    }
    if (format == u"uuid" && QUuid(text).toString(QUuid::WithoutBraces) != text.toLower()) {
        return "Expected a UUID.";
    }
    return std::nullopt;
}

/// Whole sentences, so that the desktop can translate them.
struct SizeMessages {
    const char* tooFew;
    const char* tooMany;
};
constexpr SizeMessages ofCharacters{"Expected at least %1 characters, not %2.",
                                    "The limit is %1 characters; this has %2."};
constexpr SizeMessages ofEntries{"Expected at least %1 entries, not %2.", "The limit is %1 entries; this has %2."};
constexpr SizeMessages ofFields{"Expected at least %1 fields, not %2.", "The limit is %1 fields; this has %2."};

void addSizeFaults(QStringList& faults, SchemaNode::Size allowed, qsizetype size, SizeMessages messages) {
    if (size < allowed.least) {
        faults << (allowed.least == 1 ? "This must not be empty."
                                      : QString(messages.tooFew).arg(allowed.least).arg(size));
    }
    if (size > allowed.most) {
        faults << QString(messages.tooMany).arg(allowed.most).arg(size);
    }
}

void addNumberFaults(QStringList& faults, const SchemaNode& schema, const QJsonValue& value) {
    if (!schema.minimum && !schema.maximum && !schema.exclusiveMinimum && !schema.exclusiveMaximum &&
        !schema.multipleOf) {
        return;
    }
    const auto number = Decimal::fromJson(value);
    if (!number) {
        faults << "A number with bounds is limited to 18 digits and 18 places.";
        return;
    }
    const auto check = [&](const std::optional<Decimal>& bound, const char* wanted, auto holds) {
        if (bound && !holds(*number, *bound)) {
            faults << QString(wanted).arg(bound->toString());
        }
    };
    check(schema.minimum, "Expected at least %1.", std::greater_equal());
    check(schema.maximum, "Expected at most %1.", std::less_equal());
    check(schema.exclusiveMinimum, "Expected more than %1.", std::greater());
    check(schema.exclusiveMaximum, "Expected less than %1.", std::less());
    check(schema.multipleOf, "Expected a multiple of %1.", std::mem_fn(&Decimal::isMultipleOf));
}

void addTextFaults(QStringList& faults, const SchemaNode& schema, const QString& text) {
    // A character takes one or two code units, so most text need not be counted.
    if (text.size() > schema.length.most || (text.size() + 1) / 2 < schema.length.least) {
        addSizeFaults(faults, schema.length, characterCount(text), ofCharacters);
    }
    if (schema.pattern && !schema.pattern->isFoundIn(text)) {
        faults << schema.patternFault;
    }
    if (const auto fault = schema.format.isEmpty() ? std::nullopt : formatFault(schema.format, text)) {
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

QStringList valueFaults(const SchemaNode& schema, const QJsonValue& value) {
    if (schema.allowsNothing) {
        return {"No value is allowed here."};
    }
    const QJsonValue::Type type = value.type();
    const auto decimal = isOneOf(type, QJsonValue::String, QJsonValue::Double) ? schema.decimal : std::nullopt;
    if (decimal && !decimal->fit(value)) {
        return {QString("Expected a decimal such as \"1480.5\", with a point and no grouping, and at most %1 digits "
                        "before the point and %2 after it. Nothing is rounded.")
                    .arg(decimal->wholeDigits())
                    .arg(decimal->scale)};
    }
    if (const auto fault = schema.allowsAll(type) ? std::nullopt : typeFault(schema.types, value)) {
        return {*fault};
    }
    QStringList faults;
    if (schema.choices && !schema.choices->contains(value)) {
        faults << "Expected one of " + QString::fromUtf8(canonicalJson(*schema.choices)) + '.';
    }
    if (schema.constant && *schema.constant != value) {
        faults << "Expected " + QString::fromUtf8(canonicalJson(*schema.constant)) + '.';
    }
    if (type == QJsonValue::Double || decimal) {
        addNumberFaults(faults, schema, value);
    }
    if (type == QJsonValue::String) {
        addTextFaults(faults, schema, value.toString());
    } else if (type == QJsonValue::Array) {
        addSizeFaults(faults, schema.entryCount, value.toArray().size(), ofEntries);
        if (schema.uniqueEntries && hasRepeats(value.toArray())) {
            faults << "The entries must all differ.";
        }
    } else if (type == QJsonValue::Object) {
        addSizeFaults(faults, schema.memberCount, value.toObject().size(), ofFields);
    }
    return faults;
}

} // namespace keyturn
