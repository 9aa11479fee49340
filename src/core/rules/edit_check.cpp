#include "core/rules/edit_check.h"

#include "core/rules/evidence.h"

namespace keyturn {
namespace {

/// Without what differs between two drawings-up of the same version.
QJsonArray substanceOf(Draft content) {
    content.binding.cardSha256.clear();
    content.card.salt.clear();
    content.card.createdAt = {};
    content.card.dryRun.ranAt.reset();
    content.card.note.reset();
    content.card.lookupsSha256.reset();
    content.lookups.salt.clear();
    content.lookups.readAt = {};
    for (EvidenceItem& item : content.card.evidence.items) {
        item.retrievedAt = item.check == EvidenceCheck::Confirmed ? Instant() : item.retrievedAt;
    }
    return {wire::encode(content.binding), wire::encode(content.card), wire::encode(content.lookups)};
}

QJsonArray untouchedByEdits(const Version& version) {
    const Card& card = version.card();
    const Binding& binding = version.binding();
    return {binding.requestId,           binding.schemaRef,       wire::encode(binding.onBehalfOf),
            wire::encode(card.reason),   wire::encode(card.risk), wire::encode(asTheAgentGaveIt(card.evidence)),
            wire::encode(card.rollback), card.reversible};
}

} // namespace

bool isEditAsShown(const Version& base, const Version& previewed, const Version& saved) {
    return base.intact() && previewed.intact() && saved.intact() && saved.number() == base.number() + 1 &&
           substanceOf(previewed.content()) == substanceOf(saved.content()) &&
           untouchedByEdits(base) == untouchedByEdits(saved);
}

} // namespace keyturn
