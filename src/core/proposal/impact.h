#pragma once

#include "core/base/problem.h"
#include "core/money/currency.h"
#include "core/policy/terms.h"

namespace keyturn {

/// What an action does to the world, as Keyturn reads it from the parameters and the connector.
struct Impact {
    /// The total over all records, with the currency's places.
    std::optional<Decimal> amount;
    std::optional<QString> currency;
    std::optional<QString> target;
    std::optional<QString> payee;
    std::optional<qint64> records;

    /// An unknown amount, or a currency that is not listed, counts as above.
    bool isAbove(const Thresholds& limits) const;

    bool operator==(const Impact&) const = default;
    static void fields(auto& self, auto&& field) {
        field("amount", self.amount);
        field("currency", self.currency);
        field("target", self.target);
        field("payee", self.payee);
        field("records", self.records);
    }
};

/// `supplied` is a connector's impact, and fills only what the parameters lack. Pointers are relative to `params`.
Result<Impact, FieldErrors> deriveImpact(const ImpactParams& names, const QJsonObject& params,
                                         const QJsonObject& supplied = {});

/// The target and every entry of the records list.
QStringList targetNames(const ImpactParams& names, const QJsonObject& params, const Impact& impact);
/// The same as comparison keys, each once.
QStringList targetKeys(const ImpactParams& names, const QJsonObject& params, const Impact& impact);

/// The members of a connector's impact that differ in value from the approved ones.
QStringList differingMembers(const Impact& approved, const QJsonObject& reported);

} // namespace keyturn
