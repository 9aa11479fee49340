#pragma once

#include "core/policy/policy_draft.h"
#include "core/policy/policy_file.h"
#include "core/proposal/preview.h"
#include "core/request/bodies.h"
#include "core/rules/facts.h"

/// Changes to Keyturn's own policy and accounts. Each is a call of one of its own tools.
namespace keyturn {

namespace ownTool {
inline const QString setPolicy = "keyturn.set_policy";
inline const QString setPerson = "keyturn.set_person";
inline const QString setProgram = "keyturn.set_program";
inline const QString resetCredentials = "keyturn.reset_credentials";
} // namespace ownTool

constexpr Duration longestOverlap = 30 * 24h;

/// What a change comes to. It sets either an account or a policy.
struct ChangePlan {
    std::optional<Account> account;
    bool resetsCredentials = false;
    /// For how long a program's old token goes on working after a reset.
    Duration overlap{};
    std::optional<Policy> policy;
    QByteArray policySource;
    /// Before and after, as a dry run's records.
    QJsonArray records;
};

/// `presentSource` is the text of the policy in force.
Result<ChangePlan> planChange(const ToolCall& call, const QByteArray& presentSource, PolicyOrigin origin,
                              const RuleContext& context);
Preview previewOf(const Result<ChangePlan>& plan, Instant now);
/// A policy whose own cases do not hold is not put in force.
LineFindings failuresOfOwnCases(const Policy& policy, const QByteArray& source, Instant now);
/// All that an author wants to know of a draft. With `presentSource`, that includes what it changes.
PolicyCheck examinePolicy(const PolicyCheckBody& draft, const std::optional<QByteArray>& presentSource,
                          const RuleContext& context);

/// The policy's roles, and the two that Keyturn itself knows.
QStringList grantableRoles(const Policy& policy);

} // namespace keyturn
