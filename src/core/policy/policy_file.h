#pragma once

#include "core/policy/line_finding.h"
#include "core/policy/policy.h"

namespace keyturn {

enum class PolicyOrigin {
    /// Someone wants to put it in force, so it must pass all of today's checks.
    New,
    /// A server has accepted it before. It keeps loading where today's checks are stricter.
    Stored,
};

/// Reads a policy in TOML, or gives all its errors in the order of their lines.
Result<Policy, LineFindings> parsePolicy(const QByteArray& text, PolicyOrigin origin = PolicyOrigin::New);

/// An error for each connector that the policy names and the server lacks.
LineFindings unknownConnectors(const Policy& policy, const std::function<bool(const QString& name)>& exists,
                               const std::function<QString(const QString& name)>& message);

/// Those with which administrators change Keyturn itself. No policy can alter them, and no agent can use them.
const Policy& ownTools();

/// Rules that are well-formed, but that no one could satisfy or that can never apply.
LineFindings policyWarnings(const Policy& policy);

} // namespace keyturn
