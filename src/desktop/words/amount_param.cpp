#include "desktop/words/amount_param.h"

#include "core/json/pointer.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

AmountParam::AmountParam(const Version& version, const QJsonObject& params)
    : m_minorUnits(version.card().impactParams.minorUnits) {
    const ImpactParams& names = version.card().impactParams;
    m_pointer = names.amount ? paramPointer(*names.amount) : QString();
    m_given = paramAt(params, names.amount);
    m_currency =
        paramAt(params, names.currency).toString(version.binding().impact.currency.value_or(QString())).toUpper();
    m_value = inMajorUnits(m_given, m_minorUnits, m_currency);
}

std::optional<Decimal> AmountParam::inMajorUnits(const QJsonValue& given, bool minorUnits, const QString& currency) {
    const auto number = Decimal::fromJson(given);
    const auto places = currencyPlaces(currency);
    if (!number || !places) {
        return minorUnits ? std::nullopt : number;
    }
    const auto major = minorUnits ? number->dividedByPowerOfTen(*places) : number;
    return major ? major->withPlaces(*places).value_or(*major) : major;
}

QJsonObject AmountParam::comparableParams(const Version& version) {
    const AmountParam amount(version);
    const QJsonObject& params = version.binding().params;
    if (!amount.m_minorUnits || !amount.m_value) {
        return params;
    }
    return withValueAt(params, amount.m_pointer, amount.m_value->toString()).toObject();
}

QString AmountParam::sentAs(const QJsonValue& given) {
    return ' ' + tr("(sent as %1)").arg(ValueWords::value(given));
}

QString AmountParam::text() const {
    if (!m_value) {
        return ValueWords::value(m_given);
    }
    return ValueWords::money(*m_value, m_minorUnits ? std::optional(m_currency) : std::nullopt);
}

Spans AmountParam::spans() const {
    return {{text(), Face::Strong}, {m_minorUnits ? sentAs(m_given) : QString(), Face::Small, Tone::Muted}};
}

} // namespace keyturn::desktop
