#pragma once

#include "core/rules/alerting.h"
#include "server/store/database.h"

namespace keyturn::server::store {

/// A message that waits for its webhook.
struct Message {
    QString id;
    QString webhook;
    QString requestId;
    int version = 0;
    AlertKind kind = AlertKind::Outcome;
    QByteArray body;
    int attempts = 0;
    /// It has the MAC that the server gave it.
    bool isGenuine = true;
};

/// A row whose id begins with this is no message. It holds the time of a webhook's next digest, or the last entry
/// that people have been told of.
inline const QString planPrefix = "plan ";

void addMessage(const Scope& scope, const Message& message, Instant dueAt);
std::optional<Message> nextMessage(const Scope& scope, const QString& webhook, Instant now);
/// Puts a message off, unless it is no longer due because another node has taken it.
bool takeMessage(const Scope& scope, const QString& id, Instant now, Instant until);
void postponeMessage(const Scope& scope, const QString& id, int attempts, Instant dueAt);
void removeMessage(const Scope& scope, const QString& id);
/// None if there is no such message.
std::optional<QByteArray> bodyOfMessage(const Scope& scope, const QString& id);
/// Without the plans.
qint64 countMessages(const Scope& scope);
/// For the messages of an older format.
void signMessages(const Scope& scope);

} // namespace keyturn::server::store
