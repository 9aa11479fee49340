#pragma once

#include "desktop/queues/queue.h"
#include "desktop/theme/text.h"

namespace keyturn::desktop {

/// How long a card, or a new version of it, must have been on screen before it can be approved.
constexpr Duration armingDelay = 1s;

enum class Choice {
    Reject,
    RequestEvidence,
    Acknowledge,
    Assign,
    Edit,
    Release,
    Approve,
    TakeBack,
    Recall,
    Resolve,
    Undo
};

/// What the decision bar offers on a card, and why anything is off. The server decides what is allowed; this only
/// spares a reviewer the refusal.
struct Choices {
    Q_DECLARE_TR_FUNCTIONS(Choices)
public:
    struct Circumstances {
        bool isLive = false;
        bool isSelected = false;
        bool isArmed = false;
        bool isBusy = false;
        Instant now;
        QString reviewer;
        /// Who else has the card open.
        QStringList colleagues = {};
    };

    /// Each that is offered, and whether it is on.
    QMap<Choice, bool> offered;
    QString approveLabel;
    /// It has a red finding, so approving takes a reason.
    bool approvesAnyway = false;
    /// How many requests a rejection is for.
    int requestCount = 1;
    QString whyOff;
    /// Who has signed, and who is still needed.
    Spans signatures;
    QString hint;
    /// Everything is off, because the request is not in the list beside its card.
    bool isUnlisted = false;

    static Choices of(const KnownRequest& request, const Circumstances& moment);
    /// Several requests can only be rejected together.
    static Choices ofSeveral(const QList<RequestPtr>& requests, const Circumstances& moment);
    /// Why this version cannot be approved by this account, apart from the link and the timing.
    static std::optional<QString> obstacleToApproval(const KnownRequest& request, Instant now);
    /// The reviewer's approval stands on the present version, and the action has not started.
    static bool canTakeBack(const RequestView& view, const QString& reviewer);

private:
    void offerDecisions(const KnownRequest& request, const Circumstances& moment);
    static Spans signaturesOf(const KnownRequest& request);
};

} // namespace keyturn::desktop
