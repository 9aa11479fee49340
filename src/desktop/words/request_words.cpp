#include "desktop/words/request_words.h"

#include "core/money/amounts_in_text.h"
#include "core/request/party.h"
#include "core/rules/findings.h"
#include "desktop/words/server_words.h"
#include "desktop/words/team_words.h"

#include <QRegularExpression>

namespace keyturn::desktop {
namespace {

/// An IBAN with its spaces has at most 42 characters.
constexpr qsizetype longestName = 44;

/// With the first number that equals the amount in the locale's form.
QString withLocalAmount(QString headline, const std::optional<Decimal>& amount) {
    static const QRegularExpression number(R"((?<![\w.,#/-])\d+(\.\d+)?(?!\w|[.,/-]\d))");
    for (const auto& match : number.globalMatch(headline)) {
        if (amount && Decimal::parse(match.captured()) == amount) {
            return headline.replace(match.capturedStart(), match.capturedLength(), ValueWords::money(*amount, {}));
        }
    }
    return headline;
}

} // namespace

QString RequestWords::headline(const Version& version) {
    if (!version.intact() && !version.lacksCard() && !version.needsUpdate()) {
        return tr("Damaged request");
    }
    const Impact& impact = version.binding().impact;
    if (const auto& own = version.lookups().headline) {
        constexpr qsizetype longestHeadline = 200;
        return withLocalAmount(shortened(*own, longestHeadline), impact.amount);
    }
    QString text = (shortened(inUsersLanguage(version.card().title, version.card()), longestName) + ' ' +
                    ValueWords::money(impact))
                       .trimmed();
    if (const QString payee = payeeAndAccount(impact); !payee.isEmpty()) {
        text = tr("%1 to %2").arg(text, payee);
    }
    const int records = static_cast<int>(impact.records.value_or(1));
    const QString target = shortened(impact.target.value_or(QString()), longestName);
    if (records > 1 && (impact.amount || !impact.target)) {
        return tr("%1 on %Ln record(s)", nullptr, records).arg(text);
    }
    if (records > 1) {
        return tr("%1 on %2, %Ln record(s)", nullptr, records).arg(text, target);
    }
    return impact.target ? tr("%1 on %2").arg(text, target) : text;
}

QString RequestWords::party(const Version& version) {
    return shown(partyOf(version.content()));
}

QString RequestWords::payeeAndAccount(const Impact& impact) {
    const QString payee = shortened(impact.payee.value_or(QString()), longestName);
    const QString account = shortened(impact.account.value_or(QString()), longestName);
    return impact.payee && impact.account ? payee + " (" + account + ')' : payee + account;
}

QString RequestWords::title(const Card& card) {
    return shown(inUsersLanguage(card.title, card));
}

QString RequestWords::tier(Tier tier) {
    switch (tier) {
    case Tier::Auto:
        return tr("Automatic");
    case Tier::Notify:
        return tr("Runs, then notifies");
    case Tier::Review:
        return tr("One approver");
    case Tier::Dual:
        return tr("Two approvers");
    case Tier::Refuse:
        break;
    }
    return tr("Refused");
}

QString RequestWords::tierReason(const TierReason& reason) {
    const QString given = reason.detail.value_or(QString());
    const QString detail = reason.rule == TierRule::Bound ? shown(given) : ValueWords::limit(given);
    switch (reason.rule) {
    case TierRule::ToolTier:
        return tr("that is the rule for this tool");
    case TierRule::WithinCeiling:
        return reason.detail ? tr("it is within the ceiling of %1").arg(detail) : tr("it is within the ceiling");
    case TierRule::AboveCeiling:
        return reason.detail ? tr("it is above %1").arg(detail) : tr("it is outside the ceiling");
    case TierRule::CeilingUsedUp:
        return tr("the agent's rolling total is used up");
    case TierRule::RelatedRequest:
        return tr("there is a related request");
    case TierRule::DryRunUnchecked:
        return tr("Keyturn has no clean dry run");
    case TierRule::EvidenceIncomplete:
        return tr("evidence is missing or stale");
    case TierRule::EvidenceUnconfirmed:
        return tr("Keyturn could not confirm the evidence");
    case TierRule::CheckFailed:
        return tr("the check “%1” failed").arg(shown(given));
    case TierRule::CheckUnknown:
        return tr("the check “%1” could not be made").arg(shown(given));
    case TierRule::LowConfidence:
        return tr("the agent's confidence is low");
    case TierRule::Bound:
        return tr("it is past the bound “%1”").arg(detail);
    case TierRule::Irreversible:
        return tr("it cannot be reversed");
    case TierRule::Credentials:
        return tr("it concerns credentials");
    case TierRule::RequesterMustApprove:
        return tr("the requester must approve");
    case TierRule::EditRaisesTotal:
        return tr("an edit raised the total");
    case TierRule::EditAddsTarget:
        return tr("an edit added a target");
    case TierRule::EditChangesPayee:
        return tr("an edit changed the payee");
    case TierRule::EditChangesCurrency:
        return tr("an edit changed the currency");
    case TierRule::EditChangesAccount:
        return tr("an edit changed the account");
    case TierRule::EditAddsRecipient:
        return tr("an edit added an entry to %1").arg(shown(given));
    case TierRule::EditChangesParam:
        return tr("an edit changed %1").arg(shown(given));
    case TierRule::Other:
        return tr("a rule applies that this version of Keyturn does not know");
    case TierRule::EarlierVersion:
        return tr("the previous version needed it");
    case TierRule::NewVersion:
        return tr("a new version goes to a person");
    case TierRule::AfterRestore:
        return tr("the server's data was restored, so check that this has not run before");
    case TierRule::Step:
        return tr("the step “%1” applies").arg(shown(given));
    case TierRule::Undo:
        return tr("an undo goes to a person");
    }
    Q_UNREACHABLE();
}

QString RequestWords::tierAndReason(const Version& version) {
    const QList<TierReason>& reasons = version.card().tierReasons;
    const Binding& binding = version.binding();
    if (binding.steps && binding.approvalsNeeded() > approvalsNeeded(binding.tier)) {
        return tr("%Ln approver(s), by the steps for this request", nullptr, binding.approvalsNeeded());
    }
    const QString name = tier(binding.tier);
    if (reasons.isEmpty()) {
        return name;
    }
    // Of the reasons for this tier, the tool's own rule and the earlier version say little, and a check is among the
    // findings already.
    const auto rank = [&version](const TierReason& reason) {
        return std::tuple(reason.tier != version.binding().tier,
                          isOneOf(reason.rule, TierRule::CheckFailed, TierRule::CheckUnknown),
                          reason.rule == TierRule::EarlierVersion, reason.rule == TierRule::ToolTier);
    };
    TierReason telling = std::ranges::min(reasons, {}, rank);
    if (telling.detail) {
        telling.detail = inUsersLanguage(*telling.detail, version.card());
    }
    if (telling.rule == TierRule::ToolTier && version.binding().steps) {
        return name;
    }
    return telling.rule == TierRule::ToolTier ? tr("%1, as always for this tool").arg(name)
                                              : tr("%1, because %2").arg(name, tierReason(telling));
}

QString RequestWords::decision(const Decision& decision, const DisplayNames& names) {
    const QString who = TeamWords::signer(decision, names);
    switch (decision.kind) {
    case DecisionKind::Approve:
        return tr("Approved by %1").arg(who);
    case DecisionKind::Reject:
        return tr("Rejected by %1").arg(who);
    case DecisionKind::RequestEvidence:
        return decision.wanted.isEmpty() ? tr("%1 asked for more evidence").arg(who)
                                         : tr("%1 asked for %2").arg(who, shown(decision.wanted.join(", ")));
    case DecisionKind::Recall:
        return tr("Recalled by %1").arg(who);
    case DecisionKind::Retract:
        return tr("%1 took their approval back").arg(who);
    case DecisionKind::Other:
        return tr("Decided by %1").arg(who);
    case DecisionKind::Resolve:
        break;
    }
    return decision.result == RunResult::Succeeded ? tr("%1 found that it happened").arg(who)
                                                   : tr("%1 found that it did not happen").arg(who);
}

Badge RequestWords::state(State state) {
    switch (state) {
    case State::Pending:
        return {tr("Pending"), Tone::Muted, Mark::Clock};
    case State::NeedsEvidence:
        return {tr("Needs evidence"), Tone::Muted, Mark::Clock};
    case State::Approved:
        return {tr("Approved"), Tone::Muted, Mark::Clock};
    case State::Executing:
        return {tr("Running"), Tone::Muted, Mark::Clock};
    case State::Verifying:
        return {tr("Verifying"), Tone::Muted, Mark::Clock};
    case State::Verified:
        return {tr("Verified"), Tone::Good, Mark::Check};
    case State::Reported:
        return {tr("Reported"), Tone::Muted, Mark::Info};
    case State::Unknown:
        return {tr("Outcome unknown"), Tone::Danger, Mark::Warning};
    case State::Failed:
        return {tr("Failed"), Tone::Danger, Mark::Cross};
    case State::Rejected:
        return {tr("Rejected"), Tone::Muted, Mark::Cross};
    case State::Recalled:
        return {tr("Recalled"), Tone::Muted, Mark::Cross};
    case State::Withdrawn:
        return {tr("Withdrawn"), Tone::Muted, Mark::Cross};
    case State::Expired:
        return {tr("Expired"), Tone::Warning, Mark::Clock};
    }
    Q_UNREACHABLE();
}

// Only the first letter, since German nouns keep their capitals.
QString RequestWords::stateInSentence(State state) {
    const QString text = RequestWords::state(state).text;
    return text.left(1).toLower() + text.mid(1);
}

QString RequestWords::cause(Cause cause) {
    switch (cause) {
    case Cause::Frozen:
        return tr("It waits, because it is frozen.");
    case Cause::OnHold:
        return tr("It waits, because it is on hold.");
    case Cause::TargetBusy:
        return tr("It waits for another request on the same target to finish.");
    case Cause::NoPreview:
        return tr("It waits, because the connector does not answer.");
    case Cause::NotSent:
        return tr("The tool could not accept it yet. Nothing has run, and Keyturn tries again.");
    case Cause::Other:
        return tr("Update Keyturn to see the cause.");
    case Cause::ToolPending:
        return tr("The tool says that it is pending.");
    case Cause::NoAnswer:
        return tr("The tool did not answer.");
    case Cause::Absent:
        return tr("The second read did not find it.");
    case Cause::Mismatch:
        return tr("The second read found something other than what was approved.");
    case Cause::NoReport:
        return tr("The executor reported no outcome in time.");
    case Cause::ExecutorUnsure:
        return tr("The executor could not tell.");
    case Cause::Restored:
        return tr("The server's data was restored, and it may have run in the time that was lost.");
    case Cause::Declined:
        return tr("The tool declined it, and nothing happened.");
    case Cause::ReadFailed:
        return tr("The second read says that it failed.");
    case Cause::LateFailure:
        return tr("It went through at first, and a later read says that it failed.");
    case Cause::ExecutorFailed:
        return tr("The executor reported a failure.");
    case Cause::RecordsKeptChanging:
        return tr("The records kept changing, and nothing ran.");
    case Cause::NowRefused:
        return tr("Policy now refuses it, and nothing ran.");
    case Cause::AgentRevoked:
        return tr("Its agent may no longer use this tool, and nothing ran.");
    case Cause::Tampered:
        return tr("Its stored content no longer matches what was signed.");
    case Cause::Resolved:
        return tr("A reviewer looked it up.");
    case Cause::Undecided:
        return tr("No one decided in time, and nothing ran.");
    case Cause::NotRunInTime:
        return tr("It was approved but could not start in time, and nothing ran.");
    }
    Q_UNREACHABLE();
}

QString RequestWords::obstacle(Obstacle obstacle, const Card& card) {
    switch (obstacle) {
    case Obstacle::NotReviewer:
        return tr("You can read this request, but none of your roles reviews its tool.");
    case Obstacle::Requester:
        return tr("The agent acts for you, or for the person you stand in for. A colleague must edit or approve this.");
    case Obstacle::NotInSteps:
        return tr("You can read it and comment. None of its steps needs your role.");
    case Obstacle::StepNotOpen:
        return tr("Another role must sign the current step.");
    case Obstacle::Unconfirmed:
        return tr("An administrator must confirm your account before you can approve this.");
    case Obstacle::SameConfirmer:
        return tr("You and the other signer are vouched for by the same administrator, and nobody else. A second "
                  "administrator must confirm that account.");
    case Obstacle::NeededLater:
        return tr("A later step needs you, so a colleague signs first.");
    case Obstacle::OverLimit:
        return tr("The total is above your approval limit.");
    case Obstacle::AlreadyApproved:
        return tr("You have signed, and one person counts once.");
    case Obstacle::OwnerNeeded:
        return tr("Only someone with the role %1 can give the remaining approval.")
            .arg(shown(card.ownerRole.value_or(QString())));
    case Obstacle::Other:
        return tr("You cannot approve this. Update Keyturn to see why.");
    case Obstacle::RequesterNeeded:
        return tr("Only the person the agent acts for can give the remaining approval.");
    }
    Q_UNREACHABLE();
}

QString RequestWords::relation(const Related& other, const Impact& own) {
    switch (other.relation) {
    case Relation::Held:
        return tr("Put on hold before");
    case Relation::Rejected:
        return tr("Rejected or recalled before");
    case Relation::PayeeChanged:
        if (other.isHidden && own.account) {
            return tr("Payee or account changed");
        }
        return differsOnlyInAccount(other, own) ? tr("Account changed") : tr("Payee changed");
    case Relation::Edited:
        return tr("Filed again after an edit");
    case Relation::Duplicate:
        return tr("Duplicate");
    case Relation::Split:
        return tr("Split amount");
    case Relation::SameTarget:
        return tr("Same target");
    case Relation::Other:
        return tr("Related request");
    case Relation::SamePayee:
        return tr("Same payee");
    }
    Q_UNREACHABLE();
}

QString RequestWords::occasion(Occasion occasion, const QString& author) {
    switch (occasion) {
    case Occasion::Filed:
        return tr("Filed by %1").arg(shown(author));
    case Occasion::Revised:
        return tr("New version from %1").arg(shown(author));
    case Occasion::Edited:
        return tr("Edited by %1").arg(shown(author));
    case Occasion::RecordsChanged:
        return tr("The records changed");
    case Occasion::PolicyChanged:
        return tr("Policy became stricter");
    case Occasion::ChecksChanged:
        return tr("A check has another result");
    case Occasion::PreviewArrived:
        return tr("Keyturn now has its own dry run");
    case Occasion::Other:
        return tr("New version");
    case Occasion::Restored:
        return tr("The server's data was restored, so it needs approval again");
    case Occasion::AuthorityLost:
        return tr("An approver no longer has the authority");
    }
    Q_UNREACHABLE();
}

QString RequestWords::updateNeeded(State state) {
    return isUndecided(state) ? tr("Update to decide") : tr("Update to read");
}

QString RequestWords::problem(const Problem& problem) {
    // Where the code says it all, the user's language does better than the server's English.
    const QMap<QString, QString> wrong{{"/totp", tr("The code is wrong, or was used already.")},
                                       {"/password", tr("The password or the code is wrong.")}};
    const QMap<Code, QString> own{
        {Code::BadCredentials, wrong.value(problem.errors.value(0).pointer, tr("The password is wrong."))},
        {Code::Paused, tr("After five failures, this account is paused for 15 minutes.")},
        {Code::StaleVersion, tr("There is a newer version. Read the card again.")},
        {Code::NotFound, tr("There is no such request, or it is not yours to see.")},
        {Code::Busy, tr("The server is overloaded. Nothing was done; try again.")}};
    if (own.contains(problem.code)) {
        return own[problem.code];
    }
    constexpr qsizetype longestProblem = 600;
    QStringList faults;
    for (const FieldError& error : problem.errors.mid(0, 3)) {
        const QString name = error.pointer.startsWith("/params/") ? error.pointer.mid(8) + ": " : QString();
        faults << name + ServerWords::translated(error.detail.left(longestProblem));
    }
    return shown((faults.isEmpty() ? ServerWords::translated(problem.detail.left(longestProblem)) : faults.join(' '))
                     .left(longestProblem));
}

} // namespace keyturn::desktop
