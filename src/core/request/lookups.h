#pragma once

#include "core/json/wire.h"
#include "core/text/quotes.h"

/// What Keyturn looked up for a version. Only people get it: an agent must not read a record by citing it.
namespace keyturn {

enum class FactType { Text, Number, Flag, Timestamp, Other };

constexpr auto namesOf(FactType) {
    return std::array{"text", "number", "boolean", "timestamp"};
}

/// A fact that policy shows, or a value that a check compared.
struct Fact {
    QString label;
    /// None if it is not known.
    std::optional<QString> value;
    FactType type = FactType::Text;
    /// It rests on what an MCP gateway read, and not on a look-up of Keyturn's own.
    std::optional<bool> isFromGateway = std::nullopt;

    bool operator==(const Fact&) const = default;
    static constexpr std::array omittedIfAbsent{"from_gateway"};

    static void fields(auto& self, auto&& field) {
        field("label", self.label);
        field("value", self.value);
        field("type", self.type);
        field("from_gateway", self.isFromGateway);
    }
};

/// The values behind one of a card's checks.
struct CheckValues {
    QString name;
    /// For a failed check, its `explain`, if that could be filled. For an unknown one, why it is unknown.
    std::optional<QString> explanation;
    /// The values that stand in that sentence, in order.
    QStringList explanationValues;
    /// What it compared, each labelled with its part of the expression.
    QList<Fact> operands;
    /// The parameters that it reads.
    QStringList params;
    std::optional<bool> isFromGateway = std::nullopt;

    static constexpr std::array omittedIfAbsent{"from_gateway"};
    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("explanation", self.explanation);
        field("explanation_values", self.explanationValues);
        field("operands", self.operands);
        field("params", self.params);
        field("from_gateway", self.isFromGateway);
    }
};

/// Where an evidence item's quote stands in its source.
struct FoundQuote {
    /// Its index among the card's items.
    qsizetype item = 0;
    QList<TextRange> ranges;

    static void fields(auto& self, auto&& field) {
        field("item", self.item);
        field("ranges", self.ranges);
    }
};

struct SourceText {
    QString sourceType;
    QString id;
    QString text;
    std::optional<QString> url;
    QList<FoundQuote> quotes;

    static void fields(auto& self, auto&& field) {
        field("source_type", self.sourceType);
        field("id", self.id);
        field("text", self.text);
        field("url", self.url);
        field("quotes", self.quotes);
    }
};

struct Lookups {
    /// Keeps the digest, which the agent gets, from confirming a guess.
    QString salt;
    Instant readAt;
    /// Of the policy's rules that made these.
    QString rulesSha256;
    std::optional<QString> headline;
    QList<Fact> facts;
    QList<CheckValues> checks;
    QList<SourceText> sources;
    /// The dry run's diff, where the agent must not see it.
    QJsonValue diff = {};

    bool isEmpty() const { return rulesSha256.isEmpty() && sources.isEmpty() && diff.isNull(); }

    static constexpr std::array omittedIfAbsent{"diff"};
    static void fields(auto& self, auto&& field) {
        field("salt", self.salt);
        field("read_at", self.readAt);
        field("rules_sha256", self.rulesSha256);
        field("headline", self.headline);
        field("facts", self.facts);
        field("checks", self.checks);
        field("sources", self.sources);
        field("diff", self.diff);
    }
};

} // namespace keyturn
