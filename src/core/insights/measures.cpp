#include "core/insights/measures.h"

#include "core/request/outcome.h"

namespace keyturn {

Measures Measures::of(const Request& request) {
    Measures measures;
    const auto mark = [&measures](Trait trait, bool applies) { measures.traits |= applies ? bitOf(trait) : 0; };
    Duration reading{};
    const auto approvedAt = request.approvedAt();
    for (const Decision& decision : request.decisions) {
        const bool approves = decision.kind == DecisionKind::Approve;
        const bool isQuick = approves && decision.readFor && *decision.readFor < quickReading;
        measures.approvals += int{approves};
        measures.quickApprovals += int{isQuick};

        reading += std::min<Duration>(decision.readFor.value_or(Duration()), 24h);
        mark(Trait::Decided,
             !isOneOf(decision.kind, DecisionKind::Recall, DecisionKind::Resolve, DecisionKind::Retract));
        mark(Trait::Approved, approves);
        mark(Trait::QuicklyApproved, isQuick);
        mark(Trait::AskedForEvidence, decision.kind == DecisionKind::RequestEvidence);
        if (decision.kind == DecisionKind::Reject || (approves && decision.at == approvedAt)) {
            measures.timeToDecision = std::max(decision.at - request.status.filedAt, Duration());
            measures.reading = std::min(reading, *measures.timeToDecision);
        }
    }
    const QList<Event>& timeline = request.status.timeline;
    const bool wasEdited = std::ranges::find(timeline, Occasion::Edited, &Event::occasion) != timeline.end();
    mark(Trait::Edited, wasEdited);
    mark(Trait::Decided, wasEdited);
    for (const EditedParam& edit : wasEdited ? outcomeOf(request).edits : QList<EditedParam>()) {
        measures.editedParams << edit.name;
    }
    const QList<CardCheck>& present = request.card().checks;
    const bool isApproved = approvedAt && request.state() != State::Recalled;
    for (const CardCheck& check : present) {
        measures.checks.push_back({check.name, check.result, isApproved && check.result == CheckResult::Failed});
    }
    for (const QString& name : request.status.checksFailedEarlier) {
        const auto same = std::ranges::find(measures.checks, name, &CheckOutcome::name);
        (same == measures.checks.end() ? measures.checks.emplace_back(CheckOutcome{name}) : *same).result =
            CheckResult::Failed;
    }
    return measures;
}

} // namespace keyturn
