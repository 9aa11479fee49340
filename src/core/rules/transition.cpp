#include "core/rules/transition.h"

#include "core/base/limits.h"
#include "core/rules/intake.h"
#include "core/text/masking.h"

namespace keyturn {

Transition::Transition(Request loaded, const RuleContext& given)
    : m_tool(given.policies.governingOrRefusing(loaded.binding().schemaRef, loaded.binding().schemaSha256)),
      request(std::move(loaded)), context(given), tool(*m_tool) {}

void Transition::enter(State state, std::optional<Cause> cause) {
    Status& now = status();
    now.state = state;
    now.cause = cause;
    now.detail.reset();
    now.attempts = 0;
    now.acknowledgedBy.reset();
    // After a restore, the connector is asked first. If nothing ran, the request belongs to all its reviewers again.
    const bool needsOwner = request.needsAttention() && !(cause == Cause::Restored && now.connector);
    if (const QStringList approvers = needsOwner ? request.approvers() : QStringList();
        !approvers.isEmpty() && !request.discussion().assignee) {
        // So that no failure is left without someone who follows it up.
        discussion().assignee = approvers.last();
    } else if (hasRun(state)) {
        unassign();
    }
    planFirstAttempt();
    const bool nothingRan = !now.run || cause == Cause::Declined;
    if (!isOpen(state) && nothingRan) {
        now.reserved = false;
    }
}

void Transition::planFirstAttempt() {
    if (state() == State::Approved && status().runByKeyturn) {
        status().nextAttempt = status().notBefore;
    } else if (state() == State::Pending &&
               (request.awaitsPreview() || request.current.lookups().rulesSha256 != tool.lookups.sha256)) {
        status().nextAttempt = context.now + 1s;
    } else {
        status().nextAttempt.reset();
    }
}

void Transition::moveTo(State state, std::optional<Cause> cause, const QString& actor) {
    if (state != request.state() || cause != request.status.cause) {
        enter(state, cause);
        record({.kind = EventKind::StateChanged, .actor = actor});
    }
}

void Transition::enterApproved(Duration recallWindow) {
    enter(State::Approved);
    const Instant notBefore = context.now + recallWindow;
    status().notBefore = notBefore;
    status().executeBy =
        std::min(notBefore + tool.timing.executeWithin, request.card().taskExpiresAt.value_or(Instant::max()));
    planFirstAttempt();
}

void Transition::record(Event event) {
    event.at = context.now;
    event.version = request.current.number();
    event.state = state();
    event.cause = status().cause;
    status().timeline.append(event);
    event.requestId = request.id;
    event.digest = request.current.digest();
    m_events.append(std::move(event));
}

void Transition::updateAudience() {
    QStringList roles = tool.decidingRoles();
    if (request.binding().steps) {
        roles += rolesIn(request.progress());
    }
    roles.removeDuplicates();
    QStringList former = status().formerRoles.value_or(QStringList()) + status().reviewerRoles;
    former.removeIf([&](const QString& role) { return roles.contains(role); });
    former.removeDuplicates();
    status().reviewerRoles = roles;
    status().formerRoles = former.isEmpty() ? std::nullopt : std::optional(former);
}

void Transition::unassign() {
    if (request.discussion().assignee) {
        discussion().assignee.reset();
    }
}

void Transition::keepToolsWords(const std::optional<QString>& words) {
    if (words && !words->trimmed().isEmpty()) {
        status().detail = masked(words->trimmed(), context.policy().maskPatterns).left(limits::noteCharacters);
    }
}

void Transition::retryLater(Duration first, Duration longest) {
    status().nextAttempt = context.now + std::min(longest, first * (1 << std::min(status().attempts++, 20)));
}

Draft Transition::nextDraft(Occasion occasion, const QString& author) const {
    Draft draft = request.current.content();
    ++draft.binding.version;
    draft.binding.author = author;
    draft.card.occasion = occasion;
    draft.recordedFacts = {};
    return draft;
}

void Transition::adopt(const Version& version) {
    for (const CardCheck& check : version.number() > 1 ? request.card().checks : QList<CardCheck>()) {
        if (check.result == CheckResult::Failed && !status().checksFailedEarlier.contains(check.name)) {
            status().checksFailedEarlier << check.name;
        }
    }
    if (version.number() == 2) {
        status().firstDigest = request.current.digest();
    }
    request.current = version;
    m_newVersions.append(version);
    status().escalatedSteps.reset();
    updateAudience();
    status().checkedPolicy = rulesDigest();
    status().reserved = false;
    status().notBefore.reset();
    status().executeBy.reset();
    if (version.binding().tier < Tier::Review) {
        enterApproved({});
    } else {
        enter(State::Pending);
    }
    record({.kind = version.number() == 1 ? EventKind::Filed : EventKind::NewVersion,
            .actor = version.binding().author,
            .occasion = version.card().occasion});
}

void Transition::returnForReview(Draft draft) {
    if (const FieldErrors errors = rereadImpact(draft, tool, context); !errors.isEmpty()) {
        markDryRunFailed(draft.card, errors.first().detail);
    }
    completeDraft(draft, tool, floorsAfter(request.current), context);
    if (draft.binding.tier == Tier::Refuse || recordLimitFault(draft, tool)) {
        moveTo(State::Failed, Cause::NowRefused);
        if (const auto refusal =
                draft.binding.tier == Tier::Refuse ? gateRefusal(draft, tool, context) : std::nullopt) {
            status().detail = refusal->detail;
        }
    } else if (draft.binding.version > limits::versions &&
               isOneOf(draft.card.occasion, Occasion::RecordsChanged, Occasion::ChecksChanged)) {
        moveTo(State::Failed, Cause::RecordsKeptChanging);
    } else {
        adopt(Version::fromDraft(draft));
    }
}

Problem Transition::wrongState(const QString& action) const {
    return {Code::WrongState,
            QString("A request that is %1 cannot be %2. ").arg(nameOf(state()), action) + outcomeOf(request).summary};
}

QString Transition::rulesDigest() const {
    return context.policy().sharedRulesDigest + tool.rulesDigest;
}

Version Transition::firstVersion() const {
    if (request.current.number() == 1) {
        return request.current;
    }
    const Version stored = context.facts.firstVersion(request.id);
    return request.status.firstDigest.value_or(stored.digest()) == stored.digest() ? stored : Version();
}

Verdict Transition::finish(const Refusal& refusal) {
    const Ceiling ceiling = tool.ceiling.value_or(Ceiling());
    const Instant until = status().filedAt + ceiling.within;
    const bool isCounted = status().reserved && (ceiling.count || ceiling.total) && until > context.now;
    status().reservedUntil = isCounted ? std::optional(until) : std::nullopt;
    // Only a repeated claim and a late answer need the grant.
    if (status().run && !isOpen(state())) {
        run().grant.clear();
    }
    return {std::move(request), std::move(m_newVersions), std::move(m_events), refusal, proceed, changedFacts, grant};
}

QList<TierReason> floorsAfter(const Version& earlier) {
    QList<TierReason> floors{{TierRule::NewVersion, Tier::Review}, {TierRule::EarlierVersion, earlier.binding().tier}};
    // What an edit brought about stays on the card for whoever approves a later version.
    std::ranges::copy_if(earlier.card().tierReasons, std::back_inserter(floors), [](const TierReason& reason) {
        return reason.rule >= TierRule::EditRaisesTotal && reason.rule <= TierRule::EditChangesParam;
    });
    return floors;
}

} // namespace keyturn
