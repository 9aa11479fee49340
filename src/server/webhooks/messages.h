#pragma once

#include "server/webhooks/mail.h"
#include "server/webhooks/webhook.h"

namespace keyturn::server {

/// A request that waits for someone, as a digest lists it.
struct WaitingRequest {
    QString id;
    QString action;
    Instant expiresAt;
};

struct Digest {
    QList<WaitingRequest> toDecide;
    QList<WaitingRequest> toLookInto;
    QList<WaitingRequest> mentions;
};

/// What is sent links to the card. It holds nothing with which to decide, no look-up and no comment.
QJsonObject messageFor(const Webhook& webhook, const Alert& alert, const Request& request);
QJsonObject messageFor(const Webhook& webhook, const Digest& digest, Instant now);
/// None for a person without a usable address.
std::optional<Mail> mailFor(const Account& person, const Webhook& webhook, const Alert& alert, const Request& request);
std::optional<Mail> mailFor(const Account& person, const Webhook& webhook, const Digest& digest);
/// For the person whose devices or credentials this entry is about. None for any other entry.
std::optional<Mail> mailAboutAccount(const Event& event, const Facts& facts, const Webhook& webhook);

WaitingRequest waitingRequestOf(const Request& request);

} // namespace keyturn::server
