#pragma once

#include "core/policy/terms.h"
#include "core/request/account.h"

#include <QSet>

namespace keyturn::simulation {

inline const QString tenant = "simulated";
inline const QString refundTool = "refund";
inline const QString undoTool = "reverse";
inline const QString connectorName = "billing";

constexpr Duration decideWithin = 6h;
constexpr Duration ceilingPeriod = 3h;
constexpr Duration keyLifetime = 10min;
constexpr Duration escalateAfter = 10min;
constexpr int ceilingEach = 25;
constexpr int editTolerance = 5;

/// How actions reach the billing system.
enum class Wiring { Plain, Idempotent, VerifyOnly, NoConnector };

/// A policy in plain numbers, with amounts in whole dollars. The server gets it as text; the checker reads it as it is.
struct Terms {
    Tier tier = Tier::Review;
    Tier ceilingTier = Tier::Auto;
    /// With none, there is no ceiling.
    std::optional<int> ceilingTotal = 45;
    int stepUpAbove = 400;
    int dualAbove = 800;
    int clerksLimit = 2000;
    bool dualNeedsLead = false;
    /// With it there are steps: a clerk checks each request, and then a lead releases those above this amount.
    std::optional<int> leadsStepAbove = std::nullopt;
    /// A clerk may always stand in for a clerk, and a lead for anyone.
    bool clerksStandInForLeads = true;
    Duration recallWindow = 30s;
    Duration executeWithin = 1h;
};

QByteArray policyText(const Terms& terms, Wiring wiring);
QByteArray paramsSchema();

inline const QStringList clerks{"ann", "bob", "cyd"};
inline const QStringList leads{"lea", "lou"};
inline const QString outsider = "oz";
inline const QStringList agents{"agent-1", "agent-2"};
inline const QStringList executors{"executor-1", "executor-2"};

QList<Account> allAccounts();

/// What is true at present, kept by those who made it so and never read from the server.
struct Company {
    Wiring wiring = Wiring::Plain;
    Instant now;
    Terms terms;
    int policyChanges = 0;
    QSet<QString> revoked;
    /// Those that no one has ended.
    QList<Delegation> delegations;
    std::optional<Freeze> freeze;

    bool hasConnector() const { return wiring != Wiring::NoConnector; }
    bool usesExecutors() const { return isOneOf(wiring, Wiring::VerifyOnly, Wiring::NoConnector); }
};

QJsonObject callParams(const QString& memo, const QString& invoice, int dollars);
int dollarsIn(const QJsonObject& params);

} // namespace keyturn::simulation
