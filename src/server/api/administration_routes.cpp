#include "core/administration/overview.h"
#include "core/audit/entry.h"
#include "core/base/limits.h"
#include "core/insights/backtest.h"
#include "core/policy/policy_file.h"
#include "core/rules/access.h"
#include "core/rules/confirming.h"
#include "core/rules/freezing.h"
#include "server/api/call.h"
#include "server/engine/administration.h"
#include "server/engine/credentials.h"
#include "server/store/entries.h"
#include "server/store/requests.h"
#include "server/store/summaries.h"

namespace keyturn::server {
namespace {

Reply getOverview(const Call& call) {
    constexpr int mostChanges = 200;
    const TenantState& state = call.reader.state();
    QList<Device> devices;
    for (const store::DeviceRow& row : state.directory.all<store::DeviceRow>()) {
        devices.push_back(
            {row.key(), row.device.owner, row.device.key.jwk(), row.firstSeen, row.lastSeen, row.device.revoked});
    }
    std::ranges::sort(devices, std::greater(), &Device::lastSeen);
    std::ranges::stable_sort(devices, {}, &Device::owner);
    Overview overview{credentials::allAccounts(call.reader), devices, grantableRoles(call.reader.policy()),
                      QString::fromUtf8(state.policyRow.value_or(store::PolicyRow()).source),
                      call.reader.policy().sha256};
    overview.changes = store::latestChanges(call.reader.scope(), mostChanges);
    overview.approvalRules = approvalRulesOf(call.reader.policy());
    overview.roleRules = roleRulesOf(call.reader.policy());
    std::ranges::transform(state.directory.all<store::SecurityKeyRow>(), std::back_inserter(overview.securityKeys),
                           &store::SecurityKeyRow::info);
    return http::Response::json(overview);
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
            body ? call.authenticator().confirm(call.caller, body->credentials, Purpose::Administer) : body.error();
        !author) {
        return author.error();
    }
    const auto plan = planChangeIn(call.reader, body->call, PolicyOrigin::New);
    Preview preview = previewOf(plan, call.reader.now);
    if (plan && plan->policy) {
        call.services.engine.updateSearchRows(call.reader.tenant());
        preview.dryRun.detail = backtestOf(call.reader.scope(), *plan->policy);
    }
    return call.apply(command::Propose{call.caller.name, body->call, body->reason, preview}, &Call::showFiled);
}

Reply postCredential(const Call& call) {
    const auto body = call.body<FreshCredentials>("unlock");
    if (const auto author = body ? call.authenticator().confirm(call.caller, *body, Purpose::Administer) : body.error();
        !author) {
        return author.error();
    }
    const auto deployment = call.services.deployment.get();
    const auto secret = call.write([&](Write& write) -> Result<QString> {
        const auto refusal = alarmRefusal(write.freezes());
        return refusal ? *refusal
                       : issueCredential(write, call.id, call.caller.name,
                                         {deployment->urlOf(write.tenant()), deployment->authorityPem});
    });
    return secret ? Reply(http::Response::json(CredentialAnswer{*secret})) : secret.error();
}

Reply confirmAccount(const Call& call) {
    const auto body = call.body<ConfirmationBody>("confirmation");
    const auto own =
        body ? call.authenticator().confirm(call.caller, body->credentials, Purpose::Administer) : body.error();
    return doneUnless(!own ? own.error() : call.write([&](Write& write) {
        const auto alarm = alarmRefusal(write.freezes());
        return alarm ? alarm : controls::confirm(write, call.id, body->code, write.account(call.caller.name).value());
    }));
}

Reply revoke(const Call& call, bool (*revokeOne)(Write&, const QString&, const QString&)) {
    if (const auto refusal = unconfirmedRefusal(call.caller)) {
        return *refusal;
    }
    const bool exists = call.write([&](Write& write) { return revokeOne(write, call.id, call.caller.name); });
    return exists ? Reply(http::Response::json(QJsonObject()))
                  : Problem{Code::NotFound, "There is no such account or device."};
}

Reply listFreezes(const Call& call) {
    return http::Response::json(FreezeList{freezesSeenBy(call.caller, call.reader.context())});
}

Reply postFreeze(const Call& call) {
    if (!call.caller.isAdministrator() && !reviewsAnything(call.caller, call.reader.policy())) {
        return notAReviewer();
    }
    const auto body = call.body<FreezeBody>("freeze");
    if (!body) {
        return body.error();
    }
    return replyWith(call.write([&](Write& write) -> Result<FreezeList> {
        const auto freeze = planFreeze(call.caller, *body, write.context());
        if (!freeze) {
            return freeze.error();
        }
        controls::freeze(write, *freeze);
        // The freeze stands even if this request takes no comment.
        if (body->requestId) {
            apply(write, *body->requestId,
                  command::Discuss{call.caller.name, CommentKind::Froze, freeze->reason.value_or(QString()),
                                   freeze->name});
        }
        return FreezeList{freezesSeenBy(call.caller, write.context())};
    }));
}

Reply postThaw(const Call& call) {
    if (const auto refusal = unconfirmedRefusal(call.caller)) {
        return *refusal;
    }
    const auto body = call.body<FreezeBody>("freeze");
    if (!body) {
        return body.error();
    }
    return replyWith(call.write([&](Write& write) -> Result<FreezeList> {
        if (const auto refusal =
                controls::thaw(write, {.scope = body->scope, .name = body->name, .by = call.caller.name})) {
            return *refusal;
        }
        return FreezeList{write.freezes()};
    }));
}

} // namespace

Routes administrationRoutes() {
    constexpr Audience admins = Audience::Administrators;
    return {{"GET", "/v1/admin", admins, Lane::Plain, getOverview},
            {"POST", "/v1/admin/changes", admins, Lane::Bulk, proposeChange},
            {"POST", "/v1/accounts/{id}/credential", admins, Lane::Password, postCredential},
            {"POST", "/v1/accounts/{id}/confirm", admins, Lane::Password, confirmAccount},
            {"POST", "/v1/accounts/{id}/revoke", admins, Lane::Plain,
             [](const Call& call) { return revoke(call, controls::revokeAccount); }},
            {"POST", "/v1/devices/{id}/revoke", admins, Lane::Plain,
             [](const Call& call) { return revoke(call, controls::revokeDevice); }},
            {"GET", "/v1/freezes", Audience::Accounts, Lane::Plain, listFreezes},
            {"POST", "/v1/freeze", Audience::People, Lane::Plain, postFreeze},
            {"POST", "/v1/thaw", admins, Lane::Plain, postThaw}};
}

} // namespace keyturn::server
