#pragma once

#include "core/request/comment.h"
#include "core/request/state.h"
#include "core/request/statement.h"
#include "core/request/version.h"

#include <QUrlQuery>
#include <functional>

namespace keyturn {

enum class SearchOrder { Newest, Oldest, Largest };
constexpr auto namesOf(SearchOrder) {
    return std::array{"newest", "oldest", "largest"};
}

/// The time of a request that a period is about.
enum class DateField { Filed, Approved, Executed };
constexpr auto namesOf(DateField) {
    return std::array{"filed", "approved", "executed"};
}

/// The columns of history.
enum class SortKey { Filed, Party, Tool, Amount, State, Agent, Approvers, Executed };
constexpr auto namesOf(SortKey) {
    return std::array{"filed", "party", "tool", "amount", "state", "agent", "approvers", "executed"};
}

struct Sort {
    SortKey key = SortKey::Filed;
    bool isDescending = false;

    bool operator==(const Sort&) const = default;
};

/// What people did with a request.
enum class Trait { Decided, Approved, Edited, AskedForEvidence, QuicklyApproved };
constexpr auto namesOf(Trait) {
    return std::array{"decided", "approved", "edited", "asked_for_evidence", "quickly_approved"};
}

/// What anyone's search looks in: ids, tool, task, amounts, parameter values, the agent's reason and its evidence's
/// ids.
QString searchText(const Draft& content);
/// What only a person's search looks in, since a hit would tell an agent what Keyturn has looked up: the headline and
/// the facts. With them go those who decided, their notes and comments, and the tool's reference.
QString peopleSearchText(const Draft& content, const QList<Decision>& decisions, const QList<Comment>& comments,
                         const std::optional<QString>& reference);

/// Visits what a filter can name, such as "agent", "approver", "param.address.city" and "fact.Customer", with each
/// value.
void forEachField(const Draft& content, const QList<Decision>& approvals,
                  const std::function<void(const QString& name, const QString& value)>& visit);
/// Those as lines, in which `Search::fieldLines` are looked for.
QString fieldsText(const Draft& content, const QList<Decision>& approvals);

/// A word of a search, as the pieces of `searchText` of which one must be there.
struct SearchTerm {
    QString word;
    /// Where the word is an amount in anyone's way of writing one.
    std::optional<QString> amount;

    bool isFoundIn(const QString& text) const { return text.contains(word) || (amount && text.contains(*amount)); }
};

/// The query of `/v1/search`. The desktop narrows its own queues by the same rules.
struct Search {
    QString text;
    std::optional<QString> tool;
    std::optional<State> state;
    /// With none, any.
    QList<Tier> tiers;
    std::optional<Instant> from;
    std::optional<Instant> before;
    SearchOrder order = SearchOrder::Newest;
    /// Only the server searches by these two.
    std::optional<Trait> trait;
    std::optional<QString> editedParam;
    /// By the names of `forEachField`. A value that ends in * stands for all that begin so.
    QMap<QString, QString> fields = {};
    std::optional<Decimal> minAmount = std::nullopt;
    std::optional<Decimal> maxAmount = std::nullopt;
    /// For `from` and `before`. Only the server searches by another one than this.
    DateField dateField = DateField::Filed;
    /// In place of `order`. Only the server sorts by it.
    std::optional<Sort> sort = std::nullopt;

    static Result<Search> fromQuery(const QUrlQuery& query);
    QString toQuery() const;

    QList<SearchTerm> terms() const;
    /// For each of `fields`: the pieces of `fieldsText` of which one must be there.
    QList<QStringList> fieldLines() const;
    /// A hit, or the order of the hits, would tell what Keyturn has looked up.
    bool readsLookups() const;
    /// Whether only the server can tell what belongs in the result, or in which order.
    bool needsServer() const { return trait || editedParam || sort || dateField != DateField::Filed; }
    /// By tool, state, tier, amount and the time of filing.
    bool admits(const QString& toolName, State present, Tier tier, const std::optional<Decimal>& amount,
                Instant filedAt) const;
    bool operator==(const Search&) const = default;
};

} // namespace keyturn
