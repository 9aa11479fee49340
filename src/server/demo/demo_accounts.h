#pragma once

#include "core/request/bodies.h"
#include "server/engine/engine.h"

#include <QDir>

namespace keyturn::server {

inline const QString scriptedAgent = "scripted-agent";

struct DemoSecrets {
    DemoAccess access;
    /// The scripted agent has an account of its own, so that it never answers for the user's agent.
    QString scriptToken;

    static void fields(auto& self, auto&& field) {
        field("access", self.access);
        field("script_token", self.scriptToken);
    }
};

/// Made at the first start, and kept in the folder.
DemoSecrets demoSecretsIn(const QDir& folder, DemoJob job);

/// Adds those that the tenant lacks.
void addDemoAccounts(Engine& engine, const QString& tenant, const DemoSecrets& secrets, DemoJob job, Instant at);

} // namespace keyturn::server
