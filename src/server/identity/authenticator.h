#pragma once

#include "core/identity/invitation.h"
#include "core/request/bodies.h"
#include "server/engine/engine.h"
#include "server/identity/provider.h"

namespace keyturn::server {

/// Someone who has just given their credentials.
struct Authenticated {
    Account account;
    std::optional<KeyEvidence> securityKey = std::nullopt;
};

/// Checks who someone is, and gives what that earns. It hashes with Argon2id and calls the identity provider, so it
/// belongs on the password workers.
class Authenticator {
public:
    Authenticator(Engine& engine, const TenantReader& reader, std::optional<IdentityProvider> provider,
                  webauthn::Site site)
        : m_engine(engine), m_reader(reader), m_provider(std::move(provider)), m_site(std::move(site)) {}

    Result<SignInAnswer> signIn(const SignInBody& body);
    Result<SignInAnswer> enrol(const EnrolmentBody& body);
    Result<SsoStartAnswer> startSso(const SsoStartBody& body) const;
    /// For someone who is signed in. A wrong password counts towards the pause.
    Result<Authenticated> confirm(const Account& person, const FreshCredentials& given, Purpose purpose,
                                  const QStringList& digests = {});
    Result<ChallengeAnswer> stepUpForCredentials(const Account& person, const FreshCredentials& given);
    Result<ChallengeAnswer> stepUp(const Account& reviewer, const QString& requestId, const ChallengeBody& body);
    Result<ChallengeAnswer> stepUp(const Account& reviewer, const RunChallengeBody& body);

private:
    ChallengeAnswer issueChallenge(Challenge challenge, const QStringList& requestIds);
    Result<Authenticated> confirmAtProvider(const Account& person, const SsoProof& proof, Purpose purpose,
                                            const QStringList& digests);
    Result<ProviderAnswer> redeem(const SsoProof& proof, const std::optional<QString>& digest) const;

    Engine& m_engine;
    const TenantReader& m_reader;
    std::optional<IdentityProvider> m_provider;
    webauthn::Site m_site;
};

Problem noSuchInvitation();

} // namespace keyturn::server
