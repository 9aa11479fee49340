#pragma once

#include "core/rules/commands.h"
#include "core/rules/facts.h"

namespace keyturn {

/// What a command came to. A refusal can stand beside events: the request may have expired on the way, and most
/// refusals are entries themselves.
struct Verdict {
    std::optional<Request> request;
    QList<Version> newVersions;
    QList<Event> events;
    std::optional<Problem> refusal;
    /// The caller may go on: to preview after `Prepare`, to send after `Start` or `Read`, to trust the card after
    /// `Recheck`.
    bool proceed = false;
    /// After `Recheck`: the card's facts that have another value now, with that value.
    QList<Fact> changedFacts = {};
    /// After a claim, and where the caller may go on to send: the signed grant.
    QString grant = {};
};

/// The whole life cycle, as a pure function. For `File` and `Undo`, `request` is the earlier one that the command
/// may repeat.
Verdict decide(std::optional<Request> request, const Command& command, const RuleContext& context);

} // namespace keyturn
