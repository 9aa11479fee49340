#include "core/audit/entry.h"

#include "core/json/canonical.h"

namespace keyturn {

QStringList toBase64(const merkle::Proof& proof) {
    QStringList texts;
    for (const merkle::Hash& hash : proof) {
        texts << QString::fromLatin1(hash.toBase64());
    }
    return texts;
}

merkle::Proof proofFrom(const QStringList& base64) {
    merkle::Proof proof;
    for (const QString& text : base64) {
        proof << QByteArray::fromBase64(text.toLatin1());
    }
    return proof;
}

std::optional<Entry> ProvenEntry::openUnder(const Checkpoint& checkpoint) const {
    const auto read = wire::decode<Entry>(entry);
    const bool isIncluded =
        read && read->number > 0 &&
        merkle::provesInclusion(proofFrom(proof), merkle::leafHash(canonicalJson(entry)),
                                static_cast<quint64>(read->number - 1), checkpoint.size, checkpoint.root);
    return isIncluded ? read : std::nullopt;
}

} // namespace keyturn
