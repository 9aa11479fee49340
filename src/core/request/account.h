#pragma once

#include "core/json/wire.h"
#include "core/policy/terms.h"

namespace keyturn {

enum class AccountKind { Person, Agent, Executor };
constexpr auto namesOf(AccountKind) {
    return std::array{"person", "agent", "executor"};
}

/// With none, an invitation or a token is yet to be made. Only the demo's people have a password alone.
enum class SignInMethod { None, Invited, Password, PasswordAndCode, SingleSignOn, Token, Other };

constexpr auto namesOf(SignInMethod) {
    return std::array{"none", "invited", "password", "password_totp", "sso", "token"};
}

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
    /// The roles of those for whom this person stands in at present. They are worked out, and never stored or sent.
    QStringList delegatedRoles = {};

    bool isActive(Instant now) const { return !revoked && (!expiresAt || now < *expiresAt); }
    bool mayUse(const QString& tool) const { return tools.contains(tool) || tools.contains("*"); }
    bool isAuditor() const { return kind == AccountKind::Person && roles.contains("auditor"); }
    bool isAdministrator() const { return kind == AccountKind::Person && roles.contains("admin"); }
    bool isOverseer() const { return isAuditor() || isAdministrator(); }
    bool holdsOneOf(const QStringList& wanted) const {
        const auto isWanted = [&](const QString& role) { return wanted.contains(role); };
        return kind == AccountKind::Person &&
               (std::ranges::any_of(roles, isWanted) || std::ranges::any_of(delegatedRoles, isWanted));
    }
    bool isCalled(const QString& nameOrAddress) const {
        const QString given = nameOrAddress.trimmed().toCaseFolded();
        return given == name.toCaseFolded() || (email && given == email->toCaseFolded());
    }

    static constexpr std::array omittedIfAbsent{"display_name"};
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
