#include "core/identity/invitation.h"

#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/json/wire.h"

#include <QRegularExpression>

namespace keyturn {

QString Invitation::toText() const {
    return "keyturn-invitation:" + base64Url(canonicalJson(wire::object(*this))) + ":end";
}

std::optional<Invitation> Invitation::fromText(const QString& pasted) {
    static const QRegularExpression filler(R"([\s>\p{Cf}])", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression shape(R"(keyturn-invitation:([\w-]+):end)");
    const QString encoded = shape.match(QString(pasted).remove(filler)).captured(1);
    const auto invitation = wire::decode<Invitation>(parseOwnJson(fromBase64Url(encoded)));
    return invitation && !invitation->code.isEmpty() && !invitation->logKey.isEmpty() ? invitation : std::nullopt;
}

KeySet pinnedKeys(const QString& logKey) {
    return logKey.isEmpty() ? KeySet() : KeySet{{LogKeys::jwkOf(fromBase64Url(logKey))}};
}

bool isByPinnedKey(const QString& checkpoint, const KeySet& offered, const QString& logKey) {
    return bool(Checkpoint::open(checkpoint, LogKeys(pinnedKeys(logKey)).extendedBy(offered).newest()));
}

} // namespace keyturn
