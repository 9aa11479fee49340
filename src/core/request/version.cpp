#include "core/request/version.h"

#include "core/json/canonical.h"

namespace keyturn {

Version Version::seal(Draft draft) {
    Version version;
    version.m_sealed.card = wire::object(draft.card);
    draft.binding.cardSha256 = digestOf(version.m_sealed.card);
    version.m_sealed.binding = wire::object(draft.binding);
    version.m_sealed.digest = digestOf(version.m_sealed.binding);
    version.m_content = std::move(draft);
    version.m_intact = true;
    return version;
}

Version Version::open(SealedVersion sealed, const QString& requestId, int number) {
    Draft content;
    Version version;
    const bool bindingHolds = digestOf(sealed.binding) == sealed.digest &&
                              wire::read(sealed.binding, content.binding) && content.binding.requestId == requestId &&
                              content.binding.version == number;
    version.m_lacksCard = bindingHolds && sealed.card.isEmpty();
    version.m_intact =
        bindingHolds && digestOf(sealed.card) == content.binding.cardSha256 && wire::read(sealed.card, content.card);
    if (version.m_lacksCard) {
        content.card.title = content.binding.tool;
    }
    version.m_content = version.m_intact || version.m_lacksCard
                            ? std::move(content)
                            : Draft{{.requestId = requestId, .version = number}, {}};
    version.m_sealed = std::move(sealed);
    return version;
}

} // namespace keyturn
