#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/rules/authority.h"
#include "core/rules/evidence.h"
#include "core/rules/findings.h"
#include "core/rules/intake.h"
#include "core/rules/related.h"
#include "core/rules/signatures.h"
#include "core/rules/steps.h"
#include "core/text/masking.h"

namespace keyturn {
namespace {

constexpr qint64 clockToleranceSeconds = 300;

/// As whom the reviewer signs this statement, if they may.
Result<Signer> signerOf(const Transition& transition, const Authority& authority, const Statement& statement,
                        const Account& reviewer) {
    const bool approves = statement.decision == DecisionKind::Approve;
    const auto signer =
        approves ? authority.approver(reviewer.name, statement.standsInFor) : authority.decider(reviewer.name);
    if (signer) {
        return *signer;
    }
    // Everyone who sees a request may stop it once it is approved, or say what became of it.
    const bool isForAnyReviewer =
        isOneOf(statement.decision, DecisionKind::Recall, DecisionKind::Resolve, DecisionKind::Retract);
    // These are refused for the request's state, which says more.
    const bool isTooLate =
        transition.state() != State::Pending &&
        isOneOf(signer.error(), Obstacle::OwnerNeeded, Obstacle::RequesterNeeded, Obstacle::StepNotOpen);
    if (isForAnyReviewer || isTooLate || !transition.request.current.intact() ||
        (!approves && !isUndecided(transition.state()))) {
        return Signer{reviewer.name, reviewer.roles};
    }
    return Problem{Code::Forbidden, authority.explain(signer.error())};
}

bool hasSteppedUp(const Transition& transition, const Statement& statement, const QString& reviewer) {
    const auto challenge =
        statement.challenge ? transition.context.facts.challenge(*statement.challenge) : std::nullopt;
    const bool isUsed = challenge && std::ranges::any_of(transition.request.decisions, [&](const Decision& earlier) {
                            return parseOwnJson(claimedPayload(earlier.statement))["challenge"] == *statement.challenge;
                        });
    return challenge && !isUsed && challenge->reviewer == reviewer && challenge->digests.contains(statement.digest) &&
           transition.context.now <= challenge->expiresAt;
}

std::optional<KeyEvidence> keyEvidenceOf(const Transition& transition, const Statement& statement,
                                         const QString& reviewer) {
    return hasSteppedUp(transition, statement, reviewer)
               ? transition.context.facts.challenge(statement.challenge.value()).value().securityKey
               : std::nullopt;
}

/// In a payment run, the total stands in for each payee. It does not for a payment whose payee is in doubt.
bool confirmsItsRun(const Transition& transition, const Statement& statement) {
    const auto challenge = transition.context.facts.challenge(statement.challenge.value_or(QString()));
    const Request& request = transition.request;
    return challenge && !challenge->totals.isEmpty() &&
           confirms(statement.confirmation.value_or(QString()), challenge->totals) &&
           lookupFindingsOf(request.current).isEmpty() &&
           std::ranges::count(relatedRequests(request, transition.context), Relation::PayeeChanged,
                              &Related::relation) == 0;
}

FieldErrors approvalErrors(const Transition& transition, const Statement& statement) {
    const CardObstacles obstacles(transition.request.card(), transition.context.now);
    FieldErrors errors;
    const auto expected = confirmationFor(transition.request.current, transition.request.approvals().size());
    if (expected && !confirms(statement.confirmation.value_or(QString()), *expected) &&
        !confirmsItsRun(transition, statement)) {
        errors.push_back({"/confirmation", "Retype the payee, or else the target, or else the tool's name."});
    }
    for (const EvidenceItem& item : obstacles.tooOldEvidence) {
        errors.push_back(
            {"/decision", "The evidence " + item.name() + " is too old for an approval. Request more evidence."});
    }
    if (const auto& fault = obstacles.dryRunFault) {
        errors.push_back({"/decision", *fault});
    }
    return errors;
}

FieldErrors statementErrors(const Transition& transition, const Statement& statement) {
    const DecisionKind kind = statement.decision;
    const bool hasNote = !statement.note.value_or(QString()).trimmed().isEmpty();
    FieldErrors errors = kind == DecisionKind::Approve ? approvalErrors(transition, statement) : FieldErrors();
    if (std::abs(statement.issuedAtSeconds - epochSeconds(transition.context.now)) > clockToleranceSeconds) {
        errors.push_back({"/iat", "This is over five minutes from the server's time, " +
                                      formatInstant(transition.context.now) + '.'});
    }
    if (!hasNote && isOneOf(kind, DecisionKind::Reject, DecisionKind::Resolve)) {
        errors.push_back({"/note", "This decision needs a note."});
    }
    if (!hasNote && kind == DecisionKind::RequestEvidence && statement.wanted.value_or(QStringList()).isEmpty()) {
        errors.push_back({"/wanted", "Name what is wanted, or write a note."});
    }
    // A statement is stored and passed on as it was signed, so it cannot be masked afterwards.
    const auto needsMasking = [&](const QString& text) {
        return masked(text, transition.context.policy().maskPatterns) != text;
    };
    const QString advice =
        "This contains a card number, a secret or text that policy masks. Leave that out, and sign again.";
    if (needsMasking(statement.note.value_or(QString()))) {
        errors.push_back({"/note", advice});
    }
    if (std::ranges::any_of(statement.wanted.value_or(QStringList()), needsMasking)) {
        errors.push_back({"/wanted", advice});
    }
    const auto holdsASecret = [](const QString& text) { return masked(text) != text; };
    if (std::ranges::any_of(statement.acknowledged.value_or(QStringList()), holdsASecret)) {
        errors.push_back({"/acknowledged", advice});
    }
    if (kind == DecisionKind::Resolve && !statement.result) {
        errors.push_back({"/result", "Say whether it succeeded or failed."});
    }
    return errors;
}

Refusal checkStatement(Transition& transition, const Statement& statement, const QString& reviewer) {
    const Version& present = transition.request.current;
    const bool approves = statement.decision == DecisionKind::Approve;

    if (statement.version != present.number() || statement.digest != present.digest()) {
        return Problem{
            Code::StaleVersion,
            QString("The request is at version %1, and this is not its digest. Read it again.").arg(present.number())};
    }
    if (!fitsState(statement.decision, transition.state())) {
        return transition.wrongState("given the decision " + nameOf(statement.decision));
    }
    if (approves && transition.request.isOnHold()) {
        return Problem{Code::WrongState, "It is on hold. Release it first."};
    }
    if (statement.decision == DecisionKind::Retract && !transition.request.approvers().contains(reviewer)) {
        return Problem{Code::WrongState, "You have no approval on this version that you could take back."};
    }
    if (statement.decision == DecisionKind::Resolve && transition.run().sends > 1 &&
        transition.context.now <= transition.run().leaseUntil) {
        return Problem{Code::WrongState, "Keyturn is sending it again under the same key. Try again in a moment."};
    }
    if (approves && present.card().highImpact && !hasSteppedUp(transition, statement, reviewer)) {
        return Problem{Code::StepUpRequired, "This approval needs fresh credentials. Get a challenge for this digest."};
    }
    if (approves && present.card().highImpact && transition.tool.needsSecurityKey &&
        !keyEvidenceOf(transition, statement, reviewer)) {
        return Problem{Code::StepUpRequired, "Policy demands a security key for this approval."};
    }
    if (approves && isOwnTool(present.binding().tool) &&
        transition.context.facts.challenge(statement.challenge.value_or(QString())).value_or(Challenge()).avoidsKey) {
        return Problem{Code::StepUpRequired, "This needs your security key."};
    }
    const FieldErrors errors = statementErrors(transition, statement);
    return errors.isEmpty() ? std::nullopt : Refusal(invalid(errors));
}

void takeEffect(Transition& transition, const Decision& decision) {
    transition.request.decisions.append(decision);
    if (transition.request.discussion().unreadBy.contains(decision.reviewer) &&
        transition.request.discussion().assignee == decision.reviewer) {
        transition.discussion().unreadBy.removeAll(decision.reviewer);
    }
    switch (decision.kind) {
    case DecisionKind::Approve:
        transition.unassign();
        if (transition.request.approvals().size() >= transition.request.binding().approvalsNeeded()) {
            // The card promised its window, and today's policy may ask for a longer one.
            transition.enterApproved(
                std::max(transition.request.card().recallWindow, transition.tool.timing.recallWindow));
        }
        break;
    case DecisionKind::Reject:
        transition.enter(State::Rejected);
        break;
    case DecisionKind::RequestEvidence:
        transition.enter(State::NeedsEvidence);
        break;
    case DecisionKind::Recall:
        transition.enter(State::Recalled);
        break;
    case DecisionKind::Resolve:
        transition.enter(decision.result == RunResult::Succeeded ? State::Reported : State::Failed, Cause::Resolved);
        transition.status().acknowledgedBy = decision.reviewer;
        if (transition.state() == State::Reported) {
            transition.run().watchUntil = transition.context.now + std::max<Duration>(transition.tool.watchFor, 24h);
            readSoon(transition);
        }
        break;
    case DecisionKind::Retract:
        transition.status().notBefore.reset();
        transition.status().executeBy.reset();
        transition.enter(State::Pending);
        break;
    case DecisionKind::Other:
        break;
    }
    transition.record({.kind = EventKind::Decided,
                       .actor = decision.reviewer,
                       .decision = decision.kind,
                       .subject = decision.payloadSha256,
                       .standsInFor = decision.standsInFor()});
}

} // namespace

Refusal perform(Transition& transition, const command::Decide& command) {
    const auto account = transition.context.facts.account(command.reviewer);
    if (!account || !account->isActive(transition.context.now) || !isReviewerOf(*account, transition.status())) {
        return notAReviewer();
    }
    const auto* own = ownStatement(command, transition.context.facts);
    if (own == nullptr) {
        return Problem{Code::Forbidden, "The statement is not signed with ES256 by a key of this account."};
    }
    const Result<Statement>& statement = own->content;
    if (!statement) {
        return statement.error();
    }
    if (statement->requestId != transition.request.id) {
        return Problem{Code::Forbidden, "The statement was signed for another request."};
    }
    // By payload, since one payload has many valid signatures.
    const QString& payloadSha256 = own->payloadSha256;
    const auto earlier = std::ranges::find_if(transition.request.decisions, [&](const Decision& decision) {
        return decision.reviewer == command.reviewer && decision.jti == statement->jti;
    });
    const bool jtiIsKnown = earlier != transition.request.decisions.end();
    if (jtiIsKnown && earlier->payloadSha256 == payloadSha256) {
        return std::nullopt;
    }
    const Authority authority(transition.request, transition.tool, transition.context);
    const auto signer = signerOf(transition, authority, *statement, *account);
    if (auto refusal = signer ? checkStatement(transition, *statement, command.reviewer) : signer.error()) {
        return refusal;
    }
    const bool hasComment = !command.comment.trimmed().isEmpty();
    if (auto refusal = hasComment ? commentRefusal(transition) : std::nullopt) {
        return refusal;
    }
    if (jtiIsKnown) {
        return invalid({{"/jti", "This jti belongs to another statement."}});
    }
    const QString note = statement->note.value_or(QString()).trimmed();
    const bool approves = statement->decision == DecisionKind::Approve;
    takeEffect(transition,
               {.reviewer = command.reviewer,
                .kind = statement->decision,
                .version = statement->version,
                .digest = statement->digest,
                .at = transition.context.now,
                .note = note.isEmpty() ? std::nullopt : std::optional(note),
                .wanted = statement->wanted.value_or(QStringList()),
                .result = statement->result,
                .roles = signer->roles,
                .limit = authority.limitOf(*signer),
                .authentication = account->method,
                .steppedUp = hasSteppedUp(transition, *statement, command.reviewer),
                .readFor = statement->reviewMs ? std::optional(Duration(*statement->reviewMs)) : std::nullopt,
                .jti = statement->jti,
                .payloadSha256 = payloadSha256,
                .statement = command.statement,
                .acknowledged = statement->acknowledged.value_or(QStringList()),
                .step = approves ? openStepOf(transition.request.binding().steps.value_or(ApprovalPlan()),
                                              transition.request.approvals().size())
                                 : std::nullopt,
                .delegation = signer->delegation,
                .confirmedBy = account->vetting ? std::optional(account->vetting->confirmedBy) : std::nullopt,
                .securityKey = keyEvidenceOf(transition, *statement, command.reviewer),
                .isSignatureVerified = true});
    if (hasComment) {
        addComment(transition, {.author = command.reviewer,
                                .text = command.comment,
                                .kind = approves ? CommentKind::ApprovalNote : CommentKind::Comment});
    }
    return std::nullopt;
}

} // namespace keyturn
