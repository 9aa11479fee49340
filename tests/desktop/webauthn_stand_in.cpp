// A stand-in for Windows' webauthn.dll, with one key behind it. KEYTURN_TEST_HELLO=cancel makes its user press Cancel.
#include "desktop/authenticator.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <fido/param.h>
#include <span>
#include <windows.h>

#include <webauthn.h>

namespace {

constexpr HRESULT userCancelled = _HRESULT_TYPEDEF_(0x80090036);

QByteArray bytesOf(const BYTE* data, DWORD size) {
    return {reinterpret_cast<const char*>(data), size};
}

BYTE* rawOf(QByteArray& bytes) {
    return reinterpret_cast<BYTE*>(bytes.data());
}

QByteArray hashOf(const WEBAUTHN_CLIENT_DATA& data) {
    return QCryptographicHash::hash(bytesOf(data.pbClientDataJSON, data.cbClientDataJSON), QCryptographicHash::Sha256);
}

QCborMap optionsFor(DWORD verification) {
    return {{"uv", verification == WEBAUTHN_USER_VERIFICATION_REQUIREMENT_REQUIRED}};
}

/// Empty if the key refuses.
QCborMap askKey(char command, const QCborMap& parameters) {
    static const auto key = keyturn::test::Authenticator::create({});
    key->send(&key, CTAP_CMD_CBOR, command + parameters.toCborValue().toCbor());
    return QCborValue::fromCbor(key->receive(&key, CTAP_CMD_CBOR).mid(1)).toMap();
}

QCborMap assertWith(const WEBAUTHN_CREDENTIALS& offered, LPCWSTR site, const QByteArray& hash,
                    const QCborMap& options) {
    QCborArray list;
    for (const WEBAUTHN_CREDENTIAL& one : std::span(offered.pCredentials, offered.cCredentials)) {
        list.append(QCborMap{{"id", bytesOf(one.pbId, one.cbId)}, {"type", "public-key"}});
    }
    return askKey(CTAP_CBOR_ASSERT, {{1, QString::fromWCharArray(site)}, {2, hash}, {3, list}, {5, options}});
}

struct Assertion : WEBAUTHN_ASSERTION {
    QByteArray id, data, signature;
};

struct Attestation : WEBAUTHN_CREDENTIAL_ATTESTATION {
    QByteArray object;
};

} // namespace

extern "C" {

DWORD WINAPI WebAuthNGetApiVersionNumber() {
    return WEBAUTHN_API_VERSION_1;
}

PCWSTR WINAPI WebAuthNGetErrorName(HRESULT) {
    return L"UnknownError";
}

HRESULT WINAPI WebAuthNAuthenticatorGetAssertion(HWND, LPCWSTR site, PCWEBAUTHN_CLIENT_DATA clientData,
                                                 PCWEBAUTHN_AUTHENTICATOR_GET_ASSERTION_OPTIONS options,
                                                 PWEBAUTHN_ASSERTION* result) {
    if (qgetenv("KEYTURN_TEST_HELLO") == "cancel") {
        return userCancelled;
    }
    const QCborMap answer = assertWith(options->CredentialList, site, hashOf(*clientData),
                                       optionsFor(options->dwUserVerificationRequirement));
    if (answer.isEmpty()) {
        return NTE_NOT_FOUND;
    }
    auto* made = new Assertion{{}, answer[1]["id"].toByteArray(), answer[2].toByteArray(), answer[3].toByteArray()};
    made->dwVersion = WEBAUTHN_ASSERTION_VERSION_1;
    made->cbAuthenticatorData = made->data.size();
    made->pbAuthenticatorData = rawOf(made->data);
    made->cbSignature = made->signature.size();
    made->pbSignature = rawOf(made->signature);
    made->Credential.cbId = made->id.size();
    made->Credential.pbId = rawOf(made->id);
    *result = made;
    return S_OK;
}

HRESULT WINAPI WebAuthNAuthenticatorMakeCredential(HWND, PCWEBAUTHN_RP_ENTITY_INFORMATION site,
                                                   PCWEBAUTHN_USER_ENTITY_INFORMATION,
                                                   PCWEBAUTHN_COSE_CREDENTIAL_PARAMETERS,
                                                   PCWEBAUTHN_CLIENT_DATA clientData,
                                                   PCWEBAUTHN_AUTHENTICATOR_MAKE_CREDENTIAL_OPTIONS options,
                                                   PWEBAUTHN_CREDENTIAL_ATTESTATION* result) {
    if (!assertWith(options->CredentialList, site->pwszId, hashOf(*clientData), {}).isEmpty()) {
        return NTE_EXISTS;
    }
    const QCborMap answer = askKey(CTAP_CBOR_MAKECRED, {{1, hashOf(*clientData)},
                                                        {2, QCborMap{{"id", QString::fromWCharArray(site->pwszId)}}},
                                                        {7, optionsFor(options->dwUserVerificationRequirement)}});
    auto* made = new Attestation{
        {}, QCborMap{{"fmt", answer[1]}, {"attStmt", answer[3]}, {"authData", answer[2]}}.toCborValue().toCbor()};
    made->cbAttestationObject = made->object.size();
    made->pbAttestationObject = rawOf(made->object);
    *result = made;
    return S_OK;
}

void WINAPI WebAuthNFreeAssertion(PWEBAUTHN_ASSERTION assertion) {
    delete static_cast<Assertion*>(assertion);
}

void WINAPI WebAuthNFreeCredentialAttestation(PWEBAUTHN_CREDENTIAL_ATTESTATION attestation) {
    delete static_cast<Attestation*>(attestation);
}
}
