#pragma once

#include "core/json/wire.h"

#include <QMap>

/// The parts of a policy that also travel on a card.
namespace keyturn {

inline const QString ownConnector = "keyturn";

inline bool isOwnTool(const QString& name) {
    return name.startsWith("keyturn.");
}

/// From the loosest to the strictest.
enum class Tier { Auto, Notify, Review, Dual, Refuse };
constexpr auto namesOf(Tier) {
    return std::array{"auto", "notify", "review", "dual", "refuse"};
}

constexpr int approvalsNeeded(Tier tier) {
    if (tier < Tier::Review) {
        return 0;
    }
    return tier == Tier::Review ? 1 : 2;
}

/// By language, such as "de" or "fr-CH", and then by the text as the policy has it.
using Translations = QMap<QString, QMap<QString, QString>>;

enum class ToolClass { Read, Internal, MoneyOut, Inventory, Spend, Credentials, Communication, Other };
constexpr auto namesOf(ToolClass) {
    return std::array{"read", "internal", "money_out", "inventory", "spend", "credentials", "communication"};
}

/// Which parameters bear the consequences. Each is a parameter's name or, with a leading "/", a JSON Pointer.
struct ImpactParams {
    std::optional<QString> amount;
    std::optional<QString> currency;
    std::optional<QString> fixedCurrency;
    std::optional<QString> target;
    std::optional<QString> payee;
    std::optional<QString> records;
    /// The member that names an entry of `records`, where the entries are objects.
    std::optional<QString> recordId;
    /// Where the money goes, such as an IBAN.
    std::optional<QString> account;
    /// The amount is a whole number of the currency's smallest unit.
    bool minorUnits = false;
    /// An expression over the parameters, in place of `amount`.
    std::optional<QString> total;

    static void fields(auto& self, auto&& field) {
        field("amount", self.amount);
        field("currency", self.currency);
        field("fixed_currency", self.fixedCurrency);
        field("target", self.target);
        field("payee", self.payee);
        field("records", self.records);
        field("record_id", self.recordId);
        field("account", self.account);
        field("minor_units", self.minorUnits);
        field("total", self.total);
    }
};

struct UndoRule {
    /// As `tool@version`.
    QString tool;
    /// Parameters that carry over as they are.
    QStringList params;
    /// The parameter that gets `[{id, before}]` from the dry run.
    std::optional<QString> before;
    /// The parameter that gets the request's id, for a connector that has recorded what the request changed.
    std::optional<QString> request = std::nullopt;

    static constexpr std::array omittedIfAbsent{"request"};
    static void fields(auto& self, auto&& field) {
        field("tool", self.tool);
        field("params", self.params);
        field("before", self.before);
        field("request", self.request);
    }
};

struct AgeLimits {
    Duration warnAfter = 72h;
    Duration refuseAfter = 14 * 24h;

    bool operator==(const AgeLimits&) const = default;
    static void fields(auto& self, auto&& field) {
        field("warn_after_ms", self.warnAfter);
        field("refuse_after_ms", self.refuseAfter);
    }
};

} // namespace keyturn
