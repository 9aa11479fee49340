#include "core/rules/authority.h"

#include "core/rules/access.h"
#include "core/rules/evidence.h"
#include "core/rules/intake.h"
#include "core/text/spelling.h"

namespace keyturn {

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
    : m_content(content), m_binding(content.binding), m_tool(tool), m_policy(context.policy()),
      m_people(context.facts.people()) {
    m_people.removeIf([&](const Account& account) { return !account.isActive(context.now); });
    if (const auto& requester = m_binding.onBehalfOf) {
        // Anyone who may be meant is barred, but only the one who is surely meant can give a required approval.
        m_requesterNames =
            tool.requester == RequesterRule::Barred ? peopleNamedIn(*requester) : QStringList{addresseeIn(*requester)};
    }
}

std::optional<Obstacle> Authority::obstacleToEditing(const QString& name) const {
    const Account* account = person(name);
    if (account == nullptr || !isReviewerOf(*account, m_tool)) {
        return Obstacle::NotReviewer;
    }
    if (m_tool.requester == RequesterRule::Barred && isRequester(*account)) {
        return Obstacle::Requester;
    }
    return std::nullopt;
}

std::optional<Obstacle> Authority::obstacleToApproving(const QString& name, const QStringList& approvers) const {
    if (const auto obstacle = obstacleToEditing(name)) {
        return obstacle;
    }
    if (approvers.contains(name)) {
        return Obstacle::AlreadyApproved;
    }
    if (!isWithinLimit(*person(name))) {
        return Obstacle::OverLimit;
    }
    // An approval may not take a place that the owner or the requester must fill.
    const QStringList withThisOne = approvers + QStringList{name};
    const qsizetype placesLeft = std::max<qsizetype>(0, approvalsNeeded(m_binding.tier) - withThisOne.size());
    const auto requester =
        std::ranges::find_if(m_people, [this](const Account& account) { return isRequester(account); });
    const bool requesterIsDue = needsRequester(withThisOne);
    const bool ownerIsDue = needsOwner(
        requesterIsDue && requester != m_people.end() ? withThisOne + QStringList{requester->name} : withThisOne);
    if (int{requesterIsDue} + int{ownerIsDue} > placesLeft) {
        return ownerIsDue ? Obstacle::OwnerNeeded : Obstacle::RequesterNeeded;
    }
    return std::nullopt;
}

bool Authority::upholds(const QStringList& approvers) const {
    for (qsizetype index = 0; index < approvers.size(); ++index) {
        if (obstacleToApproving(approvers[index], approvers.mid(0, index))) {
            return false;
        }
    }
    return true;
}

// People who may approve at all differ only in whether they are an owner or the requester. Trying as many of each sort
// as there are places keeps this linear in the number of people.
bool Authority::isQuorumPossible(const QStringList& approvers) const {
    const int places = approvalsNeeded(m_binding.tier);
    QStringList candidates;
    QMap<std::pair<bool, bool>, int> taken;
    for (const Account& account : m_people) {
        const bool isOwner = m_tool.ownerRole && account.roles.contains(*m_tool.ownerRole);
        if (int& count = taken[{isOwner, isRequester(account)}]; count < places && isReviewerOf(account, m_tool) &&
                                                                 !approvers.contains(account.name) &&
                                                                 isWithinLimit(account)) {
            ++count;
            candidates << account.name;
        }
    }
    return canComplete(approvers, candidates);
}

bool Authority::canComplete(const QStringList& approvers, const QStringList& candidates) const {
    return approvers.size() >= approvalsNeeded(m_binding.tier) ||
           std::ranges::any_of(candidates, [&](const QString& name) {
               return !obstacleToApproving(name, approvers) && canComplete(approvers + QStringList{name}, candidates);
           });
}

QString Authority::explain(Obstacle obstacle) const {
    switch (obstacle) {
    case Obstacle::NotReviewer:
        return notAReviewer().detail;
    case Obstacle::Requester:
        return "The agent acts for you, so someone else must edit or approve this.";
    case Obstacle::OverLimit:
        return m_content.card.targetTotals.isEmpty()
                   ? "The total is above your approval limit."
                   : "Together with the other requests on its target, the total is above your approval limit.";
    case Obstacle::AlreadyApproved:
        return "You have already approved this version. One person counts once.";
    case Obstacle::OwnerNeeded:
        return "The remaining approval must come from the role " + m_tool.ownerRole.value_or(QString()) + '.';
    case Obstacle::RequesterNeeded:
        return "The remaining approval must come from the person the agent acts for.";
    case Obstacle::Other:
        break;
    }
    Q_UNREACHABLE();
}

QString Authority::describeQuorum() const {
    QString text = QString("Too few people could approve this. It takes %1 with the role %2, whose limit covers it")
                       .arg(approvalsNeeded(m_binding.tier) == 1 ? "one person" : "two people",
                            m_tool.decidingRoles().join(" or "));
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

bool Authority::isRequester(const Account& account) const {
    return std::ranges::any_of(m_requesterNames, [&](const QString& name) { return account.isCalled(name); });
}

bool Authority::isRequesterUnknown() const {
    return m_binding.onBehalfOf &&
           std::ranges::none_of(m_people, [this](const Account& account) { return isRequester(account); });
}

// Only the roles that decide on this tool count: an unlimited role elsewhere lifts no limit here.
std::optional<Decimal> Authority::limitOf(const Account& account) const {
    std::optional<Decimal> highest;
    for (const QString& role : m_binding.impact.currency ? m_tool.decidingRoles() : QStringList()) {
        const auto limits = m_policy.roles.value(role).approveUpTo;
        if (account.roles.contains(role) && !limits) {
            return std::nullopt;
        }
        if (account.roles.contains(role)) {
            highest = std::max(highest.value_or(Decimal()), limits->value(*m_binding.impact.currency));
        }
    }
    return highest;
}

bool Authority::isWithinLimit(const Account& account) const {
    const bool involvesMoney = m_binding.impact.amount || m_tool.impact.amount;
    return !involvesMoney || std::ranges::any_of(m_tool.decidingRoles(), [&](const QString& role) {
        const auto defined = m_policy.roles.find(role);
        return account.roles.contains(role) && defined != m_policy.roles.end() &&
               (!defined->approveUpTo || !m_content.isAbove(*defined->approveUpTo));
    });
}

bool Authority::needsOwner(const QStringList& approvers) const {
    return m_binding.tier == Tier::Dual && m_tool.ownerRole &&
           std::ranges::none_of(m_people, [&](const Account& account) {
               return approvers.contains(account.name) && account.roles.contains(m_tool.ownerRole.value_or(QString()));
           });
}

bool Authority::needsRequester(const QStringList& approvers) const {
    return m_tool.requester == RequesterRule::MustApprove &&
           std::ranges::none_of(m_people, [&](const Account& account) {
               return approvers.contains(account.name) && isRequester(account);
           });
}

} // namespace keyturn
