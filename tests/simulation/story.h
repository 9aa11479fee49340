#pragma once

#include "core/request/event.h"
#include "core/rules/commands.h"
#include "simulation/company.h"
#include "simulation/journal.h"

/// The checker's own record of each request. It borrows the product's names, and none of its rules.
namespace keyturn::simulation {

using Finding = command::Read::Finding;

/// What an agent asked for.
struct Intent {
    QString agent;
    QJsonObject params;
    std::optional<QString> onBehalfOf;
    std::optional<Instant> taskExpiresAt;
    bool lacksEvidence = false;
};

/// What a person signed, and how.
struct Signature {
    QString reviewer;
    Statement statement;
    bool withOwnKey = true;
    bool steppedUp = false;
    /// These are known once the log has it.
    std::optional<Delegation> delegation = std::nullopt;
    qsizetype step = 0;
    Instant at = {};

    /// Whose role it was given in.
    const QString& principal() const { return delegation ? delegation->from : reviewer; }
};

/// A place for one approval in a version's plan.
struct Place {
    qsizetype step = 0;
    QString role;
};

/// What a refund does, beside what its parameters say.
struct Consequences {
    int balanceBefore = 0;
    int balanceAfter = 0;
    QString payee;

    static Consequences in(const QJsonValue& diff, const QJsonValue& impact) {
        const QJsonValue record = diff["records"][0];
        return {record["before"]["balance"].toInt(), record["after"]["balance"].toInt(), impact["payee"].toString()};
    }
    bool operator==(const Consequences&) const = default;
};

/// A version as it was put before people.
struct Shown {
    QString digest;
    QJsonObject params;
    Tier tier = Tier::Refuse;
    /// If the connector's dry run is on the card.
    std::optional<Consequences> consequences;
    /// Empty for a version without steps.
    QList<Place> places;
};

/// A dry run, and the last entry before it.
struct Glimpse {
    Consequences consequences;
    qint64 afterEntry = 0;
};

struct Reading {
    enum class Amount { Unstated, Right, Wrong };

    Finding finding = Finding::NoAnswer;
    Amount amount = Amount::Unstated;
};

struct Story {
    QString id;
    /// By order of filing.
    QString label;
    QString tool;
    /// An undo has no agent.
    Intent intent;
    Instant filedAt;
    int policyChangesAtFiling = 0;
    State state = State::Pending;
    std::optional<Cause> cause;
    QList<Shown> versions;
    int decisions = 0;
    bool editNeedsTwo = false;
    bool isOnHold = false;
    /// Of the present version.
    Instant shownAt = {};

    /// Of the present version.
    QList<Signature> approvals;
    Instant notBefore;
    qint64 approvedEntry = 0;
    /// No person was asked, because a ceiling had room for it.
    bool underCeiling = false;

    std::optional<Instant> startedAt;
    /// The last entry that found or left it holding its target.
    qint64 lastEntryInFlight = 0;
    int leases = 0;
    qint64 lastLeaseEntry = 0;
    int sends = 0;
    int effects = 0;
    std::optional<QString> claimant;
    QString grant;
    bool declined = false;
    /// The billing system has said of the last send that it did nothing, and may be asked again.
    bool sentInVain = false;
    bool deferred = false;
    bool resolved = false;
    QList<RunResult> reports;
    std::optional<Reading> lastReading;
    /// Of the last read that was answered.
    std::optional<Finding> lastFinding;
    /// What the server has certainly been told by a read.
    bool toldOfEffect = false;
    bool toldOfMismatch = false;

    const Shown& shown() const { return versions.last(); }
    int dollars() const { return dollarsIn(shown().params); }
    QString invoice() const { return shown().params["invoice"].toString(); }
    QString memo() const { return shown().params["memo"].toString(); }
    bool holdsTarget() const { return isOneOf(state, State::Executing, State::Verifying, State::Unknown); }

    void require(bool holds, int promise, const QString& otherwise) const {
        if (!holds) {
            throw Violation(QString("Promise %1: %2 %3.").arg(promise).arg(label, otherwise));
        }
    }
};

} // namespace keyturn::simulation
