#include "server/identity/provider_watch.h"

#include "server/engine/controls.h"
#include "server/engine/credentials.h"

namespace keyturn::server {

namespace {

using store::ProviderSessionRow;

void takeRecheck(Write& write, ProviderSessionRow session, const Result<ProviderAnswer>& answer,
                 const SsoRules& rules) {
    Account account = write.account(session.account).value();
    bool hasEnded = !answer && answer.error().code == Code::Unauthenticated;
    if (answer && !answer->refreshToken.isEmpty()) {
        session.encryptedRefreshToken =
            write.keys().secrets.encrypt(answer->refreshToken.toUtf8(), write.tenant(), account.name);
        write.put(session);
    }
    if (answer && !answer->claims.isEmpty() && rules.traits().givesRoles) {
        if (const auto roles = rolesIn(answer->claims, rules); roles && *roles != account.roles) {
            account.roles = *roles;
            controls::saveAccount(write, account, providerActor);
            hasEnded = roles->isEmpty();
        }
    }
    if (hasEnded) {
        credentials::endSignIns(write, account.name);
        write.append({.kind = EventKind::SignedOut, .actor = providerActor, .subject = account.name});
    }
}

} // namespace

ProviderWatch::ProviderWatch(Engine& engine, Providers providers)
    : m_engine(engine), m_providers(std::move(providers)), m_repeater("Identity provider", [this] {
          Duration pause = 10s;
          const QMap<QString, IdentityProvider> byTenant = m_providers();
          for (const auto& [tenant, provider] : byTenant.asKeyValueRange()) {
              pause = m_engine.tenants().contains(tenant) && recheckOne(tenant, provider)
                          ? Duration()
                          : std::min(pause, provider.recheckEvery);
          }
          return pause;
      }) {}

bool ProviderWatch::recheckOne(const QString& tenant, const IdentityProvider& provider) {
    const auto firstDue = [&](const TenantReader& reader) {
        const auto due = reader.state().directory.allOf<ProviderSessionRow>([&](const ProviderSessionRow& row) {
            return row.checkedAt + provider.recheckEvery <= reader.now && reader.now < row.expiresAt;
        });
        return due.isEmpty() ? std::nullopt : std::optional(std::ranges::min(due, {}, &ProviderSessionRow::checkedAt));
    };
    // It is taken under the lock, so that two nodes do not spend one refresh token.
    const auto session = !firstDue(m_engine.read(tenant)) ? std::nullopt : m_engine.run(tenant, [&](Write& write) {
        auto taken = firstDue(write);
        if (taken) {
            taken->checkedAt = write.now;
            write.put(*taken);
        }
        return taken;
    });
    if (!session) {
        return false;
    }
    const auto [token, subject] = [&] {
        const SnapshotReader reader = m_engine.read(tenant);
        return std::pair(reader.keys().secrets.decrypt(session->encryptedRefreshToken, tenant, session->account),
                         reader.account(session->account).value().ssoSubject);
    }();
    const auto answer = provider.refresh(QString::fromUtf8(token), subject.value_or(QString()));
    m_engine.run(tenant, [&](Write& write) {
        // Otherwise they have signed in again meanwhile.
        if (const auto* present = write.state().directory.find<ProviderSessionRow>(session->account);
            present != nullptr && present->encryptedRefreshToken == session->encryptedRefreshToken) {
            takeRecheck(write, *present, answer, provider.rules);
        }
    });
    return true;
}

} // namespace keyturn::server
