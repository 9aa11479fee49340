#include "core/administration/overview.h"
#include "core/audit/entry.h"
#include "core/base/limits.h"
#include "core/insights/backtest.h"
#include "core/policy/policy_file.h"
#include "core/rules/freezing.h"
#include "server/audit/log.h"
#include "server/review/administration.h"
#include "server/routes/call.h"
#include "server/store/accounts.h"
#include "server/store/summaries.h"

namespace keyturn::server {
namespace {

Reply getOverview(const Call& call) {
    return call.services.review.read(call.scope, [&](const RuleContext& context) {
        Overview overview{store::allAccounts(call.scope), store::devices(call.scope), grantableRoles(context.policy()),
                          QString::fromUtf8(policySource(call.scope).value_or(QByteArray())), context.policy().sha256};
        constexpr int mostChanges = 200;
        overview.changes = audit::latestChanges(call.scope, mostChanges);
        return http::Response::json(overview);
    });
}

/// Over the latest requests only, since the administrator is waiting for it.
QString backtestOf(const Scope& scope, const Policy& draft) {
    constexpr int mostReplayed = 20'000;
    Replay replay(draft);
    for (const store::Summary& summary : store::latestSummaries(scope, mostReplayed)) {
        replay.take(store::uncheckedFirstVersion(scope, summary.requestId), summary.state, summary.edited);
    }
    QStringList sentences{replay.result().inWords()};
    for (const LineFinding& warning : policyWarnings(draft)) {
        sentences << warning.toString("policy", "warning");
    }
    return sentences.join(' ').left(limits::noteCharacters);
}

Reply proposeChange(const Call& call) {
    const auto body = call.body<ChangeBody>("change");
    if (const auto author =
            body ? call.authenticator().confirm(call.caller, body->credentials, std::nullopt) : body.error();
        !author) {
        return author.error();
    }
    const auto plan = call.services.review.read(call.scope, [&](const RuleContext& context) {
        return planChange(body->call, policySource(call.scope).value_or(QByteArray()), PolicyOrigin::New, context);
    });
    Preview preview = previewOf(plan, call.services.review.now());
    if (plan && plan->policy) {
        preview.dryRun.detail = backtestOf(call.scope, *plan->policy);
    }
    return replyWith(call.apply(command::Propose{call.caller.name, body->call, body->reason, preview}), 201);
}

Reply postCredential(const Call& call) {
    const auto body = call.body<FreshCredentials>("unlock");
    if (const auto author = body ? call.authenticator().confirm(call.caller, *body, std::nullopt) : body.error();
        !author) {
        return author.error();
    }
    const auto secret = call.services.writer.run(call.scope.tenant, [&](Write& write) {
        return issueCredential(write, call.id, call.caller.name, call.services.deployment, call.services.keys);
    });
    return secret ? Reply(http::Response::json(CredentialAnswer{*secret})) : secret.error();
}

Reply revoke(const Call& call, bool (*revokeOne)(Write&, const QString&, const QString&)) {
    const bool exists = call.services.writer.run(
        call.scope.tenant, [&](Write& write) { return revokeOne(write, call.id, call.caller.name); });
    return exists ? Reply(http::Response::json(QJsonObject()))
                  : Problem{Code::NotFound, "There is no such account or device."};
}

Reply listFreezes(const Call& call) {
    const FreezeList list{
        call.services.review.read(call.scope, [](const RuleContext& context) { return context.facts.freezes(); })};
    return http::Response::json(list);
}

Reply changeFreeze(const Call& call, bool freezes) {
    auto freeze = call.body<Freeze>("freeze");
    if (!freeze) {
        return freeze.error();
    }
    freeze->by = call.caller.name;
    const auto refusal = call.services.writer.run(call.scope.tenant, [&](Write& write) -> std::optional<Problem> {
        if (!freezes) {
            return controls::thaw(write, *freeze);
        }
        auto fault = call.services.review.within(
            write.scope, write.now, [&](const RuleContext& context) { return freezeRefusal(*freeze, context); });
        if (!fault) {
            controls::freeze(write, *freeze);
        }
        return fault;
    });
    return refusal ? *refusal : listFreezes(call);
}

} // namespace

Routes administrationRoutes() {
    constexpr Audience admins = Audience::Administrators;
    return {{"GET", "/v1/admin", admins, Lane::Plain, getOverview},
            {"POST", "/v1/admin/changes", admins, Lane::Bulk, proposeChange},
            {"POST", "/v1/accounts/{id}/credential", admins, Lane::Password, postCredential},
            {"POST", "/v1/accounts/{id}/revoke", admins, Lane::Plain,
             [](const Call& call) { return revoke(call, controls::revokeAccount); }},
            {"POST", "/v1/devices/{id}/revoke", admins, Lane::Plain,
             [](const Call& call) { return revoke(call, controls::revokeDevice); }},
            {"GET", "/v1/freezes", Audience::Accounts, Lane::Plain, listFreezes},
            {"POST", "/v1/freeze", admins, Lane::Plain, [](const Call& call) { return changeFreeze(call, true); }},
            {"POST", "/v1/thaw", admins, Lane::Plain, [](const Call& call) { return changeFreeze(call, false); }}};
}

} // namespace keyturn::server
