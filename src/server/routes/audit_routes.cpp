#include "core/audit/receipt.h"
#include "core/crypto/digest.h"
#include "core/crypto/ed25519.h"
#include "core/rules/access.h"
#include "server/audit/log.h"
#include "server/routes/call.h"
#include "server/store/accounts.h"

namespace keyturn::server {
namespace {

Reply getCheckpoint(const Call& call) {
    const Transaction snapshot(call.scope.db, Transaction::Mode::Read);
    const qint64 witnessed = call.http.query.queryItemValue("size").toLongLong();
    return http::Response::json(
        wire::object(audit::stateAt(call.scope, audit::head(call.scope), witnessed, call.services.keys)));
}

// Whether or not they may still see the request: a witness outlives its roles.
Reply getOwnEntries(const Call& call) {
    const Transaction snapshot(call.scope.db, Transaction::Mode::Read);
    const qint64 head = audit::head(call.scope);
    const qint64 size = call.http.query.queryItemValue("size").toLongLong();
    ProvenEntries own{audit::entriesOf(call.scope, call.id, size > 0 ? std::min(size, head) : head)};
    own.items.removeIf([&](const ProvenEntry& proven) { return proven.entry["actor"] != call.caller.name; });
    return http::Response::json(own);
}

Reply acknowledgeBreak(const Call& call) {
    call.services.writer.run(call.scope.tenant, [&](Write& write) {
        audit::append(write, {.kind = EventKind::BreakAcknowledged, .actor = call.caller.name});
    });
    return http::Response::json(QJsonObject());
}

Receipt receiptOf(const Call& call, const Request& request) {
    const qint64 size = audit::head(call.scope);
    Receipt receipt{.requestId = request.id,
                    .state = request.state(),
                    .issuedAt = call.services.review.now(),
                    .decisions = request.decisions,
                    .outcome = outcomeOf(request),
                    .entries = audit::entriesOf(call.scope, request.id, size),
                    .checkpoint = audit::stateAt(call.scope, size, 0, call.services.keys).checkpoint,
                    .keys = call.services.keys.published};
    for (int number = 1; number <= request.current.number(); ++number) {
        receipt.versions << store::version(call.scope, request.id, number).canonical();
    }
    for (const Decision& decision : request.decisions) {
        if (const auto device = store::deviceKey(call.scope, claimedKeyId(decision.statement))) {
            receipt.deviceKeys[device->key.id()] = device->key.jwk();
        }
    }
    if (const auto& run = request.status.run) {
        receipt.executor = run->claimant.value_or(systemActor);
        receipt.sends = run->sends;
        receipt.secondRead = run->lastFinding;
    }
    return receipt;
}

Reply getReceipt(const Call& call) {
    const Transaction snapshot(call.scope.db, Transaction::Mode::Read);
    const auto stored = store::request(call.scope, call.id);
    if (!stored || !maySee(call.caller, stored->request.status)) {
        return noSuchRequest();
    }
    QJsonObject receipt = wire::object(receiptOf(call, stored->request));
    receipt["seal"] = base64Url(ed25519::sign(call.services.keys.checkpoint, Receipt::signedText(receipt)));
    return http::Response::json(receipt);
}

Reply exportLog(const Call& call) {
    const qint64 size = audit::head(call.scope);
    return call.stream("application/jsonl", size + 1,
                       [size, last = qint64{0}](const Call& next, QByteArray& part) mutable {
                           constexpr qint64 entriesAPart = 2000;
                           const qint64 after = std::exchange(last, std::min(last + entriesAPart, size));
                           part += audit::linesBetween(next.scope, after, last);
                           if (last == size) {
                               const LogState state = audit::stateAt(next.scope, size, 0, next.services.keys);
                               part += canonicalJson(QJsonObject{{"checkpoint", state.checkpoint},
                                                                 {"keys", wire::encode(state.keys.keys)}}) +
                                       '\n';
                           }
                           return last < size;
                       });
}

} // namespace

Routes auditRoutes() {
    return {{"GET", "/v1/audit/checkpoint", Audience::Accounts, Lane::Plain, getCheckpoint},
            {"GET", "/v1/requests/{id}/own-entries", Audience::People, Lane::Plain, getOwnEntries},
            {"GET", "/v1/requests/{id}/receipt", Audience::People, Lane::Plain, getReceipt},
            {"POST", "/v1/audit/acknowledge-break", Audience::Administrators, Lane::Plain, acknowledgeBreak},
            {"GET", "/v1/audit/export", Audience::Auditors, Lane::Bulk, exportLog}};
}

} // namespace keyturn::server
