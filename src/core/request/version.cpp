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
    const bool bindingHolds = sealed.binding.digest() == sealed.digest && wire::read(binding, content.binding) &&
                              content.binding.requestId == requestId && content.binding.version == number;
    const bool lacksCard = bindingHolds && card.isEmpty();
    const bool intact = bindingHolds && !lacksCard && sealed.card.digest() == content.binding.cardSha256 &&
                        wire::read(card, content.card);
    if (lacksCard) {
        content.card.title = content.binding.tool;
    } else if (!intact) {
        content = {{.requestId = requestId, .version = number}, {}};
    }
    if (!intact) {
        // Damaged text may not even be JSON, and must not be passed on as it is.
        sealed = {sealed.digest, binding, card};
    }
    return Version({std::move(sealed), std::move(content), intact, lacksCard});
}

} // namespace keyturn
