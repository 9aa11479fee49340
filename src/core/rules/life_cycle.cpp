#include "core/rules/life_cycle.h"

#include "core/rules/steps.h"

namespace keyturn {
namespace {

/// The entry that a refusal of this command leaves, if any.
std::optional<Event> refusalEntry(const Command& command) {
    const auto entry = [](EventKind kind, const QString& actor) { return Event{.kind = kind, .actor = actor}; };
    if (const auto* file = std::get_if<command::File>(&command)) {
        Event event = entry(EventKind::FilingRefused, file->agent);
        event.subject = file->proposal.action.tool;
        return event;
    }
    if (const auto* undo = std::get_if<command::Undo>(&command)) {
        return entry(EventKind::FilingRefused, undo->reviewer);
    }
    if (const auto* propose = std::get_if<command::Propose>(&command)) {
        Event event = entry(EventKind::FilingRefused, propose->administrator);
        event.subject = propose->call.tool;
        return event;
    }
    if (const auto* revise = std::get_if<command::Revise>(&command)) {
        return entry(EventKind::VersionRefused, revise->agent);
    }
    if (const auto* edit = std::get_if<command::Edit>(&command)) {
        return entry(EventKind::VersionRefused, edit->reviewer);
    }
    if (const auto* decision = std::get_if<command::Decide>(&command)) {
        return entry(EventKind::DecisionRefused, decision->reviewer);
    }
    if (const auto* claim = std::get_if<command::Claim>(&command)) {
        return entry(EventKind::ClaimRefused, claim->executor);
    }
    if (const auto* report = std::get_if<command::Report>(&command)) {
        return entry(EventKind::ReportRefused, report->executor);
    }
    return std::nullopt;
}

template <class C>
Verdict decideOne(std::optional<Request>& request, const C& command, const RuleContext& context) {
    if constexpr (std::is_same_v<C, command::File> || std::is_same_v<C, command::Undo> ||
                  std::is_same_v<C, command::Propose>) {
        return file(request, command, context);
    } else {
        if (!request) {
            return {.refusal = noSuchRequest()};
        }
        Transition transition(*std::move(request), context);
        // "Expired and did not run" cannot be said of what may have run.
        if constexpr (!std::is_same_v<C, command::Restore>) {
            revalidate(transition);
        }
        const Refusal refusal = perform(transition, command);
        return transition.finish(refusal);
    }
}

} // namespace

Verdict decide(std::optional<Request> request, const Command& command, const RuleContext& context) {
    Verdict verdict = std::visit([&](const auto& one) { return decideOne(request, one, context); }, command);
    if (auto entry = verdict.refusal ? refusalEntry(command) : std::nullopt; entry && verdict.refusal) {
        entry->at = context.now;
        entry->refusal = verdict.refusal->code;
        if (verdict.request) {
            entry->requestId = verdict.request->id;
            entry->version = verdict.request->current.number();
        }
        verdict.events.append(*entry);
    }
    return verdict;
}

} // namespace keyturn
