#include "core/insights/backtest.h"

#include "core/json/canonical.h"
#include "core/rules/evidence.h"
#include "core/rules/intake.h"
#include "core/rules/target_totals.h"
#include "core/text/visible.h"

#include <deque>

namespace keyturn {

/// What tiering asks about the past, answered from what has been replayed. Of the requests that share a subject, the
/// latest stands for all.
class ReplayedFacts final : public Facts {
public:
    void remember(const Draft& filed, State state, bool isReserved) {
        const Binding& binding = filed.binding;
        const auto neighbour =
            std::make_shared<const Neighbour>(Neighbour{.id = binding.requestId,
                                                        .state = state,
                                                        .filedAt = filed.card.createdAt,
                                                        .tool = binding.tool,
                                                        .outline = {binding.impact, digestOf(binding.params)}});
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
                const Impact& impact = other->outline.impact;
                if (other->filedAt >= since) {
                    found.push_back({subject.key, other->tool, comparisonKey(impact.payee.value_or(QString())),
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

    QString tenant() const override { return {}; }
    std::optional<Account> account(const QString&) const override { return {}; }
    QList<Account> people() const override { return {}; }
    std::optional<DeviceKey> deviceKey(const QString&) const override { return {}; }
    std::optional<Challenge> challenge(const QString&) const override { return {}; }
    QList<Freeze> freezes() const override { return {}; }
    std::optional<Instant> lastRestore() const override { return {}; }
    std::optional<ConnectorTraits> connector(const QString&) const override { return {}; }
    Version firstVersion(const QString&) const override { return {}; }
    qint64 openRequestCount(const QString&) const override { return 0; }
    QJsonObject presentParams(const QString&) const override { return {}; }
    bool isTargetBusy(const Request&, std::optional<qint64>) const override { return false; }
    QList<Status> reportedOnTargets(const Request&) const override { return {}; }
    std::optional<QString> undoOf(const QString&) const override { return {}; }
    QString freshHex(int) const override { return {}; }
    QString signGrant(const Grant&) const override { return {}; }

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
    QString text = QString("Past requests replayed: %1. Approvals asked for: %2 in place of %3.")
                       .arg(replayed - skipped)
                       .arg(interruptionsAfter)
                       .arg(interruptionsBefore);
    for (const TierMove& move : moves) {
        text += QString(" From %1 to %2: %3.").arg(nameOf(move.was), nameOf(move.becomes)).arg(move.count);
    }
    return text + QString(" Turned down or edited, and would run unseen: %1.").arg(unseenCount);
}

Replay::Replay(Policy draft)
    : m_policies{std::make_shared<const Policy>(std::move(draft)), {}}, m_facts(std::make_unique<ReplayedFacts>()) {}

Replay::~Replay() = default;

void Replay::take(const SealedVersion& filed, State state, bool edited) {
    ++m_result.replayed;
    Draft first;
    const bool isWhole =
        wire::read(filed.binding.object(), first.binding) && wire::read(filed.card.object(), first.card);
    if (!isWhole || !first.binding.agent || first.card.salt.isEmpty()) {
        ++m_result.skipped;
        return;
    }
    const Tier was = first.binding.tier;
    const TierChange change{
        first.binding.requestId, first.binding.tool, first.card.createdAt, was, tierOf(first), state, edited};
    m_result.interruptionsBefore += approvalsNeeded(was);
    if (change.becomes != Tier::Refuse) {
        m_result.interruptionsAfter += approvalsNeeded(change.becomes);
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

Tier Replay::tierOf(Draft& draft) {
    const Policy& policy = *m_policies.current;
    const Tool* same = policy.toolByRef(draft.binding.schemaRef);
    const Tool* tool = same != nullptr ? same : policy.toolByName(draft.binding.tool);
    if (tool == nullptr || (tool->schemaSha256 != draft.binding.schemaSha256 &&
                            !readParams(tool->schema, tool->impact, draft.binding.params))) {
        return Tier::Refuse;
    }
    const World world{m_policies, *m_facts, draft.card.createdAt};
    const bool takesImpact = rereadImpact(draft, *tool, world).isEmpty();
    draft.card.toolClass = tool->toolClass;
    draft.card.targetTotals = totalsOnTarget(draft, *tool, world);
    draft.card.dryRun.runBy = tool->connector ? draft.card.dryRun.runBy : RunBy::Agent;
    completeDraft(draft, *tool, {}, world);
    const bool isAdmitted = takesImpact && !recordLimitFault(draft, *tool) &&
                            lackingKinds(draft.card.evidence, tool->requiredEvidence).isEmpty() &&
                            evidenceThatIs(Freshness::TooOld, draft.card, world.now).isEmpty();
    return isAdmitted ? draft.binding.tier : Tier::Refuse;
}

} // namespace keyturn
