#pragma once

#include "core/json/wire.h"
#include "core/policy/terms.h"

namespace keyturn {

/// A reader is a program that reads the audit log and the reports, and changes nothing.
enum class AccountKind { Person, Agent, Executor, Reader };
constexpr auto namesOf(AccountKind) {
    return std::array{"person", "agent", "executor", "reader"};
}

/// With none, an invitation or a token is yet to be made. Only the demo's people have a password alone.
enum class SignInMethod { None, Invited, Password, PasswordAndCode, SingleSignOn, Token, Other };

constexpr auto namesOf(SignInMethod) {
    return std::array{"none", "invited", "password", "password_totp", "sso", "token"};
}

/// How it is known that an account belongs to a person who has no other.
struct Vetting {
    /// When the present credentials were given out.
    Instant since;
    std::optional<QString> invitedBy = std::nullopt;
    QStringList confirmedBy = {};
    /// Where only one administrator's word stands behind the account: that administrator, who may hold it.
    std::optional<QString> restsOn = std::nullopt;

    static void fields(auto& self, auto&& field) {
        field("since", self.since);
        field("invited_by", self.invitedBy);
        field("confirmed_by", self.confirmedBy);
        field("rests_on", self.restsOn);
    }
};

/// What an identity provider does for an account, beside naming its person.
struct ProviderTraits {
    bool givesRoles = true;
    /// It asks for credentials again when told to.
    bool reauthenticates = true;

    bool operator==(const ProviderTraits&) const = default;

    static void fields(auto& self, auto&& field) {
        field("gives_roles", self.givesRoles);
        field("reauthenticates", self.reauthenticates);
    }
};

struct Account {
    QString name;
    AccountKind kind = AccountKind::Person;
    std::optional<QString> email;
    QStringList roles;
    /// An agent's or executor's tools; "*" stands for all.
    QStringList tools;
    /// The one person an agent acts for.
    std::optional<QString> actsFor;
    std::optional<Instant> expiresAt;
    bool revoked = false;
    SignInMethod method = SignInMethod::None;
    /// The provider and its name for this person.
    std::optional<QString> ssoSubject;
    std::optional<QString> displayName = std::nullopt;
    /// With none, it counts as confirmed: it comes from the server's command line, or from format 1.
    std::optional<Vetting> vetting = std::nullopt;
    /// With none, the usual ones.
    std::optional<ProviderTraits> provider = std::nullopt;
    /// A subject that has given this account's address, unverified, and waits for an administrator to link it.
    std::optional<QString> ssoClaimant = std::nullopt;
    std::optional<Instant> resetAt = std::nullopt;
    /// When an administrator last revoked one of its security keys.
    std::optional<Instant> keyRevokedAt = std::nullopt;
    /// The roles of those for whom this person stands in at present. They are worked out, and never stored or sent.
    QStringList delegatedRoles = {};

    bool isActive(Instant now) const { return !revoked && (!expiresAt || now < *expiresAt); }
    bool mayUse(const QString& tool) const { return tools.contains(tool) || tools.contains("*"); }
    bool isAuditor() const { return kind == AccountKind::Person && roles.contains("auditor"); }
    bool isAdministrator() const { return kind == AccountKind::Person && roles.contains("admin"); }
    bool isOverseer() const { return isAuditor() || isAdministrator(); }
    bool readsAllRecords() const { return isAuditor() || kind == AccountKind::Reader; }
    bool isConfirmed() const { return !vetting || !vetting->confirmedBy.isEmpty(); }
    /// Two accounts are two people only if this differs.
    QString personBehind() const { return vetting ? vetting->restsOn.value_or(name) : name; }
    bool canBeConfirmed() const {
        return ssoClaimant || (vetting && (!isConfirmed() || vetting->restsOn) &&
                               !isOneOf(method, SignInMethod::None, SignInMethod::Invited));
    }
    bool usesProvider() const { return method == SignInMethod::SingleSignOn; }
    bool hasProvidersRoles() const { return usesProvider() && provider.value_or(ProviderTraits()).givesRoles; }
    bool needsOwnSecondFactor() const { return usesProvider() && !provider.value_or(ProviderTraits()).reauthenticates; }
    bool holdsOneOf(const QStringList& wanted) const {
        const auto isWanted = [&](const QString& role) { return wanted.contains(role); };
        return kind == AccountKind::Person &&
               (std::ranges::any_of(roles, isWanted) || std::ranges::any_of(delegatedRoles, isWanted));
    }
    bool isCalled(const QString& nameOrAddress) const {
        const QString given = nameOrAddress.trimmed().toCaseFolded();
        return given == name.toCaseFolded() || (email && given == email->toCaseFolded());
    }

    static constexpr std::array omittedIfAbsent{"display_name", "vetting", "provider", "sso_claimant", "reset_at"};
    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("kind", self.kind);
        field("email", self.email);
        field("roles", self.roles);
        field("tools", self.tools);
        field("acts_for", self.actsFor);
        field("expires_at", self.expiresAt);
        field("revoked", self.revoked);
        field("authentication", self.method);
        field("sso_subject", self.ssoSubject);
        field("display_name", self.displayName);
        field("vetting", self.vetting);
        field("provider", self.provider);
        field("sso_claimant", self.ssoClaimant);
        field("reset_at", self.resetAt);
        field("key_revoked_at", self.keyRevokedAt);
    }
};

/// One person lets another stand in for them, for a period.
struct Delegation {
    QString id;
    QString from;
    QString to;
    Instant startsAt;
    Instant until;

    bool isActive(Instant now) const { return startsAt <= now && now <= until; }
    bool operator==(const Delegation&) const = default;

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("from", self.from);
        field("to", self.to);
        field("starts_at", self.startsAt);
        field("until", self.until);
    }
};

enum class FreezeScope { Everything, Agent, Tool, Other };
constexpr auto namesOf(FreezeScope) {
    return std::array{"everything", "agent", "tool"};
}

/// Why the server has stopped trusting its database.
enum class AlarmCause { Tampered, RolledBack, Other };
constexpr auto namesOf(AlarmCause) {
    return std::array{"tampered", "rolled_back"};
}

/// While it stands, nothing that it covers starts.
struct Freeze {
    FreezeScope scope = FreezeScope::Everything;
    QString name;
    QString by;
    Instant at;
    /// Set on the server's own freeze, which only `keyturn-server recover` ends.
    std::optional<AlarmCause> alarm;
    /// Only for people whom the freeze concerns.
    std::optional<QString> reason = std::nullopt;

    bool covers(const QString& tool, const std::optional<QString>& agent) const {
        // An emergency is when policy and roles need changing. During an alarm, not even those are trusted.
        return (alarm || !isOwnTool(tool)) &&
               (scope == FreezeScope::Everything || (scope == FreezeScope::Tool ? name == tool : name == agent));
    }

    static constexpr std::array omittedIfAbsent{"alarm", "reason"};
    bool operator==(const Freeze&) const = default;
    static void fields(auto& self, auto&& field) {
        field("scope", self.scope);
        field("name", self.name);
        field("by", self.by);
        field("at", self.at);
        field("alarm", self.alarm);
        field("reason", self.reason);
    }
};

} // namespace keyturn
