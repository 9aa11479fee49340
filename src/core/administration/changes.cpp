#include "core/administration/changes.h"

#include "core/administration/policy_diff.h"
#include "core/identity/account_names.h"
#include "core/policy/policy_file.h"
#include "core/policy/policy_source.h"
#include "core/proposal/proposal.h"
#include "core/rules/policy_cases.h"

namespace keyturn {
namespace {

Problem cannot(const QString& reason) {
    return {Code::Invalid, reason};
}

LineFindings missingConnectors(const Policy& policy, const RuleContext& context) {
    const auto exists = [&](const QString& name) { return context.facts.connector(name).has_value(); };
    const auto message = [](const QString& name) {
        return "The server's configuration has no connector " + name + '.';
    };
    return unknownConnectors(policy, exists, message);
}

LineFindings understaffedSteps(const Policy& policy, const RuleContext& context) {
    const QList<Account> people = context.facts.people();
    LineFindings warnings;
    for (const Tool& tool : policy.tools) {
        for (const StepRule& rule : tool.lookups.steps) {
            const auto holders = std::ranges::count_if(people, [&](const Account& person) {
                return person.isActive(context.now) && person.holdsOneOf(rule.step.roles);
            });
            if (holders < rule.step.count) {
                warnings.push_back(
                    {tool.line, "tools.steps",
                     tool.ref() + ": " +
                         QString("Step \"%1\" takes %2, and %3 hold its roles. A request with this step is refused.")
                             .arg(rule.step.name, QString::number(rule.step.count), QString::number(holders))});
            }
        }
    }
    return warnings;
}

Result<ChangePlan> planPolicy(const QJsonObject& params, const QByteArray& presentSource, PolicyOrigin origin,
                              const RuleContext& context) {
    if (params["replaces"] != context.policy().sha256) {
        return cannot("Another policy has come into force since. Propose this change again, on top of it.");
    }
    const QByteArray source = params["source"].toString().toUtf8();
    const auto policy = parsePolicy(source, origin);

    const LineFindings errors = policy ? missingConnectors(*policy, context) : policy.error();
    if (!errors.isEmpty() || source == presentSource) {
        return cannot(errors.isEmpty() ? "This policy is already in force." : describe(errors, "policy", "error"));
    }
    if (const LineFindings failures =
            origin == PolicyOrigin::New ? failuresOfOwnCases(*policy, source, context.now) : LineFindings();
        !failures.isEmpty()) {
        return cannot(describe(failures, "policy", "error"));
    }
    return ChangePlan{.policy = *policy, .policySource = source, .records = policyDiff(presentSource, source)};
}

std::optional<QString> grantFault(const Account& account, const RuleContext& context) {
    for (const QString& role : account.roles) {
        if (const QStringList known = grantableRoles(context.policy()); !known.contains(role)) {
            return "There is no role " + role + ". The roles are: " + known.join(", ") + '.';
        }
    }
    if (account.kind != AccountKind::Person && account.tools.isEmpty() != (account.kind == AccountKind::Reader)) {
        return account.tools.isEmpty() ? "Name its tools, or * for all." : "A reader has no tools.";
    }
    for (const QString& tool : account.tools) {
        if (tool != "*" && context.policy().toolByName(tool) == nullptr) {
            return "The policy has no tool " + tool + ". Name tools without their version, or * for all.";
        }
    }
    const auto person = account.actsFor ? context.facts.account(*account.actsFor) : std::nullopt;
    if (account.actsFor && (account.kind != AccountKind::Agent || !person || person->kind != AccountKind::Person)) {
        return "Only an agent acts for someone, and only for a person with an account.";
    }
    if (account.expiresAt && *account.expiresAt <= context.now) {
        return "The expiry has already passed.";
    }
    return namingFault(account, context.facts.people());
}

QJsonValue accountRecord(const Account& account) {
    QJsonObject record = wire::object(account);
    record["roles"] = account.roles.join(", ");
    record["tools"] = account.tools.join(", ");
    for (const QString& member : record.keys()) {
        if (record[member].toString().isEmpty() || isOneOf(member, "name", "sso_claimant", "reset_at")) {
            record.remove(member);
        }
    }
    return record;
}

Result<ChangePlan> planReset(const Account& before, const QJsonObject& params) {
    const auto overlap = parseDuration(params["overlap"].toString("0s"));
    if (!overlap || *overlap > longestOverlap || (*overlap > Duration() && before.kind == AccountKind::Person)) {
        return cannot("The overlap is a duration such as 24h, up to " + formatDuration(longestOverlap) +
                      ". A person's reset has none.");
    }
    if (before.method == SignInMethod::None) {
        return cannot("This account has no credentials yet.");
    }
    Account after = before;
    after.method = before.usesProvider() ? before.method : SignInMethod::None;
    QJsonObject record = accountRecord(after).toObject();
    if (before.usesProvider()) {
        record["security_keys_and_devices"] = "removed";
    }
    return ChangePlan{
        .account = after,
        .resetsCredentials = true,
        .overlap = *overlap,
        .records = {QJsonObject{
            {"system", "accounts"}, {"id", before.name}, {"before", accountRecord(before)}, {"after", record}}}};
}

Result<ChangePlan> planAccount(const ToolCall& call, const RuleContext& context) {
    const QString name = call.params["name"].toString();
    const auto before = context.facts.account(name);
    if (before && before->revoked) {
        return cannot("This account is revoked, and its name is never used again.");
    }
    if (call.tool == ownTool::resetCredentials) {
        return before ? planReset(*before, call.params) : cannot("There is no such account.");
    }
    if (before && before->hasProvidersRoles()) {
        return cannot("This person's roles come from the identity provider.");
    }
    const Account given = wire::decode<Account>(call.params).value_or(Account());
    if (before && before->kind != given.kind) {
        return cannot("This name belongs to an account of the kind " + nameOf(before->kind) + '.');
    }
    Account after = before.value_or(given);
    const auto settable = [](auto& account) {
        return std::tie(account.email, account.displayName, account.roles, account.tools, account.actsFor,
                        account.expiresAt);
    };
    settable(after) = settable(given);
    if (const auto fault = grantFault(after, context)) {
        return cannot(*fault);
    }
    if (before && wire::encode(*before) == wire::encode(after)) {
        return cannot("This changes nothing.");
    }
    return ChangePlan{.account = after,
                      .records = {QJsonObject{{"system", "accounts"},
                                              {"id", name},
                                              {"before", before ? accountRecord(*before) : QJsonValue()},
                                              {"after", accountRecord(after)}}}};
}

} // namespace

Result<ChangePlan> planChange(const ToolCall& call, const QByteArray& presentSource, PolicyOrigin origin,
                              const RuleContext& context) {
    const Tool* tool = ownTools().toolByName(call.tool);
    if (tool == nullptr) {
        return cannot("Keyturn has no such tool of its own.");
    }
    if (const auto params = readParams(tool->schema, tool->impact, call.params); !params) {
        return cannot(params.error().first().pointer.mid(1) + ": " + params.error().first().detail);
    }
    return call.tool == ownTool::setPolicy ? planPolicy(call.params, presentSource, origin, context)
                                           : planAccount(call, context);
}

LineFindings failuresOfOwnCases(const Policy& policy, const QByteArray& source, Instant now) {
    const auto results = runOwnCases(policy, source, now);
    LineFindings failures = results ? LineFindings() : results.error();
    for (const CaseResult& result : results ? *results : QList<CaseResult>()) {
        for (const QString& difference : result.differences) {
            failures.push_back({result.line, "cases", result.name + ": " + difference});
        }
    }
    return failures;
}

PolicyCheck examinePolicy(const PolicyCheckBody& draft, const std::optional<QByteArray>& presentSource,
                          const RuleContext& context) {
    PolicyCheck check = checkPolicyDraft(draft);
    if (!check.source) {
        return check;
    }
    const QByteArray source = check.source->toUtf8();
    const Policy policy = *parsePolicy(source);
    const auto cases = runOwnCases(policy, source, context.now);
    check.cases = cases ? *cases : QList<CaseResult>();
    check.warnings = policyWarnings(policy) + understaffedSteps(policy, context);
    // Such a draft can be tried on history all the same, so it keeps its source.
    check.errors = missingConnectors(policy, context) + (cases ? LineFindings() : cases.error());
    if (presentSource) {
        check.diff = QJsonObject{{"records", policyDiff(*presentSource, source)}};
    }
    return check;
}

Preview previewOf(const Result<ChangePlan>& plan, Instant now) {
    return readPreview(plan ? QJsonObject{{"status", "passed"}, {"diff", QJsonObject{{"records", plan->records}}}}
                            : QJsonObject{{"status", "failed"}, {"detail", plan.error().detail}},
                       now);
}

QStringList grantableRoles(const Policy& policy) {
    QStringList roles = policy.roles.keys() + QStringList{"auditor", "admin"};
    roles.removeDuplicates();
    return roles;
}

} // namespace keyturn
