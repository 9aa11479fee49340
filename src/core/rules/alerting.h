#pragma once

#include "core/policy/policy.h"
#include "core/request/request.h"

namespace keyturn {

enum class AlertKind { NeedsDecision, NeedsSecondApprover, Expiring, Outcome };
constexpr auto namesOf(AlertKind) {
    return std::array{"request.needs_decision", "request.needs_second_approver", "request.expiring", "request.outcome"};
}

/// Something to tell people of outside the desktop.
struct Alert {
    AlertKind kind = AlertKind::Outcome;
    Instant dueAt;
    /// Whom it concerns.
    QStringList roles;
};

/// `before` is null for a new request.
QList<Alert> alertsOn(const Request* before, const Request& after, const Tool& tool, Instant now);

/// Whether an alert on this version is still worth sending.
bool isStillNews(AlertKind kind, int version, const Request& request);

} // namespace keyturn
