#pragma once

#include "core/crypto/jws.h"
#include "core/request/view.h"
#include "server/http/outgoing.h"

namespace keyturn::server {

/// A scripted reviewer, who signs in with a password and signs with a key like any other.
class Colleague {
public:
    Colleague(http::Peer server, const QString& name, QString password);

    /// Fills in what names the request, and steps up where that is needed.
    void decide(const RequestView& request, Statement statement) const;
    /// Approves the open card once it has been read for a while, and opens the next ordinary one that no one has.
    void workTheQueue();

private:
    void openNextCard();

    http::Peer m_server;
    QString m_password;
    SigningKey m_key = SigningKey::generate();
    std::optional<RequestView> m_openCard;
    Instant m_openedAt;
};

} // namespace keyturn::server
