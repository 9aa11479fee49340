#include "server/connectors/stripe/stripe_amounts.h"

#include "core/money/currency.h"

namespace keyturn::server::stripe {
namespace {

std::optional<int> exponentOf(const QString& currency) {
    // Stripe's page on currencies lists UGX both with no decimals and with two. The wrong reading pays a hundredfold.
    if (currency == "UGX") {
        return std::nullopt;
    }
    if (currency == "ISK" || currency == "MGA") {
        return currency == "ISK" ? 2 : 0;
    }
    return currencyPlaces(currency);
}

} // namespace

std::optional<qint64> toMinorUnits(Decimal amount, const QString& currency) {
    const auto exponent = exponentOf(currency);
    const auto scaled = exponent ? amount.withPlaces(*exponent) : std::nullopt;
    return scaled ? std::optional(scaled->toString().remove('.').toLongLong()) : std::nullopt;
}

std::optional<Decimal> fromMinorUnits(qint64 units, const QString& currency) {
    const auto exponent = exponentOf(currency);
    if (!exponent) {
        return std::nullopt;
    }
    const Decimal unit = Decimal::parse(QString::number(std::pow(10, -*exponent), 'f', *exponent)).value();
    const auto amount = Decimal(units).times(unit);
    return amount ? amount->withPlaces(currencyPlaces(currency).value_or(*exponent)) : std::nullopt;
}

} // namespace keyturn::server::stripe
