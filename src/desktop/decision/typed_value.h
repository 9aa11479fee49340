#pragma once

#include "core/base/problem.h"
#include "core/money/decimal.h"

#include <QCoreApplication>
#include <QJsonValue>

namespace keyturn::desktop {

/// One leaf of the parameters, between its JSON value and the text that a reviewer edits.
class TypedValue {
    Q_DECLARE_TR_FUNCTIONS(TypedValue)
public:
    /// `original` is undefined for a value that is new.
    TypedValue(QJsonValue schema, QJsonValue original);

    /// The request's amount, which is a number whatever its schema says. One in minor units is edited in major units of
    /// `currency`, the currency that the original has.
    static TypedValue amount(const QJsonValue& schema, const QJsonValue& original, bool minorUnits,
                             const QString& currency);

    const QString& type() const { return m_type; }
    bool isNumeric() const;
    /// Of no single simple type, and so edited as JSON.
    bool isJson() const { return m_isJson; }
    bool isInMinorUnits() const { return m_minorUnitsOf.has_value(); }
    QString originalText() const;
    /// Text that was left as it was gives the original, exactly. `currency` is empty for what is not money.
    Result<QJsonValue> read(const QString& text, const QString& currency = {}) const;

private:
    Result<QJsonValue> readNumber(const QString& text, const QString& currency) const;
    Result<QJsonValue> asJson(Decimal number) const;

    QJsonValue m_schema;
    QJsonValue m_original;
    QString m_type;
    bool m_isJson;
    /// The currency, where the original is a number of its minor units.
    std::optional<QString> m_minorUnitsOf;
};

} // namespace keyturn::desktop
