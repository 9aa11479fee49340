#include "core/request/version.h"

#include "core/json/wire_text.h"

namespace keyturn {

Version::Version() {
    static const auto empty = std::make_shared<const Parts>();
    m_parts = empty;
}

Version Version::seal(Draft draft) {
    SealedVersion sealed{.card = FrozenObject::fromCanonical(wire::text(draft.card))};
    draft.binding.cardSha256 = sealed.card.digest();
    sealed.binding = FrozenObject::fromCanonical(wire::text(draft.binding));
    sealed.digest = sealed.binding.digest();
    return Version({std::move(sealed), std::move(draft), true, false});
}

Version Version::open(SealedVersion sealed, const QString& requestId, int number) {
    const QJsonObject binding = sealed.binding.object();
    const QJsonObject card = sealed.card.object();
    Draft content;
    // What is signed must be shown, so a member that this program would skip makes the version unreadable.
    const bool readsBinding = wire::read(binding, content.binding, wire::UnknownMembers::Refuse);
    const bool bindingHolds = sealed.binding.digest() == sealed.digest && content.binding.requestId == requestId &&
                              content.binding.version == number;
    const bool lacksCard = bindingHolds && card.isEmpty();
    const bool cardHolds = bindingHolds && !lacksCard && sealed.card.digest() == content.binding.cardSha256;
    const bool intact = cardHolds && wire::read(card, content.card, wire::UnknownMembers::Refuse) && readsBinding &&
                        content.card.format <= cardFormat;
    if (lacksCard) {
        content.card.title = content.binding.tool;
    } else if (!cardHolds) {
        content = {{.requestId = requestId, .version = number}, {}};
    }
    if (!intact) {
        // Damaged text may not even be JSON, and must not be passed on as it is.
        sealed = {sealed.digest, binding, card};
    }
    return Version({std::move(sealed), std::move(content), intact, lacksCard, cardHolds && !intact});
}

Version Version::needingUpdate() const {
    Parts parts = *m_parts;
    parts.needsUpdate = parts.needsUpdate || parts.intact;
    parts.intact = false;
    return Version(std::move(parts));
}

} // namespace keyturn
