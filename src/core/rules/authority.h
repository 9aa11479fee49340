#pragma once

#include "core/rules/facts.h"

namespace keyturn {

/// Whether a request in this state takes a decision of this kind.
bool fitsState(DecisionKind kind, State state);

/// Why no one can approve a card as it is.
struct CardObstacles {
    CardObstacles(const Card& card, Instant now);

    QList<EvidenceItem> tooOldEvidence;
    std::optional<QString> dryRunFault;
};

/// Who may approve one version, by today's policy and today's people.
class Authority {
public:
    Authority(const Draft& content, const Tool& tool, const RuleContext& context);

    std::optional<Obstacle> obstacleToEditing(const QString& name) const;
    std::optional<Obstacle> obstacleToApproving(const QString& name, const QStringList& approvers) const;
    /// `on_behalf_of` names someone who has no account.
    bool isRequesterUnknown() const;
    /// Whether each of them could still give their approval, in this order.
    bool upholds(const QStringList& approvers) const;
    bool isQuorumPossible(const QStringList& approvers) const;
    /// The highest limit of their deciding roles in this currency. None if one has no limit, or no money moves.
    std::optional<Decimal> limitOf(const Account& account) const;

    QString explain(Obstacle obstacle) const;
    /// What a quorum would take, for the agent whose request finds none.
    QString describeQuorum() const;

private:
    bool canComplete(const QStringList& approvers, const QStringList& candidates) const;
    const Account* person(const QString& name) const;
    bool isRequester(const Account& account) const;
    bool isWithinLimit(const Account& account) const;
    bool needsOwner(const QStringList& approvers) const;
    bool needsRequester(const QStringList& approvers) const;

    const Draft& m_content;
    const Binding& m_binding;
    const Tool& m_tool;
    const Policy& m_policy;
    QList<Account> m_people;
    QStringList m_requesterNames;
};

} // namespace keyturn
