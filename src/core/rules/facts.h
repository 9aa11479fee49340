#pragma once

#include "core/crypto/jws.h"
#include "core/policy/policy.h"
#include "core/request/security.h"
#include "core/request/subjects.h"
#include "core/request/view.h"

namespace keyturn {

struct DeviceKey {
    QString owner;
    PublicKey key;
    bool revoked = false;
};

/// Proof that a reviewer has just given their credentials for these digests. It is good for one decision on each.
struct Challenge {
    QString reviewer;
    QStringList digests;
    Instant expiresAt;
    /// For a payment run: what its requests add up to.
    Totals totals = {};
    std::optional<KeyEvidence> securityKey = std::nullopt;
    /// It has no digests, and is good for one change of the person's keys or authenticator.
    bool changesCredentials = false;
    /// Its person has a security key, and gave other credentials.
    bool avoidsKey = false;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("digests", self.digests);
        field("totals", self.totals);
        field("security_key", self.securityKey);
        field("changes_credentials", self.changesCredentials);
        field("avoids_key", self.avoidsKey);
    }
};

struct ConnectorTraits {
    /// Otherwise it previews and verifies only.
    bool executes = true;
    /// How long the tool remembers an idempotency key. With none, nothing is ever sent twice.
    std::optional<Duration> keyLifetime;
    Duration timeout = 20s;
    /// Its tools have `[tools.sql]`.
    bool runsSql = false;
    /// Its tools have `[tools.rest]`.
    bool runsRest = false;

    /// At a REST service, each call has its own.
    std::optional<Duration> keyLifetimeFor(const RestRule* rest) const {
        return runsRest && rest != nullptr ? rest->call.idempotentFor : keyLifetime;
    }
};

/// What is kept of each request for comparing others with it.
struct ComparisonData {
    Impact impact;
    QString paramsSha256;
    bool edited = false;
    std::optional<QString> lastNote;
    /// A short digest of each parameter, once its outcome has been unknown. A retry is recognised by them.
    std::optional<QMap<QString, QString>> paramDigests;
    std::optional<bool> isOnHold = std::nullopt;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("impact", self.impact);
        field("params_sha256", self.paramsSha256);
        field("edited", self.edited);
        field("last_note", self.lastNote);
        field("param_digests", self.paramDigests);
        field("on_hold", self.isOnHold);
    }
};

/// Another request with a shared subject.
struct Neighbour {
    QString id;
    State state = State::Pending;
    Instant filedAt;
    std::optional<QString> agent;
    QString tool;
    bool sharesTarget = false;
    ComparisonData comparison;
    QStringList reviewerRoles = {};
};

/// The sum of the requests that share all of these.
struct EarlierAmount {
    QString subject;
    QString tool;
    /// Empty where there is no payee.
    QString payeeKey;
    QString currency;
    Decimal amount;
};

/// Of one standing, for each subject. A flood of filings then slows no one, and cannot push a payment
/// or a rejection off the card.
constexpr qsizetype mostNeighbours = 50;

/// What the server knows about a tenant. Rules only read from it.
class Facts {
public:
    virtual ~Facts() = default;

    virtual QString tenant() const = 0;
    virtual std::optional<Account> account(const QString& name) const = 0;
    virtual QList<Account> people() const = 0;
    /// Also those that have not begun, or have run out.
    virtual QList<Delegation> delegations() const = 0;
    virtual std::optional<DeviceKey> deviceKey(const QString& keyId) const = 0;
    virtual bool hasSecurityKey(const QString& keyId) const = 0;
    virtual std::optional<Challenge> challenge(const QString& token) const = 0;
    virtual QList<Freeze> freezes() const = 0;
    virtual std::optional<Instant> lastRestore() const = 0;
    virtual std::optional<ConnectorTraits> connector(const QString& name) const = 0;

    virtual Version firstVersion(const QString& requestId) const = 0;
    virtual qint64 openRequestCount(const QString& agent) const = 0;
    virtual QJsonObject presentParams(const QString& requestId) const = 0;
    /// Open or filed since `since`, newest first, up to `mostNeighbours`. Never an expired one, or the request itself.
    virtual QList<Neighbour> neighbours(const Subjects& subjects, const QString& requestId, Instant since) const = 0;
    /// The newest other requests that have run for one of these subjects, however long ago.
    virtual QList<Neighbour> lastRuns(const Subjects& subjects, const QString& requestId, qsizetype count) const = 0;
    /// Of all other requests that are open, or have run and were filed since `since`.
    virtual QList<EarlierAmount> amountsOn(const Subjects& subjects, const QString& requestId, Instant since) const = 0;
    /// The impact of each other request of this agent and tool that holds a reservation made since `since`.
    virtual QList<Impact> reservations(const Binding& binding, Instant since) const = 0;
    /// Whether another request for this connector and one of these targets is in flight, or moved after that entry.
    virtual bool isTargetBusy(const Request& request, std::optional<qint64> sinceEntry) const = 0;
    /// Of the requests for this connector and one of these targets that are said to have run, and are not verified.
    virtual QList<Status> reportedOnTargets(const Request& request) const = 0;
    /// The request's undo, unless that was closed without effect.
    virtual std::optional<QString> undoOf(const QString& requestId) const = 0;

    /// Unguessable hex, for an id or a salt.
    virtual QString freshHex(int byteCount) const = 0;
    virtual QString signGrant(const Grant& grant) const = 0;
};

/// All that a rule may know beside the request and the command.
struct RuleContext {
    const Policies& policies;
    const Facts& facts;
    Instant now;

    const Policy& policy() const { return *policies.current; }
};

} // namespace keyturn
