#include "core/request/version.h"

#include "core/json/wire_text.h"

namespace keyturn {

Version::Version() {
    static const auto empty = std::make_shared<const Parts>();
    m_parts = empty;
}

Version Version::seal(Draft draft) {
    SealedVersion sealed;
    draft.card.lookupsSha256.reset();
    if (!draft.lookups.isEmpty()) {
        sealed.lookups = FrozenObject::fromCanonical(wire::text(draft.lookups));
        draft.card.lookupsSha256 = sealed.lookups->digest();
    }
    sealed.card = FrozenObject::fromCanonical(wire::text(draft.card));
    draft.binding.cardSha256 = sealed.card.digest();
    sealed.binding = FrozenObject::fromCanonical(wire::text(draft.binding));
    sealed.digest = sealed.binding.digest();
    return Version({std::move(sealed), std::move(draft), true, false});
}

Version Version::open(SealedVersion sealed, const QString& requestId, int number, Reader reader) {
    const QJsonObject binding = sealed.binding.object();
    const QJsonObject card = sealed.card.object();
    Draft content;
    // What is signed must be shown, so a member that this program would skip makes the version unreadable.
    const bool readsBinding = wire::read(binding, content.binding, wire::UnknownMembers::Refuse);
    const bool bindingHolds = sealed.binding.digest() == sealed.digest && content.binding.requestId == requestId &&
                              content.binding.version == number;
    const bool lacksCard = bindingHolds && card.isEmpty();
    const QJsonValue lookupsSha256 = card["lookups_sha256"];
    const bool lookupsHold = sealed.lookups ? lookupsSha256 == sealed.lookups->digest()
                                            : !lookupsSha256.isString() || reader == Reader::Program;
    const bool cardHolds =
        bindingHolds && !lacksCard && sealed.card.digest() == content.binding.cardSha256 && lookupsHold;
    const bool readsLookups = !sealed.lookups || (cardHolds && wire::read(sealed.lookups->object(), content.lookups,
                                                                          wire::UnknownMembers::Refuse));
    const bool intact = cardHolds && wire::read(card, content.card, wire::UnknownMembers::Refuse) && readsBinding &&
                        readsLookups && content.card.format <= cardFormat;
    if (lacksCard) {
        content.card.title = content.binding.tool;
    } else if (!cardHolds) {
        content = {{.requestId = requestId, .version = number}, {}};
    }
    if (!intact) {
        // Damaged text may not even be JSON, and must not be passed on as it is.
        sealed = {sealed.digest, binding, card,
                  sealed.lookups ? std::optional<FrozenObject>(sealed.lookups->object()) : std::nullopt};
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
