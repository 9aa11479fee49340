#include "core/rules/related.h"

#include "core/json/canonical.h"
#include "core/rules/looking_up.h"
#include "core/rules/payees.h"
#include "core/rules/target_totals.h"
#include "core/text/spelling.h"

#include <QSet>

namespace keyturn {
namespace {

/// Payments to one payee further apart than this are ordinary business.
constexpr Duration splitPeriod = 24h;
constexpr qsizetype mostRelatedShown = 20;

QMap<QString, QString> digestsOfEach(const QJsonObject& params) {
    QMap<QString, QString> digests;
    for (auto param = params.begin(); param != params.end(); ++param) {
        digests[param.key()] = digestOf(param.value()).left(16);
    }
    return digests;
}

/// A retry has the same parameters, but for one such as its idempotency key.
bool differsInAtMostOne(const QMap<QString, QString>& one, const QMap<QString, QString>& other) {
    QStringList names = one.keys() + other.keys();
    names.removeDuplicates();
    const auto differing = std::ranges::count_if(names, [&](const QString& name) { return one[name] != other[name]; });
    return differing == 0 || (differing == 1 && names.size() > 1);
}

std::shared_ptr<const Tool> toolOf(const Draft& content, const RuleContext& context) {
    auto tool = context.policies.governing(content.binding.schemaRef, content.binding.schemaSha256);
    return tool ? std::move(tool) : std::make_shared<const Tool>(Tool{.name = content.binding.tool});
}

QList<Neighbour> neighboursOf(const Draft& content, const ActionKeys& keys, const Tool& tool,
                              const RuleContext& context) {
    QList<Neighbour> found;
    QSet<QString> ids;
    for (const auto& [subjects, period] : {std::pair{keys.subjects, tool.timing.duplicatesWithin},
                                           {payeeSubjects(content), recentPeriod},
                                           {unknownOutcomeSubjects(content), tool.timing.decideWithin}}) {
        for (const auto some = context.facts.neighbours(subjects, content.binding.requestId, context.now - period);
             const Neighbour& other : some) {
            if (!ids.contains(other.id) && addsUpWith(tool, other.tool, context.policy())) {
                ids << other.id;
                found << other;
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Neighbour::filedAt);
    return found;
}

/// Says how other requests relate to one request.
class Comparison {
public:
    Comparison(const Draft& content, const ActionKeys& keys, Instant filedAt, const RuleContext& context)
        : m_content(content), m_mine(content.binding.impact), m_filedAt(filedAt), m_context(context),
          m_paramsSha256(keys.paramsSha256) {}

    std::optional<Relation> relationTo(const Neighbour& other) {
        const Impact& theirs = other.comparison.impact;
        const bool counts = isOpen(other.state) || hasRun(other.state);
        const bool hasBothPayees = m_mine.payee && theirs.payee;
        const bool isOtherPayee = hasBothPayees && !isSamePayee(*m_mine.payee, *theirs.payee);
        const bool sharesPayee = hasBothPayees && payeeKey(*m_mine.payee) == payeeKey(*theirs.payee);
        if (other.sharesTarget && isAnotherBillOfThisNumber(other, isOtherPayee && !sharesPayee)) {
            return std::nullopt;
        }
        const bool isSameTool = other.tool == m_content.binding.tool;
        const bool isSameCall = (isSameTool && other.comparison.paramsSha256 == m_paramsSha256) ||
                                ((!isOtherPayee || sharesPayee) && isSameBill(theirs)) ||
                                (isSameTool && isRetryOf(other.comparison));
        const bool isOnSameThing = other.sharesTarget || (sharesPayee && !m_mine.target && !m_mine.records);
        const bool isRecent = isOpen(other.state) || other.filedAt >= m_context.now - recentPeriod;
        const bool isSameAction = isSameCall || (isOnSameThing && isRecent && other.filedAt <= m_filedAt);
        if (isSameAction && isOneOf(other.state, State::Rejected, State::Recalled)) {
            return Relation::Rejected;
        }
        if (isSameAction && !counts && other.comparison.isOnHold) {
            return Relation::Held;
        }
        if ((other.sharesTarget || isSameCall) && (isOtherPayee || isOtherAccount(theirs))) {
            return Relation::PayeeChanged;
        }
        if (counts && isSameCall) {
            return Relation::Duplicate;
        }
        if (counts && isSameAction && other.comparison.edited) {
            return Relation::Edited;
        }
        const bool addsUp = counts && m_mine.amount && theirs.amount && m_mine.currency == theirs.currency;
        if (addsUp &&
            (other.sharesTarget || (sharesPayee && std::chrono::abs(m_filedAt - other.filedAt) <= splitPeriod))) {
            return Relation::Split;
        }
        if (isSameTool && (other.sharesTarget || sharesPayee)) {
            return other.sharesTarget ? Relation::SameTarget : Relation::SamePayee;
        }
        return std::nullopt;
    }

private:
    bool hasSameAmount(const Impact& theirs) const {
        return m_mine.amount == theirs.amount && m_mine.currency == theirs.currency;
    }

    /// Each vendor numbers its own bills, and two tools may number different things.
    bool isAnotherBillOfThisNumber(const Neighbour& other, bool isOtherPayee) {
        const Impact& theirs = other.comparison.impact;
        if (hasSameAmount(theirs)) {
            return false;
        }
        if (!isOtherPayee) {
            return other.tool != m_content.binding.tool && m_mine.payee.has_value() != theirs.payee.has_value();
        }
        if (!m_knowsPayee) {
            m_knowsPayee = hasPaid(m_content, m_context);
        }
        return *m_knowsPayee;
    }

    bool isSameBill(const Impact& theirs) const {
        return m_mine.amount && hasSameAmount(theirs) && m_mine.records.value_or(1) == theirs.records.value_or(1) &&
               m_mine.target && theirs.target && !m_content.card.undoes &&
               (numberKey(*m_mine.target) == numberKey(*theirs.target) ||
                mayBeSameNumber(*m_mine.target, *theirs.target));
    }

    bool isRetryOf(const ComparisonData& other) const {
        const Impact& theirs = other.impact;
        return other.paramDigests && hasSameAmount(theirs) && m_mine.target == theirs.target &&
               m_mine.payee == theirs.payee &&
               differsInAtMostOne(digestsOfEach(m_content.binding.params), *other.paramDigests);
    }

    bool isOtherAccount(const Impact& theirs) const {
        return m_mine.account && theirs.account && accountKey(*m_mine.account) != accountKey(*theirs.account);
    }

    const Draft& m_content;
    const Impact& m_mine;
    Instant m_filedAt;
    const RuleContext& m_context;
    QString m_paramsSha256;
    std::optional<bool> m_knowsPayee;
};

/// Whether the sum would take more people, fresh credentials or a higher role than this request takes alone.
bool onlyTheSumPassesALimit(const Impact& alone, std::optional<Decimal> sum, const Tool& tool, const Policy& policy) {
    QList<std::optional<Thresholds>> limits{tool.stepUpAbove, tool.ceiling ? tool.ceiling->upTo : std::nullopt};
    for (const Bound& bound : tool.bounds) {
        if (const auto* amount = std::get_if<Bound::AmountAbove>(&bound.condition); amount != nullptr && bound.tier) {
            limits << amount->limits;
        }
    }
    for (const QString& role : tool.allRoles()) {
        limits << policy.roles.value(role).approveUpTo;
    }
    const Impact together{.amount = sum, .currency = alone.currency};
    return std::ranges::any_of(
        limits, [&](const auto& limit) { return limit && together.isAbove(*limit) && !alone.isAbove(*limit); });
}

Related relatedAs(Relation relation, const Neighbour& other, const Binding& binding) {
    return {.id = other.id,
            .relation = relation,
            .state = other.state,
            .filedAt = other.filedAt,
            .agent = other.agent,
            .impact = other.comparison.impact,
            .note = relation == Relation::Rejected ? other.comparison.lastNote : std::nullopt,
            .tool = other.tool == binding.tool ? std::nullopt : std::optional(other.tool),
            .reviewerRoles = other.reviewerRoles};
}

/// One of each kind comes before the second of any, so that many alike cannot crowd out one that was paid.
QList<Related> mostImportant(QList<Related> related) {
    const auto kindOf = [](const Related& other) {
        return std::tuple(other.relation, !hasRun(other.state), stateGroupOf(other.state));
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

QList<Related> relatedTo(const Draft& content, const ActionKeys& keys, Instant filedAt, const RuleContext& context) {
    const Impact& mine = content.binding.impact;
    const auto governing = toolOf(content, context);
    const Tool& tool = *governing;
    const QList<Neighbour> neighbours = neighboursOf(content, keys, tool, context);
    const auto otherAccount = earlierAccount(content, neighbours, context);
    if (neighbours.isEmpty() && !otherAccount) {
        return {};
    }
    Comparison comparison(content, keys, filedAt, context);
    QList<Related> related;
    if (otherAccount) {
        related << relatedAs(Relation::PayeeChanged, *otherAccount, content.binding);
    }
    QSet<QString> otherBills;
    std::optional<Decimal> sum = mine.amount;
    for (const Neighbour& other : neighbours) {
        const Impact& theirs = other.comparison.impact;
        const auto relation = comparison.relationTo(other);
        if (!relation || (otherAccount && other.id == otherAccount->id)) {
            continue;
        }
        if (sum && theirs.amount && theirs.currency == mine.currency &&
            isOneOf(*relation, Relation::Split, Relation::Duplicate, Relation::Edited)) {
            sum = sum->plus(*theirs.amount);
        }
        if (relation == Relation::Split && !other.sharesTarget && mine.target && theirs.target) {
            otherBills << other.id;
        }
        related << relatedAs(*relation, other, content.binding);
    }
    // Several bills of one vendor on one day are ordinary, unless paying them one by one avoids a control.
    if (!otherBills.isEmpty() && (onlyTheSumPassesALimit(mine, sum, tool, context.policy()) ||
                                  (sum && !stepsAddedBy(*sum, content, tool, context.now).isEmpty()))) {
        otherBills.clear();
    }
    for (Related& entry : related) {
        entry.relation = otherBills.contains(entry.id) ? Relation::SamePayee : entry.relation;
        entry.sum = entry.relation == Relation::Split ? sum : std::nullopt;
        entry.sumMayBeMore = entry.sum && neighbours.size() >= mostNeighbours;
    }
    return mostImportant(std::move(related));
}

} // namespace

ComparisonData comparisonDataOf(const Request& request) {
    const Outcome outcome = outcomeWithoutSummary(request);
    const QJsonObject& params = request.binding().params;
    return {request.binding().impact,
            request.current.actionKeys().paramsSha256,
            !outcome.edits.isEmpty(),
            outcome.note,
            hasBeenUnknown(request.status) ? std::optional(digestsOfEach(params)) : std::nullopt,
            request.discussion().isOnHold ? std::optional(true) : std::nullopt};
}

QList<Related> relatedRequests(const Request& request, const RuleContext& context) {
    return relatedTo(request.current.content(), request.current.actionKeys(), request.status.filedAt, context);
}

QList<Related> relatedRequests(const Draft& content, const RuleContext& context) {
    return relatedTo(content, ActionKeys(content), context.now, context);
}

} // namespace keyturn
