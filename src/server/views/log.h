#pragma once

#include "core/audit/entry.h"
#include "core/identity/invitation.h"
#include "server/engine/tenant_reader.h"
#include "server/store/requests.h"

namespace keyturn::server {

/// The server signs only the root that it holds in memory. Proofs come from the store, so they fail if that was
/// changed.
Checkpoint checkpointOf(const TenantReader& reader);
/// `witnessed` is the size to prove consistency from, or 0.
LogState logStateOf(const TenantReader& reader, qint64 witnessed);
/// Of the log's first entry alone, so that a stranger does not learn how busy it is.
KeyProof keyProofOf(const TenantReader& reader);
/// With their proofs in the tree of this size.
QList<ProvenEntry> provenEntriesOf(const TenantReader& reader, const QString& requestId, qint64 size);
/// It is made from the rows as they are stored, so that it fails its check if they were changed. None if they cannot
/// be read.
std::optional<QJsonObject> signedReceiptOf(const TenantReader& reader, const store::RawRequest& raw);

} // namespace keyturn::server
