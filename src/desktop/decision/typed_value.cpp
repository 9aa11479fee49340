#include "desktop/decision/typed_value.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/money/currency.h"
#include "core/money/typed_amount.h"
#include "core/schema/param_type.h"
#include "desktop/words/amount_param.h"

#include <QJsonArray>

namespace keyturn::desktop {
namespace {

Problem unreadable(const QString& cause) {
    return {Code::Invalid, cause};
}

} // namespace

TypedValue::TypedValue(QJsonValue schema, QJsonValue original)
    : m_schema(std::move(schema)), m_original(std::move(original)), m_type(paramType(m_schema, m_original)) {
    const bool hasSeveralTypes =
        m_schema["type"].isArray() || m_schema["anyOf"].isArray() || m_schema["oneOf"].isArray();
    m_isJson = m_type != "enum" && (hasSeveralTypes || isOneOf(m_type, "null", "array", "object"));
}

TypedValue TypedValue::amount(const QJsonValue& schema, const QJsonValue& original, bool minorUnits,
                              const QString& currency) {
    TypedValue value(schema, original);
    // With several types allowed, it keeps the one that it has.
    if (Decimal::fromJson(original)) {
        value.m_isJson = false;
        value.m_type = original.isString() ? "decimal" : "number";
    }
    if (minorUnits && currencyPlaces(currency)) {
        value.m_minorUnitsOf = currency;
    }
    return value;
}

bool TypedValue::isNumeric() const {
    return !m_isJson && (isOneOf(m_type, "integer", "number") || m_type.startsWith("decimal"));
}

QString TypedValue::originalText() const {
    if (m_original.isUndefined()) {
        return {};
    }
    if (m_isJson) {
        return QString::fromUtf8(canonicalJson(m_original));
    }
    auto number = isNumeric() ? Decimal::fromJson(m_original) : std::nullopt;
    if (m_minorUnitsOf) {
        number = AmountParam::inMajorUnits(m_original, true, *m_minorUnitsOf);
    }
    return number ? number->toString().replace('.', QLocale().decimalPoint()) : plainText(m_original);
}

Result<QJsonValue> TypedValue::read(const QString& text, const QString& currency) const {
    if (!m_original.isUndefined() && text == originalText() && m_minorUnitsOf.value_or(currency) == currency) {
        return m_original;
    }
    if (m_isJson) {
        const auto json = parseJson(text.toUtf8());
        return json ? json
                    : unreadable(tr("Write this as JSON: text in quotes, a number, true, false, null, […] or {…}."));
    }
    if (isNumeric()) {
        return readNumber(text, currency);
    }
    if (m_type == "boolean" || m_type == "enum") {
        QStringList choices;
        for (const auto& choice : m_schema["enum"].toArray({true, false})) {
            choices << plainText(choice);
            if (choices.last().compare(text.trimmed(), Qt::CaseInsensitive) == 0) {
                return QJsonValue(choice);
            }
        }
        return unreadable(tr("Write one of: %1.").arg(choices.join(", ")));
    }
    // Pasting brings spaces along, and an identifier never ends in one on purpose.
    return QJsonValue(text.contains('\n') ? text : text.trimmed());
}

Result<QJsonValue> TypedValue::readNumber(const QString& text, const QString& currency) const {
    const auto number = readTypedAmount(text, currency);
    if (!number && number.error() == AmountFault::Ambiguous) {
        QString digits = text;
        digits.removeIf([](QChar character) { return !character.isDigit(); });
        const QString fraction = digits.chopped(3) + QLocale().decimalPoint() + digits.right(3) + '0';
        return unreadable(tr("This could be read in two ways. Write %1, or %2.").arg(digits, fraction));
    }
    if (!number) {
        return unreadable(number.error() == AmountFault::OtherCurrency
                              ? tr("This names another currency than %1.").arg(currency)
                              : tr("This is not a number."));
    }
    const auto format = decimalFormat(m_schema.toObject());
    const auto placesOfCurrency = currencyPlaces(currency);
    if (m_minorUnitsOf && !placesOfCurrency) {
        return unreadable(tr("Give a currency first."));
    }
    int places = placesOfCurrency.value_or(number->places());
    if (!m_minorUnitsOf && (format || m_schema["type"] == "integer")) {
        places = std::min(places, format ? format->scale : 0);
    }
    if (number->places() > places) {
        return unreadable(places == 0
                              ? tr("This must be a whole number. Nothing is rounded.")
                              : tr("This can have at most %n decimal place(s). Nothing is rounded.", nullptr, places));
    }
    const auto padded = number->withPlaces(format && !m_minorUnitsOf ? format->scale : places);
    if (!padded) {
        return unreadable(tr("This number has too many digits."));
    }
    return asJson(m_minorUnitsOf ? Decimal(padded->units()) : *padded);
}

Result<QJsonValue> TypedValue::asJson(Decimal number) const {
    if (m_type.startsWith("decimal")) {
        return QJsonValue(number.toString());
    }
    const auto json = parseJson(number.toString().toLatin1());
    return json ? json : unreadable(tr("This number has too many digits."));
}

} // namespace keyturn::desktop
