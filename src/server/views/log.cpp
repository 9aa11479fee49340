#include "server/views/log.h"

#include "core/audit/receipt.h"
#include "core/base/limits.h"
#include "core/crypto/digest.h"
#include "core/crypto/ed25519.h"
#include "core/json/strict.h"
#include "core/rules/delegating.h"
#include "core/rules/discussing.h"
#include "server/store/entries.h"

namespace keyturn::server {
namespace {

ProvenEntry proven(const Scope& scope, const store::EntryRow& entry, qint64 size) {
    return {parseOwnJson(entry.body).toObject(),
            toBase64(merkle::inclusionProof(static_cast<quint64>(entry.number - 1), static_cast<quint64>(size),
                                            store::subtrees(scope)))};
}

} // namespace

Checkpoint checkpointOf(const TenantReader& reader) {
    return {"keyturn/" + reader.tenant(), reader.state().log.size(), reader.state().logRoot};
}

LogState logStateOf(const TenantReader& reader, qint64 witnessed) {
    const Scope scope = reader.scope();
    const ServerKeys& keys = reader.keys();
    const Checkpoint checkpoint = checkpointOf(reader);
    const qint64 size = reader.state().head.entry;
    LogProof proof{size, toBase64({checkpoint.root}).first(), reader.lastRestore()};
    proof.signature = base64Url(ed25519::sign(keys.checkpoint, proof.signedText(scope.tenant)));
    LogState state{.checkpoint = checkpoint.signedWith(keys.checkpoint), .keys = keys.published, .proof = proof};
    if (witnessed > 0 && witnessed <= size) {
        state.consistency = toBase64(
            merkle::consistencyProof(static_cast<quint64>(witnessed), checkpoint.size, store::subtrees(scope)));
    }
    if (const auto acknowledgement = store::lastOfKind(scope, EventKind::BreakAcknowledged, size)) {
        state.acknowledgedBreak = proven(scope, *acknowledgement, size);
    }
    return state;
}

KeyProof keyProofOf(const TenantReader& reader) {
    const Checkpoint whole = checkpointOf(reader);
    const merkle::Subtrees subtrees = store::subtrees(reader.scope());
    const Checkpoint first{whole.origin, 1, subtrees(1, 0)};
    if (!merkle::provesInclusion(merkle::inclusionProof(0, whole.size, subtrees), first.root, 0, whole.size,
                                 whole.root)) {
        throw StoreError("The stored audit log does not have the root that the server knows.");
    }
    return {first.signedWith(reader.keys().checkpoint), reader.keys().published};
}

QList<ProvenEntry> provenEntriesOf(const TenantReader& reader, const QString& requestId, qint64 size) {
    QList<ProvenEntry> entries;
    for (const store::EntryRow& entry : store::entriesOf(reader.scope(), requestId, size)) {
        entries << proven(reader.scope(), entry, size);
    }
    return entries;
}

std::optional<QJsonObject> signedReceiptOf(const TenantReader& reader, const store::RawRequest& raw) {
    const auto request = raw.decode();
    if (!request) {
        return std::nullopt;
    }
    const ServerKeys& keys = reader.keys();
    Receipt receipt{.requestId = request->id,
                    .state = request->state(),
                    .issuedAt = reader.now,
                    .decisions = request->decisions,
                    .comments = request->discussion().comments,
                    .names = displayNamesOf(peopleIn(*request), reader),
                    .outcome = outcomeOf(*request),
                    .entries = provenEntriesOf(reader, request->id, reader.state().head.entry),
                    .checkpoint = checkpointOf(reader).signedWith(keys.checkpoint),
                    .keys = keys.published};
    for (int number = 1; number <= std::min(request->current.number(), 2 * limits::versions); ++number) {
        receipt.versions << store::version(reader.scope(), request->id, number).canonical();
    }
    for (const Decision& decision : request->decisions) {
        if (const auto device = reader.deviceKey(claimedKeyId(decision.statement))) {
            receipt.deviceKeys[device->key.id()] = device->key.jwk();
        }
    }
    if (const auto& run = request->status.run) {
        receipt.executor = run->claimant.value_or(systemActor);
        receipt.sends = run->sends;
        receipt.executedAt = request->executedAt();
        receipt.secondRead = run->lastFinding;
    }
    QJsonObject json = wire::object(receipt);
    // The server does not put its name to rows that it did not write.
    json["seal"] = raw.isGenuine() ? base64Url(ed25519::sign(keys.checkpoint, Receipt::signedText(json))) : QString();
    return json;
}

} // namespace keyturn::server
