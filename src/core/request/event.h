#pragma once

#include "core/request/comment.h"
#include "core/request/state.h"
#include "core/request/statement.h"

namespace keyturn {

enum class EventKind {
    Filed,
    NewVersion,
    Decided,
    StateChanged,
    Held,
    SentAgain,
    Acknowledged,
    FilingRefused,
    VersionRefused,
    DecisionRefused,
    ClaimRefused,
    ReportRefused,
    SignedIn,
    SignedOut,
    SteppedUp,
    CredentialsRefused,
    AccountAdded,
    AccountChanged,
    AccountRevoked,
    DeviceRevoked,
    CredentialsReset,
    CredentialIssued,
    Enrolled,
    Restored,
    PolicyActivated,
    Frozen,
    Thawed,
    KeyActivated,
    BreakAcknowledged,
    TextErased,
    RequestErased,
    AlarmRaised,
    Escalated,
    Commented,
    MentionRead,
    Delegated,
    DelegationEnded,
    DeviceAdded,
    SecurityKeyAdded,
    SecurityKeyRemoved,
    AuthenticatorAdded,
    Confirmed,
    Other,
};
constexpr auto namesOf(EventKind) {
    return std::array{"filed",
                      "new_version",
                      "decided",
                      "state_changed",
                      "held",
                      "sent_again",
                      "acknowledged",
                      "filing_refused",
                      "version_refused",
                      "decision_refused",
                      "claim_refused",
                      "report_refused",
                      "signed_in",
                      "signed_out",
                      "stepped_up",
                      "credentials_refused",
                      "account_added",
                      "account_changed",
                      "account_revoked",
                      "device_revoked",
                      "credentials_reset",
                      "credential_issued",
                      "enrolled",
                      "restored",
                      "policy_activated",
                      "frozen",
                      "thawed",
                      "key_activated",
                      "break_acknowledged",
                      "text_erased",
                      "request_erased",
                      "alarm_raised",
                      "escalated",
                      "commented",
                      "mention_read",
                      "delegated",
                      "delegation_ended",
                      "device_added",
                      "security_key_added",
                      "security_key_removed",
                      "authenticator_added",
                      "confirmed"};
}

/// The name under which the server itself acts. No account can have it.
inline const QString systemActor = "(keyturn)";
/// Whoever has the server's host, and needs no second administrator.
inline const QString consoleActor = "(command line)";
inline const QString providerActor = "(identity provider)";

/// Something that happened. It becomes an audit entry, so it holds identifiers and digests and no customer text.
struct Event {
    EventKind kind = EventKind::StateChanged;
    Instant at;
    QString actor;
    std::optional<QString> requestId;
    std::optional<int> version;
    std::optional<QString> digest;
    /// The request's state afterwards.
    std::optional<State> state;
    std::optional<Cause> cause;
    std::optional<Occasion> occasion;
    std::optional<DecisionKind> decision;
    std::optional<Code> refusal;
    /// The account, tool or key concerned, or the digest of the statement, comment or policy.
    std::optional<QString> subject;
    /// Those that a person was given, or a program's tools.
    std::optional<QStringList> roles;
    /// The person for whom the actor signed.
    std::optional<QString> standsInFor;
    std::optional<CommentKind> comment;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("event", self.kind);
        field("at", self.at);
        field("actor", self.actor);
        field("request_id", self.requestId);
        field("version", self.version);
        field("digest", self.digest);
        field("state", self.state);
        field("cause", self.cause);
        field("occasion", self.occasion);
        field("decision", self.decision);
        field("refusal", self.refusal);
        field("subject", self.subject);
        field("roles", self.roles);
        field("stands_in_for", self.standsInFor);
        field("comment", self.comment);
    }
};

} // namespace keyturn
