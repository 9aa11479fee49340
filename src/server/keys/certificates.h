#pragma once

#include "core/base/time.h"
#include "server/http/listener.h"

namespace keyturn::server {

constexpr Duration certificateLifetime = 397 * 24h;

/// A private CA. A desktop trusts it for this server alone.
http::TlsIdentity issueAuthority();
/// For these host names and addresses, and for a new key unless one is given.
http::TlsIdentity issueCertificate(const http::TlsIdentity& authority, const QStringList& hosts, Instant validUntil,
                                   const QByteArray& privateKeyPem = {}, Instant now = systemTime());
bool isCertificateFor(const QByteArray& certificatePem, const QString& host);

} // namespace keyturn::server
