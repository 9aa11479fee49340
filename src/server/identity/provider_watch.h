#pragma once

#include "server/base/repeater.h"
#include "server/engine/engine.h"
#include "server/identity/provider.h"

namespace keyturn::server {

/// Asks the identity provider again about everyone who is signed in, so that a lost role or a closed account is noticed
/// within minutes. While the provider is down, nothing changes.
class ProviderWatch {
public:
    /// By tenant.
    using Providers = std::function<QMap<QString, IdentityProvider>()>;

    ProviderWatch(Engine& engine, Providers providers);

private:
    /// False if no one's turn has come.
    bool recheckOne(const QString& tenant, const IdentityProvider& provider);

    Engine& m_engine;
    Providers m_providers;
    Repeater m_repeater;
};

} // namespace keyturn::server
