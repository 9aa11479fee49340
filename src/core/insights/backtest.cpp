#include "core/insights/backtest.h"

#include "core/rules/evidence.h"
#include "core/rules/intake.h"
#include "core/text/visible.h"

#include <deque>

namespace keyturn {

/// The two things that tiering asks about the past, answered from what has been replayed. Tiering asks nothing else.
class ReplayedFacts final : public Facts {
public:
    void remember(const Draft& filed, State state, bool isReserved) {
        for (const QString& key : keysOf(filed)) {
            // An expired request is related to none, and of the others the latest tells whether any is recent.
            if (state != State::Expired) {
                m_latest[key] = filed.card.createdAt;
            }
        }
        if (isReserved) {
            m_reservations[{filed.binding.agent, filed.binding.tool}].emplace_back(filed.card.createdAt,
                                                                                   filed.binding.impact);
        }
    }

    QList<Neighbour> neighbours(const Draft& content, Instant since) const override {
        const bool hasOne = std::ranges::any_of(
            keysOf(content), [&](const QString& key) { return m_latest.value(key, Instant::min()) >= since; });
        return hasOne ? QList<Neighbour>(1) : QList<Neighbour>();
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
    bool hasPaid(const Binding&) const override { return false; }
    bool isTargetBusy(const Request&, std::optional<qint64>) const override { return false; }
    QList<Status> reportedOnTargets(const Request&) const override { return {}; }
    std::optional<QString> undoOf(const QString&) const override { return {}; }
    QString freshHex(int) const override { return {}; }
    QString signGrant(const Grant&) const override { return {}; }

private:
    static QStringList keysOf(const Draft& content) {
        QStringList keys;
        for (const QString& target : content.targets()) {
            keys << content.binding.tool + "\ntarget\n" + target;
        }
        if (const auto& payee = content.binding.impact.payee) {
            keys << content.binding.tool + "\npayee\n" + comparisonKey(*payee);
        }
        return keys;
    }

    QHash<QString, Instant> m_latest;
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
    const bool takesImpact = takePreview(draft, *tool, {.impact = wire::object(draft.binding.impact)}, world).isEmpty();
    draft.card.dryRun.runBy = tool->connector ? draft.card.dryRun.runBy : RunBy::Agent;
    completeDraft(draft, *tool, {}, world);
    const bool isAdmitted = takesImpact && !recordLimitFault(draft, *tool) &&
                            lackingKinds(draft.card.evidence, tool->requiredEvidence).isEmpty() &&
                            evidenceThatIs(Freshness::TooOld, draft.card, world.now).isEmpty();
    return isAdmitted ? draft.binding.tier : Tier::Refuse;
}

} // namespace keyturn
