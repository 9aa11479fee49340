#pragma once

#include "core/crypto/jws.h"
#include "core/request/view.h"
#include "server/http/outgoing.h"

#include <QSet>

namespace keyturn::server {

/// What an approval of this card overrides: the names of its failed checks, if it has any.
std::optional<QStringList> overriddenChecks(const Card& card);

/// A scripted reviewer, who signs in with a password and signs with a key like any other.
class Colleague {
public:
    Colleague(http::Peer server, const QString& name, QString password);

    /// Fills in what names the request, and steps up where that is needed.
    void decide(const RequestView& request, Statement statement) const;
    /// Approves the open card once it has been read for a while, and opens the next of these calls that no one has.
    /// Stops after a share of the work, since a queue with only the mistakes left would give them away.
    void workTheQueue(const QSet<QString>& rightCallIds);

    /// Answers each question that is put to this colleague.
    void answerMentions();

private:
    void openNextCard(const QSet<QString>& callIds);

    http::Peer m_server;
    QString m_password;
    SigningKey m_key = SigningKey::generate();
    std::optional<RequestView> m_openCard;
    Instant m_openedAt;
    int m_cardsRead = 0;
    qint64 m_feedCursor = 0;
};

} // namespace keyturn::server
