#include "core/insights/dataset.h"

#include "core/insights/measures.h"
#include "core/request/outcome.h"

namespace keyturn {
namespace {

/// A string of several words is taken for prose.
QJsonValue withoutProse(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray entries;
        for (const auto& entry : value.toArray()) {
            entries << withoutProse(entry);
        }
        return entries;
    }
    QJsonObject members = value.toObject();
    for (auto&& member : members) {
        member = withoutProse(member);
    }
    constexpr qsizetype longestWord = 64;
    const QString text = value.toString();
    const bool isProse =
        text.size() > longestWord || std::ranges::any_of(text, [](QChar character) { return character.isSpace(); });
    return value.isObject() ? members : (isProse ? QJsonValue() : value);
}

QJsonObject proposalIn(const Version& first, FreeText freeText) {
    Card card = first.card();
    if (freeText == FreeText::LeftOut) {
        card.reason = {};
        card.rollback.plan.clear();
        card.dryRun = {.status = card.dryRun.status, .runBy = card.dryRun.runBy};
        for (EvidenceItem& item : card.evidence.items) {
            item.excerpt.reset();
            item.url.reset();
        }
    }
    const Binding& binding = first.binding();
    const QJsonObject proposal{{"tool", binding.schemaRef},
                               {"params", binding.params},
                               {"impact", wire::encode(binding.impact)},
                               {"reason", card.reason.summary.isEmpty() ? QJsonValue() : card.reason.summary},
                               {"evidence", wire::encode(card.evidence)},
                               {"risk", wire::encode(card.risk)},
                               {"rollback", wire::encode(card.rollback)},
                               {"dry_run", wire::encode(card.dryRun)}};
    return freeText == FreeText::LeftOut ? withoutProse(proposal).toObject() : proposal;
}

} // namespace

std::optional<QJsonObject> datasetLine(const Request& request, const Version& first, FreeText freeText) {
    const Measures measures = Measures::of(request);
    if (!measures.has(Trait::Decided) || !first.intact() || !request.current.intact()) {
        return std::nullopt;
    }
    const Outcome outcome = outcomeOf(request);
    QString verdict = measures.has(Trait::Edited) ? "edited" : "approved";
    if (isOneOf(request.state(), State::Rejected, State::Recalled)) {
        verdict = nameOf(request.state());
    } else if (!measures.timeToDecision) {
        verdict = "undecided";
    }
    const QJsonValue edit = wire::encode(outcome.edits);
    return QJsonObject{{"request_id", request.id},
                       {"filed_at", formatInstant(request.status.filedAt)},
                       {"tier", nameOf(first.binding().tier)},
                       {"proposal", proposalIn(first, freeText)},
                       {"question", first.card().question},
                       {"verdict", verdict},
                       {"asked_for_evidence", measures.has(Trait::AskedForEvidence)},
                       {"edit", freeText == FreeText::LeftOut ? withoutProse(edit) : edit},
                       {"note", wire::encode(outcome.note)}};
}

} // namespace keyturn
