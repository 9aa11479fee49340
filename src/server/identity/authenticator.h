#pragma once

#include "core/identity/invitation.h"
#include "core/request/bodies.h"
#include "server/deployment.h"
#include "server/store/writer.h"

namespace keyturn::server {

QString newToken();

/// Checks who someone is, and gives what that earns. It hashes with Argon2id and calls the identity provider, so it
/// belongs on the password workers.
class Authenticator {
public:
    Authenticator(Scope scope, Writer& writer, const Deployment& deployment, const ServerKeys& keys)
        : m_scope(std::move(scope)), m_writer(writer), m_deployment(deployment), m_keys(keys) {}

    Result<SignInAnswer> signIn(const SignInBody& body);
    Result<SignInAnswer> enrol(const EnrolmentBody& body);
    Result<SsoStartAnswer> startSso(const SsoStartBody& body) const;
    /// For someone who is signed in. A wrong password counts towards the pause.
    Result<Account> confirm(const Account& person, const FreshCredentials& given, const std::optional<QString>& digest);
    Result<ChallengeAnswer> stepUp(const Account& reviewer, const QString& requestId, const ChallengeBody& body);

private:
    Result<Account> redeem(const SsoProof& proof, const std::optional<QString>& digest) const;

    Scope m_scope;
    Writer& m_writer;
    const Deployment& m_deployment;
    const ServerKeys& m_keys;
};

Problem noSuchInvitation();

} // namespace keyturn::server
