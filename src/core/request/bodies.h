#pragma once

#include "core/crypto/digest.h"
#include "core/request/account.h"
#include "core/request/security.h"
#include "core/request/statement.h"

/// The small bodies of the API.
namespace keyturn {

struct SsoStartBody {
    QString redirectUri;
    QString codeChallenge;
    QString state;
    std::optional<QString> digest;

    static void fields(auto& self, auto&& field) {
        field("redirect_uri", self.redirectUri);
        field("code_challenge", self.codeChallenge);
        field("state", self.state);
        field("digest", self.digest);
    }
};

struct SsoStartAnswer {
    /// For the browser.
    QString url;
    QString ticket;
    /// Given in place of those two, if the provider takes only these ports in a redirect.
    QList<int> ports = {};

    static void fields(auto& self, auto&& field) {
        field("ports", self.ports);
        field("url", self.url);
        field("ticket", self.ticket);
    }
};

/// What a trip to the identity provider brought back.
struct SsoProof {
    QString ticket;
    QString code;
    QString codeVerifier;

    static void fields(auto& self, auto&& field) {
        field("ticket", self.ticket);
        field("code", self.code);
        field("code_verifier", self.codeVerifier);
    }
};

struct SignInBody {
    QString username;
    QString password;
    QJsonObject deviceKey;
    std::optional<QString> totp = std::nullopt;
    /// In place of name, password and code.
    std::optional<SsoProof> sso = std::nullopt;
    /// In place of the code.
    std::optional<KeyAssertion> securityKey = std::nullopt;

    static constexpr bool omitsAbsent = true;

    static void fields(auto& self, auto&& field) {
        field("username", self.username);
        field("password", self.password);
        field("device_key", self.deviceKey);
        field("totp", self.totp);
        field("security_key", self.securityKey);
        field("sso", self.sso);
    }
};

struct SignInAnswer {
    QString token;
    QString keyId;
    Instant expiresAt;
    Account account;
    /// The provider did not ask for credentials, so a desktop starts locked and asks for the key or the code.
    bool mustUnlock = false;

    static void fields(auto& self, auto&& field) {
        field("token", self.token);
        field("key_id", self.keyId);
        field("expires_at", self.expiresAt);
        field("account", self.account);
        field("must_unlock", self.mustUnlock);
    }
};

/// One of these, or the password with the code.
struct FreshCredentials {
    QString password;
    std::optional<SsoProof> sso = std::nullopt;
    std::optional<QString> totp = std::nullopt;
    std::optional<KeyAssertion> securityKey = std::nullopt;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("password", self.password);
        field("sso", self.sso);
        field("totp", self.totp);
        field("security_key", self.securityKey);
    }
};

struct ChallengeBody {
    QString digest;
    FreshCredentials credentials;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("digest", self.digest);
        FreshCredentials::fields(self.credentials, field);
    }
};

/// One step-up for all the payments of a run.
struct RunChallengeBody {
    QStringList digests;
    FreshCredentials credentials;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("digests", self.digests);
        FreshCredentials::fields(self.credentials, field);
    }
};

/// What a trip to the identity provider must have been started for, to approve these.
inline std::optional<QString> digestForProvider(const QStringList& digests) {
    if (digests.isEmpty()) {
        return std::nullopt;
    }
    return digests.size() == 1 ? digests.first() : sha256Hex(digests.join(' ').toUtf8());
}

struct ConfirmationBody {
    /// From the screen of the person who is confirmed.
    QString code;
    FreshCredentials credentials;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("code", self.code);
        FreshCredentials::fields(self.credentials, field);
    }
};

struct FreezeBody {
    FreezeScope scope = FreezeScope::Everything;
    QString name;
    std::optional<QString> reason = std::nullopt;
    /// The request that gave rise to it. Its activity keeps the reason.
    std::optional<QString> requestId = std::nullopt;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("scope", self.scope);
        field("name", self.name);
        field("reason", self.reason);
        field("request_id", self.requestId);
    }
};

struct PresenceBody {
    std::optional<QString> requestId;

    static void fields(auto& self, auto&& field) { field("request_id", self.requestId); }
};

struct ChallengeAnswer {
    QString challenge;

    static void fields(auto& self, auto&& field) { field("challenge", self.challenge); }
};

struct DecisionBody {
    QString statement;
    /// A note on an approval, for colleagues. The statement's own note is for the agent.
    std::optional<QString> comment = std::nullopt;

    static constexpr bool omitsAbsent = true;

    static void fields(auto& self, auto&& field) {
        field("statement", self.statement);
        field("comment", self.comment);
    }
};

struct EditBody {
    qint64 baseVersion = 0;
    QJsonObject params;
    QString note;

    static void fields(auto& self, auto&& field) {
        field("base_version", self.baseVersion);
        field("params", self.params);
        field("note", self.note);
    }
};

struct RevisionBody {
    qint64 baseVersion = 0;
    QJsonObject proposal;

    static void fields(auto& self, auto&& field) {
        field("base_version", self.baseVersion);
        field("proposal", self.proposal);
    }
};

/// A tool and its parameters, as an executor claims them and as a connector gets them.
struct ToolCall {
    QString tool;
    QJsonObject params;

    static void fields(auto& self, auto&& field) {
        field("tool", self.tool);
        field("params", self.params);
    }
};

struct ClaimAnswer {
    QString grant;
    QString idempotencyKey;

    static void fields(auto& self, auto&& field) {
        field("grant", self.grant);
        field("idempotency_key", self.idempotencyKey);
    }
};

struct ReportBody {
    RunResult status = RunResult::Unknown;
    std::optional<QString> reference;
    /// The tool's own words on a failure.
    std::optional<QString> detail;

    static void fields(auto& self, auto&& field) {
        field("status", self.status);
        field("reference", self.reference);
        field("detail", self.detail);
    }
};

enum class RecordsFinding { NotChecked, Unchanged, Changed };
constexpr auto namesOf(RecordsFinding) {
    return std::array{"not_checked", "unchanged", "changed"};
}

struct RecheckAnswer {
    RecordsFinding records = RecordsFinding::NotChecked;
    Instant checkedAt;
    /// The version that was checked.
    QString digest;
    /// The facts on its card that have another value now, with that value.
    QList<Fact> changedFacts;

    static void fields(auto& self, auto&& field) {
        field("records", self.records);
        field("checked_at", self.checkedAt);
        field("changed_facts", self.changedFacts);
        field("digest", self.digest);
    }
};

struct VersionList {
    QList<CanonicalVersion> items;

    static void fields(auto& self, auto&& field) { field("items", self.items); }
};

struct FreezeList {
    QList<Freeze> items;

    static void fields(auto& self, auto&& field) { field("items", self.items); }
};

/// What the demo's inbox is filled with.
enum class DemoJob { Tour, Refunds, Payments, Prices };
constexpr auto namesOf(DemoJob) {
    return std::array{"tour", "refunds", "payments", "prices"};
}

/// The demo server's `demo.json`.
struct DemoAccess {
    QString url;
    QString caPath;
    QString agentToken;
    QString executorToken;
    /// The bearer token that connectors get, the sandbox too.
    QString connectorToken;
    QMap<QString, QString> passwords;

    static void fields(auto& self, auto&& field) {
        field("url", self.url);
        field("ca", self.caPath);
        field("agent_token", self.agentToken);
        field("executor_token", self.executorToken);
        field("connector_token", self.connectorToken);
        field("passwords", self.passwords);
    }
};

} // namespace keyturn
