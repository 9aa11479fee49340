#pragma once

#include "core/base/problem.h"
#include "core/policy/policy.h"
#include "core/request/account.h"
#include "core/request/request.h"

namespace keyturn {

/// Its agent, an executor of its tool, its tool's reviewers, and auditors.
bool maySee(const Account& account, const Status& request);
bool mayUse(const Account& account, const Tool& tool);
/// Auditors and administrators get the figures of all tools, and reviewers those of their own.
bool maySeeFigures(const Account& account, const QString& tool, const Policy& policy);
/// By today's policy. An agent still sees only its own.
bool maySeeRequestsOf(const Account& account, const QString& tool, const Policy& policy);
bool isReviewerOf(const Account& account, const Tool& tool);
bool isReviewerOf(const Account& account, const Status& request);

/// Also the answer for a request that exists and is someone else's.
Problem noSuchRequest();
Problem notAReviewer();

} // namespace keyturn
