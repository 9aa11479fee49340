#include "core/request/version.h"

#include "core/json/wire_text.h"
#include "core/request/subjects.h"

#include <mutex>

namespace keyturn {

Version::Version() {
    static const auto empty = std::make_shared<const Shared>(Parts());
    m_parts = empty;
}

Version Version::fromDraft(Draft draft) {
    CanonicalVersion canonical;
    draft.card.lookupsSha256.reset();
    if (!draft.lookups.isEmpty()) {
        canonical.lookups = FrozenObject::fromCanonical(wire::text(draft.lookups));
        draft.card.lookupsSha256 = canonical.lookups->digest();
    }
    canonical.card = FrozenObject::fromCanonical(wire::text(draft.card));
    draft.binding.cardSha256 = canonical.card.digest();
    canonical.binding = FrozenObject::fromCanonical(wire::text(draft.binding));
    canonical.digest = canonical.binding.digest();
    return Version({std::move(canonical), std::move(draft), true, false});
}

Version Version::open(CanonicalVersion canonical, const QString& requestId, int number, Reader reader) {
    const QJsonObject binding = canonical.binding.object();
    const QJsonObject card = canonical.card.object();
    Draft content;
    // What is signed must be shown, so a member that this program would skip makes the version unreadable.
    const bool readsBinding = wire::read(binding, content.binding, wire::UnknownMembers::Refuse);
    const bool bindingHolds = canonical.binding.digest() == canonical.digest &&
                              content.binding.requestId == requestId && content.binding.version == number;
    const bool lacksCard = bindingHolds && card.isEmpty();
    const QJsonValue lookupsSha256 = card["lookups_sha256"];
    const bool lookupsHold = canonical.lookups ? lookupsSha256 == canonical.lookups->digest()
                                               : !lookupsSha256.isString() || reader == Reader::Program;
    const bool cardHolds =
        bindingHolds && !lacksCard && canonical.card.digest() == content.binding.cardSha256 && lookupsHold;
    const bool readsLookups =
        !canonical.lookups ||
        (cardHolds && wire::read(canonical.lookups->object(), content.lookups, wire::UnknownMembers::Refuse));
    const bool intact = cardHolds && wire::read(card, content.card, wire::UnknownMembers::Refuse) && readsBinding &&
                        readsLookups && content.card.format <= cardFormat;
    if (lacksCard) {
        content.card.title = content.binding.tool;
    } else if (!cardHolds) {
        content = {{.requestId = requestId, .version = number}, {}};
    }
    if (!intact) {
        // Damaged text may not even be JSON, and must not be passed on as it is.
        canonical = {canonical.digest, binding, card,
                     canonical.lookups ? std::optional<FrozenObject>(canonical.lookups->object()) : std::nullopt};
    }
    return Version({std::move(canonical), std::move(content), intact, lacksCard, cardHolds && !intact});
}

Version Version::needingUpdate() const {
    Parts parts = static_cast<const Parts&>(*m_parts);
    parts.needsUpdate = parts.needsUpdate || parts.intact;
    parts.intact = false;
    return Version(std::move(parts));
}

const ActionKeys& Version::actionKeys() const {
    const std::lock_guard lock(m_parts->mutex);
    if (!m_parts->actionKeys) {
        m_parts->actionKeys = std::make_shared<const ActionKeys>(content());
    }
    return *m_parts->actionKeys;
}

} // namespace keyturn
