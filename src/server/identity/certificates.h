#pragma once

#include "core/base/time.h"
#include "server/http/listener.h"

namespace keyturn::server {

struct IssuedCertificates {
    QByteArray authorityPem;
    http::TlsIdentity server;
};

/// A private CA and one server certificate for these host names and addresses. The CA's key is thrown away, so that
/// trusting the CA trusts this server and nothing else.
IssuedCertificates issueCertificates(const QStringList& hosts, Instant validUntil);

} // namespace keyturn::server
