#pragma once

#include "core/policy/policy.h"
#include "core/request/request.h"
#include "core/rules/facts.h"

namespace keyturn {

enum class AlertKind { NeedsDecision, NeedsSecondApprover, Expiring, Outcome, Escalated, Mention, Digest, Account };
constexpr auto namesOf(AlertKind) {
    return std::array{"request.needs_decision",
                      "request.needs_second_approver",
                      "request.expiring",
                      "request.outcome",
                      "request.escalated",
                      "request.mention",
                      "digest",
                      "account"};
}

/// Something to tell people of outside the desktop.
struct Alert {
    AlertKind kind = AlertKind::Outcome;
    Instant dueAt;
    /// Whom it concerns.
    QStringList roles;
    /// For a mention, these people alone.
    QStringList people = {};
};

/// `before` is null for a new request.
QList<Alert> alertsOn(const Request* before, const Request& after, const Tool& tool, Instant now);

/// What a digest says of a request that is pending, or needs attention.
Alert alertOnWhatWaits(const Request& request, Instant now);

/// The accounts to tell one by one: for a decision, those who can sign now.
QStringList recipientsOf(const Alert& alert, const Request& request, const Tool& tool, const RuleContext& context);

/// A run of 200 payments must not be 200 messages. Such an alert silences the like of it from its task for a while.
bool standsForItsTask(AlertKind kind, const Request& request);
constexpr Duration quietPeriodOfTask = 10min;

/// Whether an alert on this version is still worth sending.
bool isStillNews(AlertKind kind, int version, const Request& request);

} // namespace keyturn
