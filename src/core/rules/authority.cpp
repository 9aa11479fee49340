#include "core/rules/authority.h"

#include "core/rules/access.h"
#include "core/rules/delegating.h"
#include "core/rules/evidence.h"
#include "core/rules/intake.h"
#include "core/text/spelling.h"
#include "core/text/visible.h"

#include <QSet>

namespace keyturn {

namespace {

bool sharesARole(const QStringList& held, const QStringList& wanted) {
    return std::ranges::find_first_of(held, wanted) != held.end();
}

bool isAmong(const QList<Signer>& signers, const QString& person) {
    return std::ranges::any_of(signers, [&](const Signer& signer) { return signer.involves(person); });
}

/// Finds someone for this place, and moves those who hold other places if that makes room.
bool fillPlace(qsizetype place, const QList<QStringList>& candidatesByPlace, QHash<QString, qsizetype>& placeOf,
               QSet<QString>& tried) {
    for (const QString& name : candidatesByPlace[place]) {
        if (tried.contains(name)) {
            continue;
        }
        tried << name;
        if (!placeOf.contains(name) || fillPlace(placeOf[name], candidatesByPlace, placeOf, tried)) {
            placeOf[name] = place;
            return true;
        }
    }
    return false;
}

/// Whether each place can get a person of its own.
bool eachGetsAnother(const QList<QStringList>& candidatesByPlace) {
    QHash<QString, qsizetype> placeOf;
    for (qsizetype place = 0; place < candidatesByPlace.size(); ++place) {
        if (QSet<QString> tried; !fillPlace(place, candidatesByPlace, placeOf, tried)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool fitsState(DecisionKind kind, State state) {
    switch (kind) {
    case DecisionKind::Approve:
    case DecisionKind::RequestEvidence:
        return state == State::Pending;
    case DecisionKind::Reject:
        return isUndecided(state);
    case DecisionKind::Recall:
        return state == State::Approved;
    case DecisionKind::Resolve:
        return state == State::Unknown;
    case DecisionKind::Retract:
        return isOneOf(state, State::Pending, State::Approved);
    case DecisionKind::Other:
        break;
    }
    return false;
}

CardObstacles::CardObstacles(const Card& card, Instant now)
    : tooOldEvidence(evidenceThatIs(Freshness::TooOld, card, now)), dryRunFault(keyturn::dryRunFault(card)) {}

Authority::Authority(const Draft& content, const Tool& tool, const RuleContext& context)
    : m_content(content), m_binding(content.binding), m_tool(tool), m_policy(context.policy()), m_now(context.now),
      m_people(context.facts.people()), m_delegations(context.facts.delegations()) {
    m_people.removeIf([&](const Account& account) { return !account.isActive(context.now); });
    m_delegations.removeIf([&](const Delegation& delegation) { return !delegation.isActive(context.now); });
    if (!m_binding.onBehalfOf) {
        return;
    }
    // Anyone who may be meant is barred, but only the one who is surely meant can give a required approval.
    const QStringList names = tool.requester == RequesterRule::Barred ? peopleNamedIn(*m_binding.onBehalfOf)
                                                                      : QStringList{addresseeIn(*m_binding.onBehalfOf)};
    for (const Account& account : std::as_const(m_people)) {
        const auto isMeant = [&](const QString& name) {
            return account.isCalled(name) || (tool.requester == RequesterRule::Barred && account.displayName &&
                                              comparisonKey(*account.displayName) == comparisonKey(name));
        };
        if (std::ranges::any_of(names, isMeant)) {
            m_requesters << account.name;
        }
    }
}

Authority::Authority(const Request& request, const Tool& tool, const RuleContext& context)
    : Authority(request.current.content(), tool, context) {
    m_escalatedSteps = request.status.escalatedSteps.value_or(QList<int>());
    for (const Decision& approval : request.approvals()) {
        const Account* account = person(approval.reviewer);
        const Signers capacities = account != nullptr ? capacitiesOf(*account) : Signers();
        const auto same = std::ranges::find(capacities, approval.delegation, &Signer::delegation);
        m_signed << (same != capacities.end() ? *same : Signer{approval.reviewer, {}, approval.delegation});
    }
}

Result<Signer, Obstacle> Authority::decider(const QString& name) const {
    const Account* account = person(name);
    Obstacle obstacle = Obstacle::NotReviewer;
    for (const Signer& signer : account != nullptr ? capacitiesOf(*account) : Signers()) {
        const auto found = obstacleToDeciding(signer);
        if (!found) {
            return signer;
        }
        obstacle = std::max(obstacle, *found);
    }
    return obstacle;
}

std::optional<Obstacle> Authority::obstacleToEditing(const QString& name) const {
    const auto signer = decider(name);
    if (!signer) {
        return signer.error();
    }
    return isBarred(*signer) ? std::optional(Obstacle::Requester) : std::nullopt;
}

Result<Signer, Obstacle> Authority::approver(const QString& name, const std::optional<QString>& principal) const {
    const Account* account = person(name);
    return account != nullptr ? approver(*account, principal) : Obstacle::NotReviewer;
}

Result<Signer, Obstacle> Authority::approver(const Account& account, const std::optional<QString>& principal) const {
    Signers capacities = capacitiesOf(account);
    capacities.removeIf([&](const Signer& signer) {
        return principal && (!signer.delegation || signer.delegation->from != principal);
    });
    // Whoever stands in for the owner takes that place, since the owner is away.
    std::ranges::stable_partition(capacities,
                                  [&](const Signer& signer) { return !needsOwner(m_signed + Signers{signer}); });
    // The first ones only say that a capacity has nothing to do with this place.
    const auto telling = [](Obstacle obstacle) {
        constexpr std::array order{Obstacle::NotReviewer, Obstacle::NotInSteps, Obstacle::OwnerNeeded,
                                   Obstacle::StepNotOpen};
        return std::ranges::find(order, obstacle) - order.begin();
    };
    Obstacle obstacle = Obstacle::NotReviewer;
    for (const Signer& signer : std::as_const(capacities)) {
        auto found = obstacleToApproving(signer, m_signed);
        found = found ? found : obstacleToBeingAnother(signer, m_signed);
        if (!found) {
            return signer;
        }
        obstacle = std::ranges::max(obstacle, *found, {}, telling);
    }
    return obstacle;
}

bool Authority::isNeededLater(const Signer& signer) const {
    const auto leavesEnough = [this](const Signer& next) {
        return canFillSteps(m_signed + Signers{next}, Absentees::CountThroughStandIns);
    };
    return m_binding.steps && !leavesEnough(signer) && std::ranges::any_of(m_people, [&](const Account& colleague) {
               const auto other = approver(colleague, std::nullopt);
               return other && leavesEnough(*other);
           });
}

QStringList Authority::nextSigners(qsizetype most) const {
    QStringList names;
    for (const Account& account : m_people) {
        if (names.size() == most) {
            break;
        }
        if (const auto signer = approver(account, std::nullopt); signer && !isNeededLater(*signer)) {
            names << account.name;
        }
    }
    return names;
}

bool Authority::isRequesterUnknown() const {
    return m_binding.onBehalfOf && m_requesters.isEmpty();
}

bool Authority::upholdsApprovals() const {
    for (qsizetype index = 0; index < m_signed.size(); ++index) {
        if (obstacleToApproving(m_signed[index], m_signed.first(index)) ||
            obstacleToBeingAnother(m_signed[index], m_signed.first(index))) {
            return false;
        }
    }
    return true;
}

// A stand-in uses their principal up, so whatever is possible with stand-ins is possible without.
bool Authority::isQuorumPossible() const {
    if (m_binding.steps) {
        return canFillSteps(m_signed, Absentees::Count);
    }
    // People who may approve at all differ only in whether they are an owner or the requester. Trying as many of each
    // sort as there are places keeps this linear in the number of people.
    const QStringList deciding = m_tool.decidingRoles();
    Signers candidates;
    QMap<std::pair<bool, bool>, int> taken;
    for (const Account& account : m_people) {
        const bool isOwner = m_tool.ownerRole && account.roles.contains(*m_tool.ownerRole);
        if (int& count = taken[{isOwner, isRequester(account.name)}];
            count < m_binding.approvalsNeeded() && account.holdsOneOf(deciding) && !isAmong(m_signed, account.name) &&
            isWithinLimit(account.roles, deciding)) {
            ++count;
            candidates.push_back({account.name, account.roles});
        }
    }
    return canComplete(m_signed, candidates);
}

std::optional<Decimal> Authority::limitOf(const Signer& signer) const {
    std::optional<Decimal> highest;
    // Only the roles that decide on this place count: an unlimited role elsewhere lifts no limit here.
    for (const QString& role : m_binding.impact.currency ? rolesOfPlace(m_signed.size()) : QStringList()) {
        const auto limits = m_policy.roles.value(role).approveUpTo;
        if (signer.roles.contains(role) && !limits) {
            return std::nullopt;
        }
        if (signer.roles.contains(role)) {
            highest = std::max(highest.value_or(Decimal()), limits->value(*m_binding.impact.currency));
        }
    }
    return highest;
}

QString Authority::explain(Obstacle obstacle) const {
    switch (obstacle) {
    case Obstacle::NotReviewer:
        return notAReviewer().detail;
    case Obstacle::Requester:
        return "The agent acts for you, or for the person you stand in for. Someone else must edit or approve this.";
    case Obstacle::OverLimit:
        return m_content.card.targetTotals.isEmpty()
                   ? "The total is above your approval limit."
                   : "Together with the other requests on its target, the total is above your approval limit.";
    case Obstacle::AlreadyApproved:
        return "You have already approved this version, yourself or through a delegation. One person counts once.";
    case Obstacle::OwnerNeeded:
        return "The remaining approval must come from the role " + m_tool.ownerRole.value_or(QString()) + '.';
    case Obstacle::RequesterNeeded:
        return "The remaining approval must come from the person the agent acts for.";
    case Obstacle::NotInSteps:
        return "This request has steps, and none of them is for one of your roles.";
    case Obstacle::StepNotOpen:
        return "The open step is for the role " + rolesOfPlace(m_signed.size()).join(" or ") + '.';
    case Obstacle::NeededLater:
        return "A later step needs this person, so a colleague signs first.";
    case Obstacle::Unconfirmed:
        return "This needs several people or a security key, and an administrator has not yet confirmed your account, "
               "or that of the person you stand in for.";
    case Obstacle::SameConfirmer:
        return "You and someone who has signed or proposed this are vouched for by the same administrator, and nobody "
               "else. A second "
               "administrator, or keyturn-server user confirm, must confirm that account. Its code is under Account, "
               "Security.";
    case Obstacle::Other:
        break;
    }
    Q_UNREACHABLE();
}

QString Authority::describeQuorum() const {
    QStringList parts;
    for (const ApprovalStep& step :
         m_binding.steps.value_or(ApprovalPlan{{{}, m_tool.decidingRoles(), m_binding.approvalsNeeded()}})) {
        const QString people =
            QStringList{"no one", "one person", "two people"}.value(step.count, QString("%1 people").arg(step.count));
        parts << people + " with the role " + step.roles.join(" or ");
    }
    QString text = "Too few people could approve this. It needs " + parts.join(", then ") + ", whose limit covers it";
    if (needsOwner({})) {
        text += ", one of them " + m_tool.ownerRole.value_or(QString());
    }
    if (needsRequester({})) {
        text += ", including the person named in context.on_behalf_of";
    } else if (m_tool.requester == RequesterRule::Barred && m_binding.onBehalfOf) {
        text += ", other than the person the agent acts for";
    }
    return text + '.';
}

const Account* Authority::person(const QString& name) const {
    const auto found = std::ranges::find(m_people, name, &Account::name);
    return found == m_people.end() ? nullptr : &*found;
}

Authority::Signers Authority::capacitiesOf(const Account& account) const {
    Signers capacities{{account.name, account.roles}};
    for (const Delegation& delegation : m_delegations) {
        if (delegation.to == account.name) {
            capacities.push_back({account.name, rolesUnder(delegation, m_people, m_policy, m_now), delegation});
        }
    }
    return capacities;
}

std::optional<Obstacle> Authority::obstacleToDeciding(const Signer& signer) const {
    const bool reviews = sharesARole(signer.roles, m_tool.decidingRoles());
    if (m_binding.steps ? sharesARole(signer.roles, rolesIn(progressOf(*m_binding.steps, 0, m_escalatedSteps)))
                        : reviews) {
        return std::nullopt;
    }
    return reviews ? Obstacle::NotInSteps : Obstacle::NotReviewer;
}

std::optional<Obstacle> Authority::obstacleToApproving(const Signer& signer, const Signers& earlier) const {
    if (const auto obstacle = obstacleToDeciding(signer)) {
        return obstacle;
    }
    if (isBarred(signer)) {
        return Obstacle::Requester;
    }
    if (isAmong(earlier, signer.name) || (signer.delegation && isAmong(earlier, signer.delegation->from))) {
        return Obstacle::AlreadyApproved;
    }
    const QStringList deciding = rolesOfPlace(earlier.size());
    if (!sharesARole(signer.roles, deciding)) {
        return Obstacle::StepNotOpen;
    }
    if (!isWithinLimit(signer.roles, deciding)) {
        return Obstacle::OverLimit;
    }

    // An approval may not take a place that the owner or the requester must fill.
    Signers withThisOne = earlier + Signers{signer};
    const qsizetype placesLeft = std::max<qsizetype>(0, m_binding.approvalsNeeded() - withThisOne.size());
    const bool requesterIsDue = needsRequester(withThisOne);
    if (const Account* requester = requesterIsDue ? person(m_requesters.value(0)) : nullptr) {
        withThisOne.push_back({requester->name, requester->roles});
    }
    const bool ownerIsDue = needsOwner(withThisOne);
    if (int{requesterIsDue} + int{ownerIsDue} > placesLeft) {
        return ownerIsDue ? Obstacle::OwnerNeeded : Obstacle::RequesterNeeded;
    }
    return std::nullopt;
}

// This is no part of whether a quorum is possible: a request can wait for a confirmation.
std::optional<Obstacle> Authority::obstacleToBeingAnother(const Signer& signer, const Signers& earlier) const {
    const bool isOwn = isOwnTool(m_binding.tool);
    const bool needsKey = m_tool.needsSecurityKey && m_content.card.highImpact;
    if (!isOwn && !needsKey && m_binding.approvalsNeeded() < 2) {
        return std::nullopt;
    }
    const Signers others = isOwn ? earlier + Signers{{m_binding.onBehalfOf.value_or(QString()), {}}} : earlier;
    for (const Account& own : m_people) {
        if (!signer.involves(own.name)) {
            continue;
        }
        if (!own.isConfirmed()) {
            return Obstacle::Unconfirmed;
        }
        const auto mayBeTheSame = [&](const Account& other) {
            return isAmong(others, other.name) && other.personBehind() == own.personBehind();
        };
        if (!others.isEmpty() && std::ranges::any_of(m_people, mayBeTheSame)) {
            return Obstacle::SameConfirmer;
        }
    }
    return std::nullopt;
}

// Past the last place, all roles of the plan.
QStringList Authority::rolesOfPlace(qsizetype place) const {
    if (!m_binding.steps) {
        return m_tool.decidingRoles();
    }
    const QList<StepProgress> steps = progressOf(*m_binding.steps, place, m_escalatedSteps);
    const auto open = std::ranges::find(steps, StepState::Open, &StepProgress::state);
    return open == steps.end() ? rolesIn(steps) : open->roles;
}

bool Authority::canComplete(const Signers& earlier, const Signers& candidates) const {
    return earlier.size() >= m_binding.approvalsNeeded() || std::ranges::any_of(candidates, [&](const Signer& next) {
               return !obstacleToApproving(next, earlier) && canComplete(earlier + Signers{next}, candidates);
           });
}

bool Authority::canFillSteps(const Signers& earlier, Absentees absentees) const {
    const auto isAtHand = [&](const Account& account) {
        const auto isFreeStandIn = [&](const Delegation& delegation) {
            return delegation.from == account.name && !isAmong(earlier, delegation.to);
        };
        return absentees == Absentees::Count ||
               std::ranges::count(m_delegations, account.name, &Delegation::from) == 0 ||
               std::ranges::any_of(m_delegations, isFreeStandIn);
    };
    const qsizetype placesLeft = m_binding.approvalsNeeded() - earlier.size();
    QList<QStringList> candidatesByPlace;
    for (qsizetype place = earlier.size(); place < m_binding.approvalsNeeded(); ++place) {
        const QStringList deciding = rolesOfPlace(place);
        QStringList& candidates = candidatesByPlace.emplace_back();
        // With as many candidates as there are places, one of them is always left for this one.
        for (auto account = m_people.begin(); account != m_people.end() && candidates.size() < placesLeft; ++account) {
            if (account->holdsOneOf(deciding) && !isAmong(earlier, account->name) && !isBarred({account->name, {}}) &&
                isWithinLimit(account->roles, deciding) && isAtHand(*account)) {
                candidates << account->name;
            }
        }
    }
    return eachGetsAnother(candidatesByPlace);
}

bool Authority::isRequester(const QString& name) const {
    return m_requesters.contains(name);
}

bool Authority::isBarred(const Signer& signer) const {
    return m_tool.requester == RequesterRule::Barred &&
           std::ranges::any_of(m_requesters, [&](const QString& name) { return signer.involves(name); });
}

bool Authority::isWithinLimit(const QStringList& held, const QStringList& deciding) const {
    const bool involvesMoney = m_binding.impact.amount || m_tool.impact.amount;
    return !involvesMoney || std::ranges::any_of(deciding, [&](const QString& role) {
        const auto defined = m_policy.roles.find(role);
        return held.contains(role) && defined != m_policy.roles.end() &&
               (!defined->approveUpTo || !m_content.isAbove(*defined->approveUpTo));
    });
}

// A plan has a step for the owner.
bool Authority::needsOwner(const Signers& signers) const {
    return m_binding.tier == Tier::Dual && m_tool.ownerRole && !m_binding.steps &&
           std::ranges::none_of(signers, [&](const Signer& signer) {
               return signer.roles.contains(m_tool.ownerRole.value_or(QString()));
           });
}

bool Authority::needsRequester(const Signers& signers) const {
    return m_tool.requester == RequesterRule::MustApprove &&
           std::ranges::none_of(signers, [&](const Signer& signer) { return isRequester(signer.name); });
}

} // namespace keyturn
