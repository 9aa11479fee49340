#include "desktop/authenticator.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QHash>
#include <QMessageAuthenticationCode>
#include <QUuid>
#include <QtEndian>
#include <condition_variable>
#include <fido.h>
#include <mutex>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>

namespace keyturn::test {
namespace {

using EcKey = std::shared_ptr<EVP_PKEY>;

unsigned char* rawOf(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

QByteArray hashOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

EcKey newEcKey() {
    return {EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free};
}

QCborMap coseOf(const EcKey& key, int algorithm) {
    QByteArray point(65, 0);
    EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY, rawOf(point), 65, nullptr);
    return {{1, 2}, {3, algorithm}, {-1, 1}, {-2, point.mid(1, 32)}, {-3, point.mid(33)}};
}

QByteArray sharedSecretOf(const EcKey& own, const QCborMap& cose) {
    QByteArray point = '\x04' + cose[-2].toByteArray() + cose[-3].toByteArray();
    const EcKey peer(EVP_PKEY_new(), EVP_PKEY_free);
    EVP_PKEY_copy_parameters(peer.get(), own.get());
    EVP_PKEY_set1_encoded_public_key(peer.get(), rawOf(point), 65);
    const std::shared_ptr<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new(own.get(), nullptr), EVP_PKEY_CTX_free);
    QByteArray secret(32, 0);
    std::size_t size = 32;
    EVP_PKEY_derive_init(context.get());
    EVP_PKEY_derive_set_peer(context.get(), peer.get());
    EVP_PKEY_derive(context.get(), rawOf(secret), &size);
    return hashOf(secret);
}

/// Of one block, as PIN protocol 1 does it.
QByteArray aesBlock(QByteArray key, QByteArray block, bool encrypts) {
    const std::shared_ptr<EVP_CIPHER_CTX> context(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    QByteArray start(16, 0);
    QByteArray result(32, 0);
    int size = 0;
    EVP_CipherInit(context.get(), EVP_aes_256_cbc(), rawOf(key), rawOf(start), int{encrypts});
    EVP_CIPHER_CTX_set_padding(context.get(), 0);
    EVP_CipherUpdate(context.get(), rawOf(result), &size, rawOf(block), 16);
    return result.left(size);
}

QByteArray signatureOf(const EcKey& key, QByteArray message) {
    const std::shared_ptr<EVP_MD_CTX> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    QByteArray signature(80, 0);
    std::size_t size = 80;
    EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get());
    EVP_DigestSign(context.get(), rawOf(signature), &size, rawOf(message), static_cast<std::size_t>(message.size()));
    return signature.left(static_cast<qsizetype>(size));
}

QByteArray ctapError(int code) {
    return {1, static_cast<char>(code)};
}

QByteArray ctapAnswer(const QCborMap& members) {
    return '\0' + members.toCborValue().toCbor();
}

class CtapAuthenticator final : public Authenticator {
public:
    explicit CtapAuthenticator(QByteArray pin) : m_pin(std::move(pin)) {}

    void send(const void* host, std::uint8_t kind, const QByteArray& message) override {
        const std::lock_guard lock(m_mutex);
        if (kind == CTAP_CMD_CANCEL) {
            m_cancelledHost = host;
            m_changed.notify_all();
        } else {
            m_messages[host] = message;
        }
    }

    QByteArray receive(const void* host, std::uint8_t kind) override {
        std::unique_lock lock(m_mutex);
        const QByteArray message = m_messages.take(host);
        if (kind == CTAP_CMD_INIT) {
            m_cancelledHost = m_cancelledHost == host ? nullptr : m_cancelledHost;
            return message + QByteArray::fromHex("00000001 02 010000 04");
        }
        const QCborMap asked = QCborValue::fromCbor(message.mid(1)).toMap();
        if (message[0] == CTAP_CBOR_GETINFO) {
            const QCborMap options{{m_pin.isEmpty() ? "uv" : "clientPin", true}};
            return ctapAnswer({{1, QCborArray{"FIDO_2_0"}}, {3, QByteArray(16, 0)}, {4, options}, {6, QCborArray{1}}});
        }
        if (message[0] == CTAP_CBOR_CLIENT_PIN) {
            return answerAboutPin(asked);
        }
        const bool isNew = message[0] == CTAP_CBOR_MAKECRED;
        const bool needsTouch = isNew || asked[5]["up"].toBool(true);
        m_changed.wait(lock, [&] { return !needsTouch || m_finger != Finger::StaysAway || m_cancelledHost == host; });
        if (needsTouch && (m_cancelledHost == host || m_finger == Finger::PullsItOut)) {
            return m_cancelledHost == host ? ctapError(FIDO_ERR_KEEPALIVE_CANCEL) : QByteArray();
        }
        return isNew ? makeCredential(asked) : getAssertion(asked, needsTouch);
    }

    void setFinger(Finger finger) override {
        const std::lock_guard lock(m_mutex);
        m_finger = finger;
        m_changed.notify_all();
    }

    void turnCounterBack() override {
        const std::lock_guard lock(m_mutex);
        m_counter = 0;
    }

private:
    QByteArray answerAboutPin(const QCborMap& asked) {
        if (asked[2] == 1) {
            return ctapAnswer({{3, m_tries}});
        }
        if (asked[2] == 2) {
            return ctapAnswer({{1, coseOf(m_agreementKey, -25)}});
        }
        const QByteArray secret = sharedSecretOf(m_agreementKey, asked[3].toMap());
        const bool isRight = aesBlock(secret, asked[6].toByteArray(), false) == hashOf(m_pin).left(16);
        m_tries = isRight ? mostTries : m_tries - 1;
        return isRight ? ctapAnswer({{2, aesBlock(secret, m_pinToken, true)}}) : ctapError(FIDO_ERR_PIN_INVALID);
    }

    char verifiedFlag(const QCborValue& clientDataHash, const QCborValue& pinProof, const QCborValue& options) const {
        const QByteArray expected =
            QMessageAuthenticationCode::hash(clientDataHash.toByteArray(), m_pinToken, QCryptographicHash::Sha256);
        return (m_pin.isEmpty() ? options["uv"].toBool() : pinProof.toByteArray() == expected.left(16)) ? 4 : 0;
    }

    QByteArray authenticatorData(const QString& site, int flags) {
        QByteArray counter(4, 0);
        qToBigEndian(++m_counter, counter.data());
        return hashOf(site.toUtf8()) + static_cast<char>(flags) + counter;
    }

    QByteArray makeCredential(const QCborMap& asked) {
        const QString site = asked[2]["id"].toString();
        const QByteArray id = QUuid::createUuid().toRfc4122();
        const EcKey key = m_credentials[site.toUtf8() + id] = newEcKey();
        const QByteArray data = authenticatorData(site, 0x41 | verifiedFlag(asked[1], asked[8], asked[7])) +
                                QByteArray(17, 0) + '\x10' + id + coseOf(key, COSE_ES256).toCborValue().toCbor();
        return ctapAnswer({{1, "none"}, {2, data}, {3, QCborMap()}});
    }

    QByteArray getAssertion(const QCborMap& asked, bool isTouched) {
        const QString site = asked[1].toString();
        const QCborArray offered = asked[3].toArray();
        for (const QCborValue credential : offered) {
            if (const EcKey key = m_credentials.value(site.toUtf8() + credential["id"].toByteArray())) {
                const QByteArray data =
                    authenticatorData(site, int{isTouched} | verifiedFlag(asked[2], asked[6], asked[5]));
                return ctapAnswer({{1, credential}, {2, data}, {3, signatureOf(key, data + asked[2].toByteArray())}});
            }
        }
        return ctapError(FIDO_ERR_NO_CREDENTIALS);
    }

    static constexpr int mostTries = 8;

    const QByteArray m_pin;
    const QByteArray m_pinToken = QUuid::createUuid().toRfc4122();
    const EcKey m_agreementKey = newEcKey();
    std::mutex m_mutex;
    std::condition_variable m_changed;
    QHash<const void*, QByteArray> m_messages;
    const void* m_cancelledHost = nullptr;
    /// By site and id.
    QHash<QByteArray, EcKey> m_credentials;
    Finger m_finger = Finger::Touches;
    quint32 m_counter = 0;
    int m_tries = mostTries;
};

} // namespace

std::shared_ptr<Authenticator> Authenticator::create(const QByteArray& pin) {
    return std::make_shared<CtapAuthenticator>(pin);
}

} // namespace keyturn::test
