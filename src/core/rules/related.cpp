#include "core/rules/related.h"

#include "core/json/canonical.h"

namespace keyturn {
namespace {

constexpr Duration relatedPeriod = 30 * 24h;
/// Payments to one payee further apart than this are ordinary business.
constexpr Duration splitPeriod = 24h;
constexpr qsizetype mostRelatedShown = 20;

Relation relationTo(const Neighbour& other, const Binding& binding, const QString& paramsSha256, Instant filedAt) {
    const Impact& mine = binding.impact;
    const Impact& theirs = other.outline.impact;
    const bool counts = isOpen(other.state) || hasRun(other.state);
    const bool isSameAction = other.sharesTarget || (!mine.target && !mine.records);
    if (isSameAction && isOneOf(other.state, State::Rejected, State::Recalled)) {
        return Relation::Rejected;
    }
    if (other.sharesTarget && mine.payee && theirs.payee && mine.payee != theirs.payee) {
        return Relation::PayeeChanged;
    }
    if (counts && other.outline.paramsSha256 == paramsSha256) {
        return Relation::Duplicate;
    }
    if (counts && isSameAction && other.outline.edited) {
        return Relation::Edited;
    }
    const bool addsUp = counts && mine.amount && theirs.amount && mine.currency == theirs.currency;
    if (addsUp && (other.sharesTarget || std::chrono::abs(filedAt - other.filedAt) <= splitPeriod)) {
        return Relation::Split;
    }
    return other.sharesTarget ? Relation::SameTarget : Relation::SamePayee;
}

/// One of each kind comes before the second of any, so that many alike cannot crowd out one that was paid.
QList<Related> mostTelling(QList<Related> related) {
    const auto kindOf = [](const Related& other) {
        return std::tuple(other.relation, !hasRun(other.state), standingOf(other.state));
    };
    std::ranges::stable_sort(related, {}, kindOf);
    QList<Related> firsts;
    QList<Related> repeats;
    for (const Related& other : std::as_const(related)) {
        (!firsts.isEmpty() && kindOf(firsts.last()) == kindOf(other) ? repeats : firsts) << other;
    }
    QList<Related> shown = (firsts + repeats).mid(0, mostRelatedShown);
    std::ranges::stable_partition(shown, isWarning, &Related::relation);
    return shown;
}

} // namespace

Outline outlineOf(const Request& request) {
    const Outcome outcome = outcomeOf(request);
    return {request.binding().impact, digestOf(request.binding().params), !outcome.edits.isEmpty(), outcome.note};
}

QList<Related> relatedRequests(const Draft& content, Instant filedAt, const World& world) {
    const Impact& mine = content.binding.impact;
    QList<Related> related;
    std::optional<Decimal> sum = mine.amount;
    const QList<Neighbour> neighbours = world.facts.neighbours(content, world.now - relatedPeriod);
    const QString paramsSha256 = neighbours.isEmpty() ? QString() : digestOf(content.binding.params);
    for (const Neighbour& other : neighbours) {
        const Impact& theirs = other.outline.impact;
        const Relation relation = relationTo(other, content.binding, paramsSha256, filedAt);
        if (sum && theirs.amount && theirs.currency == mine.currency &&
            isOneOf(relation, Relation::Split, Relation::Duplicate, Relation::Edited)) {
            sum = sum->plus(*theirs.amount);
        }
        related.push_back({other.id,
                           relation,
                           other.state,
                           other.filedAt,
                           other.agent,
                           theirs,
                           {},
                           relation == Relation::Rejected ? other.outline.lastNote : std::nullopt});
    }
    for (Related& entry : related) {
        entry.sum = entry.relation == Relation::Split ? sum : std::nullopt;
        entry.sumMayBeMore = entry.sum && neighbours.size() >= mostNeighbours;
    }
    return mostTelling(std::move(related));
}

QStringList undecidedNeighbours(const Draft& content, const World& world) {
    QStringList ids;
    for (const Neighbour& other : world.facts.neighbours(content, world.now - relatedPeriod)) {
        if (isUndecided(other.state)) {
            ids << other.id;
        }
    }
    return ids;
}

} // namespace keyturn
