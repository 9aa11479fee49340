#include "core/insights/backtest.h"

#include "core/json/canonical.h"
#include "core/rules/evidence.h"
#include "core/rules/intake.h"
#include "core/rules/looking_up.h"
#include "core/rules/no_history.h"
#include "core/rules/target_totals.h"
#include "core/text/spelling.h"

#include <deque>

namespace keyturn {

/// What tiering asks about the past, answered from what has been replayed. Of the requests that share a subject, the
/// latest stands for all.
class ReplayedFacts final : public NoHistory {
public:
    void remember(const Draft& filed, State state, bool isReserved) {
        const Binding& binding = filed.binding;
        const auto neighbour =
            std::make_shared<const Neighbour>(Neighbour{.id = binding.requestId,
                                                        .state = state,
                                                        .filedAt = filed.card.createdAt,
                                                        .tool = binding.tool,
                                                        .comparison = {binding.impact, digestOf(binding.params)}});
        for (const Subject& subject : state == State::Expired ? Subjects() : subjectsOf(filed, {})) {
            Past& past = m_past[keyOf(subject)];
            past.latest = neighbour;
            if (hasRun(state)) {
                past.lastRun = neighbour;
            }
            if (subject.amount && (hasRun(state) || isOpen(state))) {
                past.amounts.emplace_back(neighbour, *subject.amount);
            }
        }
        if (isReserved) {
            m_reservations[{filed.binding.agent, filed.binding.tool}].emplace_back(filed.card.createdAt,
                                                                                   filed.binding.impact);
        }
    }

    QList<Neighbour> neighbours(const Subjects& subjects, const QString&, Instant since) const override {
        QList<Neighbour> found;
        for (const Subject& subject : subjects) {
            if (const auto latest = m_past.value(keyOf(subject)).latest; latest && latest->filedAt >= since) {
                found << *latest;
                found.last().sharesTarget = subject.isTarget();
            }
        }
        return found;
    }

    QList<Neighbour> lastRuns(const Subjects& subjects, const QString&, qsizetype) const override {
        const auto lastRun = subjects.isEmpty() ? nullptr : m_past.value(keyOf(subjects.first())).lastRun;
        return lastRun ? QList{*lastRun} : QList<Neighbour>();
    }

    QList<EarlierAmount> amountsOn(const Subjects& subjects, const QString&, Instant since) const override {
        QList<EarlierAmount> found;
        for (const Subject& subject : subjects) {
            const Past past = m_past.value(keyOf(subject));
            for (const auto& [other, amount] : past.amounts) {
                const Impact& impact = other->comparison.impact;
                if (other->filedAt >= since) {
                    found.push_back({subject.key, other->tool, payeeKey(impact.payee.value_or(QString())),
                                     impact.currency.value_or(QString()), amount});
                }
            }
        }
        return found;
    }

    QList<Impact> reservations(const Binding& binding, Instant since) const override {
        auto& held = m_reservations[{binding.agent, binding.tool}];
        while (!held.empty() && held.front().first <= since) {
            held.pop_front();
        }
        QList<Impact> impacts;
        std::ranges::transform(held, std::back_inserter(impacts), &std::pair<Instant, Impact>::second);
        return impacts;
    }

private:
    struct Past {
        std::shared_ptr<const Neighbour> latest;
        std::shared_ptr<const Neighbour> lastRun;
        QList<std::pair<std::shared_ptr<const Neighbour>, Decimal>> amounts;
    };

    static QString keyOf(const Subject& subject) { return subject.scope + '\n' + subject.key; }

    QHash<QString, Past> m_past;
    mutable std::map<std::pair<std::optional<QString>, QString>, std::deque<std::pair<Instant, Impact>>> m_reservations;
};

QString Backtest::inWords() const {
    QString text =
        QString("Rejected or edited, and would run without review: %1. Past requests replayed: %2. Approvals "
                "asked for: %3 in place of %4.")
            .arg(unseenCount)
            .arg(replayed - skipped)
            .arg(interruptionsAfter)
            .arg(interruptionsBefore);
    for (const TierMove& move : moves) {
        text += QString(" From %1 to %2: %3.").arg(nameOf(move.was), nameOf(move.becomes)).arg(move.count);
    }
    if (withoutFacts > 0) {
        text += QString(" Replayed without their checks, since their facts are not on record: %1.").arg(withoutFacts);
    }
    return text;
}

Replay::Replay(Policy draft)
    : m_policies{std::make_shared<const Policy>(std::move(draft)), {}}, m_facts(std::make_unique<ReplayedFacts>()) {}

Replay::~Replay() = default;

void Replay::take(const FiledVersion& filed, State state, bool edited) {
    ++m_result.replayed;
    Draft first{.recordedFacts = filed.recordedFacts};
    const bool isWhole = wire::read(filed.binding, first.binding) && wire::read(filed.card, first.card) &&
                         wire::read(filed.lookups, first.lookups);
    if (!isWhole || !first.binding.agent || first.card.salt.isEmpty()) {
        ++m_result.skipped;
        return;
    }
    const Tier was = first.binding.tier;
    m_result.interruptionsBefore += first.binding.approvalsNeeded();
    first.binding.steps.reset();
    const TierChange change{
        first.binding.requestId, first.binding.tool, first.card.createdAt, was, tierOf(first), state, edited};
    for (const CardCheck& check : std::as_const(first.card.checks)) {
        m_result.checks[first.binding.tool + ": " + check.name].add(check.result,
                                                                    hasRun(state) && !edited && was >= Tier::Review);
    }

    if (change.becomes != Tier::Refuse) {
        m_result.interruptionsAfter += first.binding.approvalsNeeded();
        // As at filing: only what owes its tier to a ceiling takes room under it, and gives it back if nothing ran.
        const Tool& tool = *m_policies.current->toolByRef(first.binding.schemaRef);
        const bool wouldHaveRun =
            hasRun(state) || isOpen(state) || (change.becomes < Tier::Review && state != State::Failed);
        m_facts->remember(first, state, tool.ceiling && change.becomes < tool.tier && wouldHaveRun);
    }
    if (change.becomes == was) {
        return;
    }
    const auto move = std::ranges::find_if(
        m_result.moves, [&](const TierMove& known) { return known.was == was && known.becomes == change.becomes; });
    ++(move == m_result.moves.end() ? m_result.moves.emplace_back(TierMove{was, change.becomes}) : *move).count;
    const bool isUnseen = change.becomes < Tier::Review && (edited || isOneOf(state, State::Rejected, State::Recalled));
    m_result.unseenCount += isUnseen ? 1 : 0;
    if (QList<TierChange>& list = isUnseen ? m_result.unseen : m_result.changes; list.size() < Backtest::mostListed) {
        list << change;
    }
}

// What was never fetched would be unknown for every request, which says nothing about the draft.
void Replay::applyChecks(Draft& draft, const Tool& tool, const RuleContext& context) {
    const Preview fetched = fetchOnRecord(draft);
    const QStringList fetchedThen = draft.card.fetchedTypes;
    lookUp(draft, tool, fetched, context);
    const bool lacksSources =
        draft.card.fetchedTypes.removeIf([&](const QString& type) { return !fetchedThen.contains(type); }) > 0;
    const bool lacksFacts = !fetched.facts.isObject() && tool.connector;
    const auto isUnknown = [](const CardCheck& check) { return check.result == CheckResult::Unknown; };
    if ((lacksFacts || lacksSources) && draft.card.checks.removeIf(isUnknown) > 0) {
        ++m_result.withoutFacts;
    }
}

Tier Replay::tierOf(Draft& draft) {
    draft.card.checks.clear();
    const Policy& policy = *m_policies.current;
    const Tool* same = policy.toolByRef(draft.binding.schemaRef);
    const Tool* tool = same != nullptr ? same : policy.toolByName(draft.binding.tool);
    if (tool == nullptr || (tool->schemaSha256 != draft.binding.schemaSha256 &&
                            !readParams(tool->schema, tool->impact, draft.binding.params))) {
        return Tier::Refuse;
    }
    const RuleContext context{m_policies, *m_facts, draft.card.createdAt};
    const bool takesImpact = rereadImpact(draft, *tool, context).isEmpty();
    draft.card.toolClass = tool->toolClass;
    draft.card.targetTotals = totalsOnTarget(draft, *tool, context);
    draft.card.dryRun.runBy = tool->connector ? draft.card.dryRun.runBy : RunBy::Agent;
    applyChecks(draft, *tool, context);
    completeDraft(draft, *tool, {}, context);
    const bool isAdmitted = takesImpact && !recordLimitFault(draft, *tool) &&
                            lackingKinds(draft.card.evidence, tool->requiredEvidence).isEmpty() &&
                            evidenceThatIs(Freshness::TooOld, draft.card, context.now).isEmpty();
    return isAdmitted ? draft.binding.tier : Tier::Refuse;
}

} // namespace keyturn
