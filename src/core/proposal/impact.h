#pragma once

#include "core/base/problem.h"
#include "core/expression/expression.h"
#include "core/money/currency.h"
#include "core/policy/terms.h"
#include "core/schema/schema.h"

namespace keyturn {

/// What an action does to the world, as Keyturn reads it from the parameters and the connector.
struct Impact {
    /// The total over all records, with the currency's places.
    std::optional<Decimal> amount;
    std::optional<QString> currency;
    std::optional<QString> target;
    std::optional<QString> payee;
    std::optional<qint64> records;
    std::optional<QString> account;

    /// An unknown amount, or a currency that is not listed, counts as above.
    bool isAbove(const Thresholds& limits) const;

    bool operator==(const Impact&) const = default;
    static constexpr std::array omittedIfAbsent{"account"};
    static void fields(auto& self, auto&& field) {
        field("amount", self.amount);
        field("currency", self.currency);
        field("target", self.target);
        field("payee", self.payee);
        field("records", self.records);
        field("account", self.account);
    }
};

/// The JSON Pointer for what a policy calls a parameter: its name or, with a leading "/", a pointer already.
QString paramPointer(const QString& name);
/// Undefined where there is no name, or no such parameter.
QJsonValue paramAt(const QJsonObject& params, const std::optional<QString>& name);

/// `supplied` is a connector's impact. It fills what the parameters lack, and may not contradict them. Pointers are
/// relative to `params`.
Result<Impact, FieldErrors> deriveImpact(const ImpactParams& names, const Schema& schema, const QJsonObject& params,
                                         const QJsonObject& supplied = {});

/// `names.total`, compiled.
std::optional<expression::Expression> totalExpression(const ImpactParams& names, const Schema& schema);

/// The target and every entry of the records list.
QStringList targetNames(const ImpactParams& names, const QJsonObject& params, const Impact& impact);
/// The same as comparison keys, each once.
QStringList targetKeys(const ImpactParams& names, const QJsonObject& params, const Impact& impact);

/// The members of a connector's impact that differ in value from the approved ones.
QStringList differingMembers(const Impact& approved, const QJsonObject& reported);

} // namespace keyturn
