#pragma once

#include "core/administration/approval_rules.h"
#include "core/request/bodies.h"
#include "core/request/event.h"
#include "core/request/security.h"

namespace keyturn {

/// An installation of the desktop, as one person's key.
struct Device {
    QString keyId;
    QString owner;
    QJsonObject jwk;
    Instant firstSeen;
    Instant lastSeen;
    bool revoked = false;

    static void fields(auto& self, auto&& field) {
        field("key_id", self.keyId);
        field("owner", self.owner);
        field("jwk", self.jwk);
        field("first_seen", self.firstSeen);
        field("last_seen", self.lastSeen);
        field("revoked", self.revoked);
    }
};

/// What an administrator sees.
struct Overview {
    QList<Account> accounts;
    QList<Device> devices;
    QStringList roles;
    QString policy;
    QString policySha256;
    /// The latest, newest first.
    QList<Event> changes;
    QList<ApprovalRule> approvalRules = {};
    QList<RoleRule> roleRules = {};
    QList<SecurityKey> securityKeys = {};

    static void fields(auto& self, auto&& field) {
        field("accounts", self.accounts);
        field("devices", self.devices);
        field("roles", self.roles);
        field("policy", self.policy);
        field("policy_sha256", self.policySha256);
        field("changes", self.changes);
        field("approval_rules", self.approvalRules);
        field("role_rules", self.roleRules);
        field("security_keys", self.securityKeys);
    }
};

struct ChangeBody {
    ToolCall call;
    QString reason;
    /// The author's. Without them, another administrator could propose at their unlocked desk.
    FreshCredentials credentials;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        ToolCall::fields(self.call, field);
        field("reason", self.reason);
        FreshCredentials::fields(self.credentials, field);
    }
};

/// A person's invitation, or a program's token. The server keeps only its digest.
struct CredentialAnswer {
    QString secret;

    static void fields(auto& self, auto&& field) { field("secret", self.secret); }
};

} // namespace keyturn
