#pragma once

#include "core/rules/life_cycle.h"

namespace keyturn {

using Refusal = std::optional<Problem>;

/// One command's work on one request: the request as it changes, and the events that this makes.
class Transition {
    std::shared_ptr<const Tool> m_tool;

public:
    Transition(Request loaded, const RuleContext& given);

    Request request;
    const RuleContext& context;
    /// As it governs the request today. It refuses everything if the request is damaged or no policy knows it.
    const Tool& tool;
    bool proceed = false;
    QList<Fact> changedFacts;
    QString grant;

    Status& status() { return request.status; }
    State state() const { return request.state(); }
    /// Only for a request that has started.
    Run& run() { return request.status.run.value(); }

    /// Changes the state without an event, for a caller that records its own.
    void enter(State state, std::optional<Cause> cause = std::nullopt);
    /// Changes the state, with an event, unless it is already so.
    void moveTo(State state, std::optional<Cause> cause = std::nullopt, const QString& actor = systemActor);
    void enterApproved(Duration recallWindow);
    void record(Event event);
    /// Works out who sees the request, from its tool and its present plan.
    void updateAudience();
    /// For changing it.
    Discussion& discussion() { return status().discussion ? *status().discussion : status().discussion.emplace(); }
    void unassign();
    /// What a tool or its connector said of the present state, masked.
    void keepToolsWords(const std::optional<QString>& words);
    /// For a request that has not started: when to start it, or to fetch what its card lacks.
    void planFirstAttempt();
    /// Plans the next try, each one twice as far off as the last.
    void retryLater(Duration first, Duration longest);

    /// The present content as the start of the next version.
    Draft nextDraft(Occasion occasion, const QString& author) const;
    /// Makes this the present version, which voids all approvals.
    void adopt(const Version& version);
    /// Tiers a draft of Keyturn's own making and sends it to people.
    void returnForReview(Draft draft);

    Problem wrongState(const QString& action) const;
    /// Changes only with those parts of the policy that bear on this request.
    QString rulesDigest() const;
    /// It is not intact if the stored one has been changed.
    Version firstVersion() const;
    /// The last call: the request moves into the verdict.
    Verdict finish(const Refusal& refusal = std::nullopt);

private:
    QList<Version> m_newVersions;
    QList<Event> m_events;
};

/// A new version always goes to people, and never to fewer than the one before it.
QList<TierReason> floorsAfter(const Version& earlier);

} // namespace keyturn
