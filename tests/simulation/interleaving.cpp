#include "simulation/interleaving.h"

#include "simulation/attack.h"
#include "simulation/plot.h"

namespace keyturn::simulation {
namespace {

constexpr int deepestNesting = 3;

class Interleaving {
public:
    Interleaving(Host& host, quint64 seed, Journal& journal)
        : m_host(host), m_dice(seed), m_plot(drawPlot(m_dice)),
          m_stage(host, m_dice, journal, m_plot.company, [this] { meanwhile(); }) {
        m_stage.billing->temper = m_plot.temper;
    }

    void play() {
        const bool endsInAttack = m_dice.chance(30);
        const int longest = 8 + 4 * m_plot.requests;
        const int length = endsInAttack ? 2 + m_dice.below(longest) : longest;
        const int copyAt = m_dice.below(length);
        Intruder intruder(m_host.scope().db, m_dice);
        for (int count = 0; count < m_plot.delegations; ++count) {
            delegateOrEnd(m_stage);
        }
        for (bool isFirst = true; m_stage.journal.steps < length && !(isAllSettled() && m_dice.chance(60));
             isFirst = false) {
            if (endsInAttack && (isFirst || m_stage.journal.steps == copyAt)) {
                intruder.copyDatabase();
            }
            step();
            m_stage.restartIfCrashed();
        }
        m_stage.checker.rereadLog();
        if (endsInAttack && !m_stage.checker.stories().isEmpty()) {
            playAttack(m_stage, m_host, intruder);
        }
    }

private:
    static bool isSettled(const Story& story) {
        return !story.holdsTarget() && !isOneOf(story.state, State::Pending, State::NeedsEvidence, State::Approved);
    }

    /// What a person only says has run is still worth a read.
    bool isAllSettled() const {
        const QList<Story>& stories = m_stage.checker.stories();
        return stories.size() >= m_plot.requests && std::ranges::all_of(stories, [](const Story& story) {
                   return isSettled(story) && (story.state != State::Reported || !story.resolved);
               });
    }

    bool mayWakeAtWorstMoment() const { return m_stage.billing->holdsAnswer() && m_stage.isBetweenLeaseAndSend(); }

    void meanwhile() {
        if (m_stage.isUnderAttack || m_depth >= deepestNesting ||
            !(mayWakeAtWorstMoment() || m_dice.chance(m_plot.nestingPercent / m_depth))) {
            return;
        }
        m_stage.journal.reach("others act within a call");
        for (int count = 1 + m_dice.below(4); count > 0; --count) {
            step();
        }
    }

    void step() {
        m_stage.checker.followLog();
        ++m_depth;
        ++m_stage.journal.steps;
        const Move move = drawMove();
        m_stage.journal.lines << QString("%1 %2 at %3 ms")
                                     .arg(QString(m_depth, '>'), nameOf(move))
                                     .arg((m_stage.company.now - beginning).count());
        make(move);
        m_stage.checker.compareStore();
        --m_depth;
    }

    Move drawMove() {
        const qsizetype filed = m_stage.checker.stories().size();
        if (filed == 0 || (filed < m_plot.requests && m_dice.chance(20 * m_plot.requests - 10))) {
            return Move::File;
        }
        if (mayWakeAtWorstMoment() || (m_stage.billing->holdsAnswer() && m_dice.chance(8))) {
            return Move::Wake;
        }
        return m_dice.chance(30) ? m_dice.pick(m_plot.troubles)
                                 : m_dice.pick({Move::Advance, Move::Advance, Move::Work});
    }

    void make(Move move) {
        switch (move) {
        case Move::File:
            return fileRefund(m_stage, m_plot.demand);
        case Move::Advance:
            return advance(someStory());
        case Move::Work:
            return workOnWhatIsDue();
        case Move::Stray:
            return stray(someStory());
        case Move::Repeat:
            return m_stage.sendAgain();
        case Move::Jump:
            m_stage.company.now += m_dice.pick<Duration>({-2s, 1ms, 11s, 31s, 31s, 6min, 11min, 61min, 4h, 7h});
            return;
        case Move::Drift:
            return m_stage.billing->drift();
        case Move::Balance:
            return m_stage.billing->changeInvoice(someStory().invoice());
        case Move::Policy:
            return changePolicy(m_stage);
        case Move::Revoke:
            return revokeSomeone(m_stage, someStory());
        case Move::Freeze:
            return freezeOrThaw(m_stage);
        case Move::Delegate:
            return delegateOrEnd(m_stage);
        case Move::Hold:
            return holdOrRelease(m_stage, someStory());
        case Move::Wake:
            const auto [id, answer] = m_stage.billing->takeHeldAnswer();
            m_stage.journal.reach(m_stage.isBetweenLeaseAndSend() ? "a worker wakes as another is about to send"
                                                                  : "a suspended worker wakes");
            m_stage.send(id, answer);
        }
    }

    /// An open request rather than a closed one.
    Story someStory() {
        const Story story = m_dice.pick(m_stage.checker.stories());
        return isSettled(story) ? m_dice.pick(m_stage.checker.stories()) : story;
    }

    /// What would usually come next for this request.
    void advance(const Story& story) {
        const bool isExecutors = m_stage.company.usesExecutors();
        if (story.isOnHold && m_dice.chance(40)) {
            holdOrRelease(m_stage, story);
        } else if (story.state == State::Pending) {
            m_dice.chance(88) ? decideOn(m_stage, story, DecisionKind::Approve) : stray(story);
        } else if (story.state == State::NeedsEvidence) {
            revise(m_stage, story);
        } else if (story.state == State::Approved && isExecutors) {
            m_stage.company.now = std::max(m_stage.company.now, m_dice.chance(85) ? story.notBefore : beginning);
            claimAndRun(m_stage, story);
        } else if (story.holdsTarget() && isExecutors && m_dice.chance(30)) {
            report(m_stage, story, m_dice.pick({RunResult::Succeeded, RunResult::Failed, RunResult::Unknown}));
        } else if (story.state == State::Unknown && m_dice.chance(m_depth > 1 ? 60 : 20)) {
            decideOn(m_stage, story, DecisionKind::Resolve);
        } else if (isOneOf(story.state, State::Verified, State::Reported) && m_dice.chance(15)) {
            undo(m_stage, story);
        } else {
            workOn(story.id);
        }
    }

    /// Anything, whether it fits the request's state or not.
    void stray(const Story& story) {
        using enum DecisionKind;
        switch (m_dice.below(10)) {
        case 0:
        case 1:
            return edit(m_stage, story);
        case 2:
            return revise(m_stage, story);
        case 3:
            return recheck(m_stage, story);
        case 4:
            return withdraw(m_stage, story);
        case 5:
            return claimAndRun(m_stage, story);
        case 6:
            return decideOn(m_stage, story, story.approvals.isEmpty() ? Reject : Retract);
        default:
            return decideOn(m_stage, story,
                            m_dice.pick({Approve, Reject, RequestEvidence, Recall, Recall, Resolve, Retract}));
        }
    }

    void workOnWhatIsDue() {
        auto due = m_stage.deadlines();
        due.removeIf([this](const auto& deadline) { return deadline.second > m_stage.company.now; });
        due.isEmpty() ? advance(someStory()) : m_stage.work(m_dice.pick(due).first);
    }

    /// Lets the time pass until the server has something to do for this request.
    void workOn(const QString& id) {
        for (const auto& [dueId, at] : m_stage.deadlines()) {
            if (dueId == id) {
                const Duration delay = m_dice.pick<Duration>({0s, 0s, 0s, 31s});
                m_stage.company.now = std::max(m_stage.company.now, at + delay);
                m_stage.work(id);
            }
        }
    }

    Host& m_host;
    Dice m_dice;
    const Plot m_plot;
    Stage m_stage;
    int m_depth = 0;
};

} // namespace

void playInterleaving(Host& host, quint64 seed, Journal& journal) {
    Interleaving(host, seed, journal).play();
}

} // namespace keyturn::simulation
