#pragma once

#include "core/base/problem.h"
#include "core/policy/policy.h"
#include "core/request/account.h"
#include "core/request/request.h"
#include "core/request/view.h"

namespace keyturn {

/// Its agent, an executor of its tool, its tool's reviewers, the roles of its steps, and auditors.
bool maySee(const Account& account, const Status& request);
bool mayUse(const Account& account, const Tool& tool);
/// Of another request that is related to one which the account sees. An agent sees only its own.
bool maySee(const Account& account, const Related& other, const QString& tool);
/// For any request of the tool, also by a step's role.

bool isReviewerOf(const Account& account, const Tool& tool);
bool isReviewerOf(const Account& account, const Status& request);
bool reviewsAnything(const Account& account, const Policy& policy);

/// Also the answer for a request that exists and is someone else's.
Problem noSuchRequest();
Problem notAReviewer();

} // namespace keyturn
