#include "core/json/canonical.h"
#include "core/rules/access.h"
#include "core/rules/confirming.h"
#include "core/rules/freezing.h"
#include "server/api/call.h"
#include "server/engine/recovery.h"
#include "server/store/entries.h"
#include "server/views/log.h"

namespace keyturn::server {
namespace {

Reply getCheckpoint(const Call& call) {
    return http::Response::json(
        wire::object(logStateOf(call.reader, call.http.query.queryItemValue("size").toLongLong())));
}

// Whether or not they may still see the request: a witness outlives its roles.
Reply getOwnEntries(const Call& call) {
    const qint64 head = call.reader.state().head.entry;
    const qint64 size = call.http.query.queryItemValue("size").toLongLong();
    ProvenEntries own{provenEntriesOf(call.reader, call.id, size > 0 ? std::min(size, head) : head)};
    own.items.removeIf([&](const ProvenEntry& proven) { return proven.entry["actor"] != call.caller.name; });
    return http::Response::json(own);
}

Reply reportBreak(const Call& call) {
    const auto proof = call.body<LogProof>("log-proof");
    if (!proof) {
        return proof.error();
    }
    if (!LogKeys(call.reader.keys().published).verifies(proof->signedText(call.reader.tenant()), proof->signature)) {
        return invalid({{"/signature", "This server did not sign this proof."}});
    }
    return http::Response::json(call.write([&](Write& write) {
        noteWitnessed(write,
                      {.entry = proof->size, .root = proofFrom({proof->root}).first(), .restoredAt = proof->restoredAt},
                      call.caller.name);
        return FreezeList{freezesSeenBy(call.caller, write.context())};
    }));
}

Reply acknowledgeBreak(const Call& call) {
    if (const auto refusal = unconfirmedRefusal(call.caller)) {
        return *refusal;
    }
    call.write([&](Write& write) { write.append({.kind = EventKind::BreakAcknowledged, .actor = call.caller.name}); });
    return http::Response::json(QJsonObject());
}

Reply getReceipt(const Call& call) {
    const auto stored = call.visibleRequest();
    const auto raw = stored ? store::request(call.reader.scope(), call.id) : std::nullopt;
    if (!raw) {
        return noSuchRequest();
    }
    // The log must reach as far as the row that was just read.
    if (raw->stored.row->lastEntry > call.reader.state().head.entry) {
        call.services.engine.refresh(call.reader.tenant());
    }
    const auto receipt = signedReceiptOf(call.services.engine.read(call.reader.tenant()), *raw);
    return receipt ? Reply(http::Response::json(*receipt))
                   : Problem{Code::WrongState,
                             "The stored request is damaged, so it has no receipt. The audit log has its entries."};
}

Reply exportLog(const Call& call) {
    const qint64 size = call.reader.state().head.entry;
    const ServerKeys& keys = call.reader.keys();
    const QByteArray lastLine =
        canonicalJson(QJsonObject{{"checkpoint", checkpointOf(call.reader).signedWith(keys.checkpoint)},
                                  {"keys", wire::encode(keys.published.keys)}});
    return call.stream("application/jsonl", size + 1,
                       [size, lastLine, last = qint64{0}](const Call& next, QByteArray& part) mutable {
                           constexpr qint64 entriesAPart = 2000;
                           const qint64 after = std::exchange(last, std::min(last + entriesAPart, size));
                           part += store::linesBetween(next.reader.scope(), after, last);
                           if (last == size) {
                               part += lastLine + '\n';
                           }
                           return last < size;
                       });
}

} // namespace

Routes auditRoutes() {
    return {{"GET", "/v1/audit/checkpoint", Audience::Accounts, Lane::Plain, getCheckpoint},
            {"GET", "/v1/requests/{id}/own-entries", Audience::People, Lane::Plain, getOwnEntries},
            {"GET", "/v1/requests/{id}/receipt", Audience::People, Lane::Plain, getReceipt},
            {"POST", "/v1/audit/report-break", Audience::People, Lane::Plain, reportBreak},
            {"POST", "/v1/audit/acknowledge-break", Audience::Administrators, Lane::Plain, acknowledgeBreak},
            {"GET", "/v1/audit/export", Audience::Auditors, Lane::Bulk, exportLog}};
}

} // namespace keyturn::server
