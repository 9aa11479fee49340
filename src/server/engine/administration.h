#pragma once

#include "core/administration/changes.h"
#include "server/engine/controls.h"

#include <QUrl>

namespace keyturn::server {

Result<ChangePlan> planChangeIn(const TenantReader& reader, const ToolCall& call, PolicyOrigin origin);
/// Plans a change under the lock, and makes it. Gives the reason if it cannot be made.
std::optional<Problem> makeChange(Write& write, const ToolCall& call, const controls::Author& author);

/// Where an invitation leads.
struct InvitationAddress {
    QUrl url;
    /// The CA that the desktop pins, if any.
    QByteArray authorityPem;
};

/// The invitation of a person, or the token of a program, whose account has no credentials. It is given once, so that
/// no one administrator can take over an account whose invitation is on its way.
Result<QString> issueCredential(Write& write, const QString& name, const QString& actor,
                                const InvitationAddress& address);

} // namespace keyturn::server
