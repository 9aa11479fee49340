#include "core/money/currency.h"

#include <QHash>
#include <QStringList>
#include <boost/multiprecision/cpp_int.hpp>

namespace keyturn {

// ICU is no source for this: its digits follow local cash habits and differ from ISO 4217 for a dozen currencies.
std::optional<int> currencyPlaces(const QString& code) {
    static const QHash<QString, int> places = [] {
        QHash<QString, int> table;
        const auto add = [&table](int count, const QString& codes) {
            for (const QString& listed : codes.split(' ')) {
                table.insert(listed, count);
            }
        };
        add(0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF");
        add(2, "AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF CHE "
               "CHF CHW CNY COP COU CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD "
               "HKD HNL HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK "
               "MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD "
               "RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH "
               "USD USN UYU UZS VED VES WST XAD XCD XCG YER ZAR ZMW ZWG");
        add(3, "BHD IQD JOD KWD LYD OMR TND");
        add(4, "CLF UYW");
        return table;
    }();
    const auto found = places.find(code);
    return found == places.end() ? std::nullopt : std::optional(*found);
}

void addTo(Totals& totals, const QString& currency, Decimal amount) {
    constexpr qint64 largest = 999'999'999'999'999'999;
    totals[currency] = totals.value(currency).plus(amount).value_or(Decimal(largest));
}

bool isAbove(const Totals& totals, const Thresholds& limits) {
    using Integer =
        boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
    // The share that is used, as an exact fraction.
    Integer used = 0;
    Integer whole = 1;
    for (auto total = totals.begin(); total != totals.end(); ++total) {
        const auto limit = limits.find(total.key());
        if (limit == limits.end() || *total > *limit) {
            return true;
        }
        if (total->isPositive()) {
            const Integer part = total->units() * pow(Integer(10), static_cast<unsigned>(limit->scale()));
            const Integer of = limit->units() * pow(Integer(10), static_cast<unsigned>(total->scale()));
            used = (used * of) + (part * whole);
            whole *= of;
        }
    }
    return used > whole;
}

} // namespace keyturn
