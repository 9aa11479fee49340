#pragma once

#include "core/insights/measures.h"
#include "core/rules/facts.h"

namespace keyturn {

struct TierChange {
    QString requestId;
    QString tool;
    Instant filedAt;
    Tier was = Tier::Review;
    Tier becomes = Tier::Review;
    State state = State::Pending;
    bool edited = false;

    static void fields(auto& self, auto&& field) {
        field("request_id", self.requestId);
        field("tool", self.tool);
        field("filed_at", self.filedAt);
        field("was", self.was);
        field("becomes", self.becomes);
        field("state", self.state);
        field("edited", self.edited);
    }
};

struct TierMove {
    Tier was = Tier::Review;
    Tier becomes = Tier::Review;
    qint64 count = 0;

    static void fields(auto& self, auto&& field) {
        field("was", self.was);
        field("becomes", self.becomes);
        field("count", self.count);
    }
};

/// What a draft policy would have done. While the replay goes on, only the first three members are given.
struct Backtest {
    qint64 replayed = 0;
    qint64 total = 0;
    bool isDone = false;
    /// Undos, and requests whose cards are erased or damaged.
    qint64 skipped = 0;
    /// Approvals that people are asked for.
    qint64 interruptionsBefore = 0;
    qint64 interruptionsAfter = 0;
    QList<TierMove> moves;
    /// Requests that people rejected, recalled or edited, and that would run with no one looking.
    qint64 unseenCount = 0;
    /// The first `mostListed` of those, and of the other changes.
    QList<TierChange> unseen;
    QList<TierChange> changes;

    /// By "tool: check". A failure counts as overridden if people approved the request as it was.
    QMap<QString, CheckFigures> checks;
    /// Requests on which a check was left out, since the facts for it are not on record.
    qint64 withoutFacts = 0;

    static constexpr qsizetype mostListed = 2000;

    QString inWords() const;

    static void fields(auto& self, auto&& field) {
        field("replayed", self.replayed);
        field("total", self.total);
        field("done", self.isDone);
        field("skipped", self.skipped);
        field("interruptions_before", self.interruptionsBefore);
        field("interruptions_after", self.interruptionsAfter);
        field("moves", self.moves);
        field("unseen_count", self.unseenCount);
        field("unseen", self.unseen);
        field("changes", self.changes);
        field("checks", self.checks);
        field("without_facts", self.withoutFacts);
    }
};

struct BacktestBody {
    QString policy;

    static void fields(auto& self, auto&& field) { field("policy", self.policy); }
};

/// A request's first version, as it is stored. Its digests are not recomputed, since nothing is signed or run on it.
struct FiledVersion {
    QJsonObject binding;
    QJsonObject card;
    QJsonObject lookups;
    QJsonObject recordedFacts;
};

class ReplayedFacts;

/// Files the past again, in its order, through the rules of intake. Ceilings fill up as they would have.
class Replay {
public:
    explicit Replay(Policy draft);
    ~Replay();
    Q_DISABLE_COPY_MOVE(Replay)

    /// `state` and `edited` say what became of the request.
    void take(const FiledVersion& filed, State state, bool edited);
    Backtest& result() { return m_result; }

private:
    Tier tierOf(Draft& draft);
    void applyChecks(Draft& draft, const Tool& tool, const RuleContext& context);

    Policies m_policies;
    std::unique_ptr<ReplayedFacts> m_facts;
    Backtest m_result;
};

} // namespace keyturn
