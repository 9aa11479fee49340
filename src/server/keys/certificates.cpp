#include "server/keys/certificates.h"

#include "core/crypto/digest.h"

#include <QHostAddress>
#include <QRandomGenerator>
#include <QUrl>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

namespace keyturn::server {
namespace {

using KeyHandle = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using CertificateHandle = std::unique_ptr<X509, decltype(&X509_free)>;

void ensure(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("OpenSSL could not make a certificate.");
    }
}

KeyHandle newKey() {
    KeyHandle key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    ensure(key != nullptr);
    return key;
}

struct Issuer {
    X509* certificate;
    EVP_PKEY* key;
};

CertificateHandle certify(EVP_PKEY* key, const QString& name, Instant now, Instant validUntil, Issuer issuer,
                          QList<std::pair<int, QString>> extensions) {
    CertificateHandle certificate(X509_new(), X509_free);
    X509* subject = certificate.get();
    X509* signer = issuer.certificate != nullptr ? issuer.certificate : subject;
    const QByteArray commonName = name.toUtf8();
    ensure(subject != nullptr && X509_set_version(subject, X509_VERSION_3) == 1 &&
           ASN1_INTEGER_set_uint64(X509_get_serialNumber(subject), QRandomGenerator::system()->generate64()) == 1 &&
           ASN1_TIME_set(X509_getm_notBefore(subject), epochSeconds(std::min(now, validUntil) - 24h)) != nullptr &&
           ASN1_TIME_set(X509_getm_notAfter(subject), epochSeconds(validUntil)) != nullptr &&
           X509_NAME_add_entry_by_txt(X509_get_subject_name(subject), "CN", MBSTRING_UTF8,
                                      reinterpret_cast<const unsigned char*>(commonName.constData()), -1, -1, 0) == 1 &&
           X509_set_issuer_name(subject, X509_get_subject_name(signer)) == 1 && X509_set_pubkey(subject, key) == 1);
    X509V3_CTX context{};
    X509V3_set_ctx(&context, signer, subject, nullptr, nullptr, 0);
    extensions += {{NID_subject_key_identifier, "hash"}, {NID_authority_key_identifier, "keyid:always"}};
    for (const auto& [id, value] : extensions) {
        const std::unique_ptr<X509_EXTENSION, decltype(&X509_EXTENSION_free)> extension(
            X509V3_EXT_conf_nid(nullptr, &context, id, qPrintable(value)), X509_EXTENSION_free);
        ensure(extension != nullptr && X509_add_ext(subject, extension.get(), -1) == 1);
    }
    ensure(X509_sign(subject, issuer.key, EVP_sha256()) > 0);
    return certificate;
}

QByteArray pemOf(const std::function<int(BIO*)>& write) {
    const std::unique_ptr<BIO, decltype(&BIO_free)> memory(BIO_new(BIO_s_mem()), BIO_free);
    ensure(memory != nullptr && write(memory.get()) == 1);
    char* data = nullptr;
    const long size = BIO_get_mem_data(memory.get(), &data);
    return {data, size};
}

http::TlsIdentity identityOf(X509* certificate, EVP_PKEY* key) {
    return {pemOf([&](BIO* out) { return PEM_write_bio_X509(out, certificate); }),
            pemOf([&](BIO* out) { return PEM_write_bio_PrivateKey(out, key, nullptr, nullptr, 0, nullptr, nullptr); })};
}

std::unique_ptr<BIO, decltype(&BIO_free)> readerOf(const QByteArray& pem) {
    return {BIO_new_mem_buf(pem.constData(), static_cast<int>(pem.size())), BIO_free};
}

KeyHandle keyIn(const QByteArray& pem) {
    return {PEM_read_bio_PrivateKey(readerOf(pem).get(), nullptr, nullptr, nullptr), EVP_PKEY_free};
}

CertificateHandle certificateIn(const QByteArray& pem) {
    return {PEM_read_bio_X509(readerOf(pem).get(), nullptr, nullptr, nullptr), X509_free};
}

} // namespace

http::TlsIdentity issueAuthority() {
    const KeyHandle key = newKey();
    const auto authority = certify(
        key.get(), "Keyturn CA " + randomHex(4), systemTime(), systemTime() + 20 * 365 * 24h, {nullptr, key.get()},
        {{NID_basic_constraints, "critical,CA:TRUE,pathlen:0"}, {NID_key_usage, "critical,keyCertSign"}});
    return identityOf(authority.get(), key.get());
}

http::TlsIdentity issueCertificate(const http::TlsIdentity& authority, const QStringList& hosts, Instant validUntil,
                                   const QByteArray& privateKeyPem, Instant now) {
    QStringList names;
    for (const QString& host : hosts) {
        names << (QHostAddress(host).isNull() ? "DNS:" + QString::fromLatin1(QUrl::toAce(host)) : "IP:" + host);
    }
    const CertificateHandle signer = certificateIn(authority.certificatePem);
    const KeyHandle signerKey = keyIn(authority.privateKeyPem);
    const KeyHandle key = privateKeyPem.isEmpty() ? newKey() : keyIn(privateKeyPem);
    ensure(signer && signerKey && key && X509_check_private_key(signer.get(), signerKey.get()) == 1);
    const auto server = certify(key.get(), "Keyturn server", now, validUntil, {signer.get(), signerKey.get()},
                                {{NID_basic_constraints, "critical,CA:FALSE"},
                                 {NID_key_usage, "critical,digitalSignature"},
                                 {NID_ext_key_usage, "serverAuth"},
                                 {NID_subject_alt_name, names.join(',')}});
    return identityOf(server.get(), key.get());
}

bool isCertificateFor(const QByteArray& certificatePem, const QString& host) {
    const CertificateHandle certificate = certificateIn(certificatePem);
    return certificate && (X509_check_ip_asc(certificate.get(), qPrintable(host), 0) == 1 ||
                           X509_check_host(certificate.get(), QUrl::toAce(host).constData(), 0, 0, nullptr) == 1);
}

} // namespace keyturn::server
