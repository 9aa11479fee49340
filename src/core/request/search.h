#pragma once

#include "core/request/state.h"
#include "core/request/statement.h"
#include "core/request/version.h"

#include <QUrlQuery>

namespace keyturn {

enum class SearchOrder { Newest, Oldest, Largest };
constexpr auto namesOf(SearchOrder) {
    return std::array{"newest", "oldest", "largest"};
}

/// What people did with a request.
enum class Trait { Decided, Approved, Edited, AskedForEvidence, QuicklyApproved };
constexpr auto namesOf(Trait) {
    return std::array{"decided", "approved", "edited", "asked_for_evidence", "quickly_approved"};
}

/// What anyone's search looks in: ids, tool, task, amounts, parameter values, the agent's reason and its evidence's
/// ids.
QString searchText(const Draft& content);
/// What only a person's search looks in, since a hit would tell an agent what Keyturn has looked up: the headline and
/// the facts. With them go those who decided, their notes, and the tool's reference.
QString peopleSearchText(const Draft& content, const QList<Decision>& decisions,
                         const std::optional<QString>& reference);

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
    std::optional<Instant> filedFrom;
    std::optional<Instant> filedBefore;
    SearchOrder order = SearchOrder::Newest;
    /// Only the server searches by these two.
    std::optional<Trait> trait;
    std::optional<QString> editedParam;

    static Result<Search> fromQuery(const QUrlQuery& query);
    QString toQuery() const;

    QList<SearchTerm> terms() const;
    /// By tool, state, tier and time.
    bool admits(const Binding& binding, State present, Instant filedAt) const;
    bool operator==(const Search&) const = default;
};

} // namespace keyturn
