#pragma once

#include "core/request/version.h"
#include "desktop/theme/text.h"

#include <QCoreApplication>

namespace keyturn::desktop {

/// The parameter that holds a request's amount. It may be nested, and may count cents.
class AmountParam {
    Q_DECLARE_TR_FUNCTIONS(AmountParam)
public:
    explicit AmountParam(const Version& version) : AmountParam(version, version.binding().params) {}
    /// With other values for the version's parameters.
    AmountParam(const Version& version, const QJsonObject& params);

    /// With the currency's places, if that rounds nothing. None for what is no number, or for cents of no currency.
    static std::optional<Decimal> inMajorUnits(const QJsonValue& given, bool minorUnits, const QString& currency);
    /// For comparing side by side: the parameters, with an amount that counts cents in major units.
    static QJsonObject comparableParams(const Version& version);
    /// " (sent as 4800)"
    static QString sentAs(const QJsonValue& given);

    bool isAt(const QString& pointer) const { return m_value && m_pointer == pointer; }
    bool isWithin(const QString& pointer) const { return m_value && (m_pointer + '/').startsWith(pointer + '/'); }
    bool isInMinorUnits() const { return m_minorUnits; }
    const QString& currency() const { return m_currency; }
    const std::optional<Decimal>& value() const { return m_value; }
    /// "48.00". Where the parameter counts cents, with its currency.
    QString text() const;
    Spans spans() const;

private:
    QString m_pointer;
    QJsonValue m_given;
    bool m_minorUnits;
    QString m_currency;
    std::optional<Decimal> m_value;
};

} // namespace keyturn::desktop
