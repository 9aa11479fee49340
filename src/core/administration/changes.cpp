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

Result<ChangePlan> planAccount(const ToolCall& call, const RuleContext& context) {
    const QString name = call.params["name"].toString();
    const auto before = context.facts.account(name);
    ChangePlan plan{.resetsCredentials = call.tool == ownTool::resetCredentials};
    if (before ? before->revoked : plan.resetsCredentials) {
        return cannot(before ? "This account is revoked, and its name is never used again."
                             : "There is no such account.");
    }
    if (before && before->method == SignInMethod::SingleSignOn) {
        return cannot("This person's roles and credentials come from the identity provider.");
    }
    Account after = before.value_or(Account{.name = name});
    if (plan.resetsCredentials) {
        after.method = SignInMethod::None;
    } else {
        const Account given = wire::decode<Account>(call.params).value_or(Account());
        if (before && before->kind != given.kind) {
            return cannot("This name belongs to an account of the kind " + nameOf(before->kind) + '.');
        }
        after = given;
        after.method = before ? before->method : SignInMethod::None;
        if (const auto fault = grantFault(after, context)) {
            return cannot(*fault);
        }
    }
    if (before && wire::encode(*before) == wire::encode(after)) {
        return cannot(plan.resetsCredentials ? "This account has no credentials yet." : "This changes nothing.");
    }
    const auto recordOf = [](const Account& account) {
        QJsonObject record = wire::object(account);
        record["roles"] = account.roles.join(", ");
        record["tools"] = account.tools.join(", ");
        for (const QString& member : record.keys()) {
            if (record[member].toString().isEmpty() || member == "name") {
                record.remove(member);
            }
        }
        return QJsonValue(record);
    };
    plan.account = after;
    plan.records = {QJsonObject{{"system", "accounts"},
                                {"id", name},
                                {"before", before ? recordOf(*before) : QJsonValue()},
                                {"after", recordOf(after)}}};
    return plan;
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
    check.warnings = policyWarnings(policy);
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
