#pragma once

#include "core/audit/merkle.h"
#include "core/base/problem.h"

#include <QJsonObject>

namespace keyturn {

/// The answer of /v1/keys. Grant keys are P-256 and checkpoint keys Ed25519, each the newest first. A key that
/// followed another has that one's signature as its `endorsement`.
struct KeySet {
    QList<QJsonObject> keys;

    static void fields(auto& self, auto&& field) { field("keys", self.keys); }
};

/// The Ed25519 keys whose word on the log counts.
class LogKeys {
public:
    LogKeys() = default;
    explicit LogKeys(const KeySet& trusted);

    static QJsonObject jwkOf(const QByteArray& publicKey);
    /// What the key before it signs.
    static QByteArray endorsementText(const QJsonObject& jwk);

    /// These, and all that they have endorsed, directly or not.
    LogKeys extendedBy(const KeySet& offered) const;
    /// Only the last to be endorsed: an earlier one may have been retired because it got out.
    LogKeys newest() const;
    bool isEmpty() const { return m_keys.isEmpty(); }
    KeySet toKeySet() const;
    const QByteArrayList& publicKeys() const { return m_keys; }
    bool verifies(const QByteArray& message, const QString& base64UrlSignature) const;

private:
    /// The newest first.
    QByteArrayList m_keys;
};

/// The log's size and root. Signed, it is a C2SP tlog-checkpoint.
struct Checkpoint {
    QString origin;
    quint64 size = 0;
    merkle::Hash root;

    QString signedWith(const QByteArray& privateKey) const;
    static Result<Checkpoint> open(const QString& note, const LogKeys& keys);
};

} // namespace keyturn
