#pragma once

#include "core/base/problem.h"
#include "core/json/wire.h"
#include "core/request/account.h"
#include "core/request/security.h"
#include "core/request/version.h"

namespace keyturn {

/// A recall closes an approved request for good. A retraction takes back only the signer's own approval.
enum class DecisionKind { Approve, Reject, RequestEvidence, Recall, Resolve, Retract, Other };
constexpr auto namesOf(DecisionKind) {
    return std::array{"approve", "reject", "request_evidence", "recall", "resolve", "retract"};
}

/// What an executor reports, or a reviewer found out.
enum class RunResult { Succeeded, Failed, Unknown };
constexpr auto namesOf(RunResult) {
    return std::array{"succeeded", "failed", "unknown"};
}

/// What a reviewer signs.
struct Statement {
    QString jti;
    qint64 issuedAtSeconds = 0;
    QString requestId;
    int version = 0;
    QString digest;
    DecisionKind decision = DecisionKind::Reject;
    std::optional<QString> note;
    std::optional<QStringList> wanted;
    std::optional<QString> challenge;
    std::optional<QString> confirmation;
    std::optional<RunResult> result;
    std::optional<qint64> reviewMs;
    /// The findings that the reviewer approves in spite of. Names only, since agents get the statement.
    std::optional<QStringList> acknowledged;
    /// The person for whom a delegate signs. With none, the server chooses.
    std::optional<QString> standsInFor;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("jti", self.jti);
        field("iat", self.issuedAtSeconds);
        field("request_id", self.requestId);
        field("version", self.version);
        field("digest", self.digest);
        field("decision", self.decision);
        field("note", self.note);
        field("wanted", self.wanted);
        field("challenge", self.challenge);
        field("confirmation", self.confirmation);
        field("result", self.result);
        field("review_ms", self.reviewMs);
        field("stands_in_for", self.standsInFor);
        field("acknowledged", self.acknowledged);
    }
};

/// A statement that the server accepted.
struct Decision {
    QString reviewer;
    DecisionKind kind = DecisionKind::Reject;
    int version = 0;
    QString digest;
    Instant at;
    std::optional<QString> note;
    QStringList wanted;
    std::optional<RunResult> result;
    QStringList roles;
    /// The most that they could approve in this currency. None where there was no limit, or no money.
    std::optional<Decimal> limit;
    /// How they had signed in, and whether they gave their credentials again for this decision.
    SignInMethod authentication = SignInMethod::None;
    bool steppedUp = false;
    std::optional<Duration> readFor;
    QString jti;
    QString payloadSha256;
    /// The compact JWS.
    QString statement;
    QStringList acknowledged;
    /// For an approval under a plan: the index of the step that it filled.
    std::optional<int> step = std::nullopt;
    /// Under which a delegate signed.
    std::optional<Delegation> delegation = std::nullopt;
    /// The administrators who had confirmed the reviewer, where that was needed.
    std::optional<QStringList> confirmedBy = std::nullopt;
    /// Of a step-up with a security key. Only the receipt gives it out.
    std::optional<KeyEvidence> securityKey = std::nullopt;
    /// This process has verified the statement's signature. It is not stored.
    bool isSignatureVerified = false;

    /// Its note is the reason for approving in spite of findings. That may quote what was looked up, so no agent gets
    /// it.
    bool isOverride() const { return !acknowledged.isEmpty(); }
    std::optional<QString> standsInFor() const { return delegation ? std::optional(delegation->from) : std::nullopt; }

    static constexpr std::array omittedIfAbsent{"step", "delegation", "confirmed_by", "security_key"};

    static void fields(auto& self, auto&& field) {
        field("reviewer", self.reviewer);
        field("decision", self.kind);
        field("version", self.version);
        field("digest", self.digest);
        field("at", self.at);
        field("note", self.note);
        field("wanted", self.wanted);
        field("result", self.result);
        field("roles", self.roles);
        field("limit", self.limit);
        field("authentication", self.authentication);
        field("stepped_up", self.steppedUp);
        field("review_ms", self.readFor);
        field("jti", self.jti);
        field("payload_sha256", self.payloadSha256);
        field("statement", self.statement);
        field("step", self.step);
        field("delegation", self.delegation);
        field("confirmed_by", self.confirmedBy);
        field("security_key", self.securityKey);
        field("acknowledged", self.acknowledged);
    }
};

/// What an executor is handed, signed by the server.
struct Grant {
    QString requestId;
    QString digest;
    FrozenObject binding;
    QStringList statements;
    qint64 expiresAtSeconds = 0;

    static void fields(auto& self, auto&& field) {
        field("request_id", self.requestId);
        field("digest", self.digest);
        field("binding", self.binding);
        field("statements", self.statements);
        field("exp", self.expiresAtSeconds);
    }
};

struct SignedGrant {
    Grant content;
    /// The compact JWS.
    QString jws;
};

/// What the next approver of this version must retype, if anything: only the last one, of an irreversible action.
std::optional<QString> confirmationFor(const Version& version, qsizetype approvalsSoFar);
bool confirms(const QString& typed, const QString& expected);
/// Whether this is the total of a payment run, in any usual notation. Several currencies are joined by "+".
bool confirms(const QString& typed, const Totals& expected);

} // namespace keyturn
