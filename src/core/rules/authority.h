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

/// A person in their own right, or as the stand-in of another. One signature uses up both of them.
struct Signer {
    QString name;
    /// Their own, or those that they hold under the delegation.
    QStringList roles;
    std::optional<Delegation> delegation = std::nullopt;

    bool involves(const QString& person) const { return person == name || (delegation && person == delegation->from); }
};

/// Who may decide on one version, by its plan and by today's policy, people and delegations.
class Authority {
public:
    /// For a version that no one has signed yet.
    Authority(const Draft& content, const Tool& tool, const RuleContext& context);
    Authority(const Request& request, const Tool& tool, const RuleContext& context);

    /// As whom this person would reject it, or ask for evidence. Those of any of its steps may.
    Result<Signer, Obstacle> decider(const QString& name) const;
    std::optional<Obstacle> obstacleToEditing(const QString& name) const;
    /// As whom this person would give the next approval. With `principal`, only as that person's stand-in.
    Result<Signer, Obstacle> approver(const QString& name,
                                      const std::optional<QString>& principal = std::nullopt) const;
    /// Whether their signature now would leave no one for a later step, while a colleague's would not. That breaks no
    /// promise, so it is advice, and no reason to refuse the signature.
    bool isNeededLater(const Signer& signer) const;
    /// Those who can give the next approval, without those who are needed later.
    QStringList nextSigners(qsizetype most) const;

    /// `on_behalf_of` names someone who has no account.
    bool isRequesterUnknown() const;
    /// Whether each approval could still be given as it was, in its order.
    bool upholdsApprovals() const;
    bool isQuorumPossible() const;

    /// The highest limit of their deciding roles in this currency. None if one has no limit, or no money moves.
    std::optional<Decimal> limitOf(const Signer& signer) const;
    QString explain(Obstacle obstacle) const;
    /// What a quorum would take, for the agent whose request finds none.
    QString describeQuorum() const;

private:
    using Signers = QList<Signer>;
    enum class Absentees { Count, CountThroughStandIns };

    const Account* person(const QString& name) const;
    /// In their own right first.
    Signers capacitiesOf(const Account& account) const;
    Result<Signer, Obstacle> approver(const Account& account, const std::optional<QString>& principal) const;
    std::optional<Obstacle> obstacleToDeciding(const Signer& signer) const;
    std::optional<Obstacle> obstacleToApproving(const Signer& signer, const Signers& earlier) const;
    /// Whether they are known to be another person than those before them.
    std::optional<Obstacle> obstacleToBeingAnother(const Signer& signer, const Signers& earlier) const;
    QStringList rolesOfPlace(qsizetype place) const;
    bool canComplete(const Signers& earlier, const Signers& candidates) const;
    bool canFillSteps(const Signers& earlier, Absentees absentees) const;
    bool isRequester(const QString& name) const;
    bool isBarred(const Signer& signer) const;
    bool isWithinLimit(const QStringList& held, const QStringList& deciding) const;
    bool needsOwner(const Signers& signers) const;
    bool needsRequester(const Signers& signers) const;

    const Draft& m_content;
    const Binding& m_binding;
    const Tool& m_tool;
    const Policy& m_policy;
    Instant m_now;
    QList<Account> m_people;
    QList<Delegation> m_delegations;
    /// The accounts that `on_behalf_of` may mean.
    QStringList m_requesters;
    QList<int> m_escalatedSteps;
    /// The approvals so far, each with the roles that it has today.
    Signers m_signed;
};

} // namespace keyturn
