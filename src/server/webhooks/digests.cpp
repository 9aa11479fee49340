#include "server/webhooks/digests.h"

#include "core/json/wire_text.h"
#include "core/rules/access.h"
#include "core/rules/discussing.h"
#include "server/store/listing.h"
#include "server/webhooks/messages.h"

namespace keyturn::server {

namespace {

/// By person. A channel's has the empty name.
using Digests = QMap<QString, Digest>;

void addToDigests(Digests& digests, const Request& request, const Webhook& webhook, const RuleContext& context) {
    const auto add = [&](QList<WaitingRequest> Digest::* list, const QStringList& names) {
        for (const QString& name : names) {
            digests[name].*list << waitingRequestOf(request);
        }
    };
    const bool isEmail = webhook.format == WebhookFormat::Email;
    const Alert alert = alertOnWhatWaits(request, context.now);
    const bool waits = request.needsAttention() || (request.state() == State::Pending && !request.isOnHold());
    if (waits && webhook.isFor(alert.roles)) {
        const Binding& binding = request.binding();
        const auto tool = context.policies.governingOrRefusing(binding.schemaRef, binding.schemaSha256);
        add(request.needsAttention() ? &Digest::toLookInto : &Digest::toDecide,
            isEmail ? recipientsOf(alert, request, *tool, context) : QStringList{QString()});
    }
    for (const QString& name :
         isEmail&& webhook.isFor(request.status.reviewerRoles) ? request.discussion().unreadBy : QStringList()) {
        if (const auto person = context.facts.account(name); person && maySee(*person, request.status)) {
            add(&Digest::mentions, {name});
        }
    }
}

} // namespace

QByteArrayList digestsFor(const Webhook& webhook, const TenantReader& reader) {
    Digests digests;
    for (const QString& id : store::waitingForPeople(reader.scope())) {
        if (const auto stored = reader.request(id)) {
            addToDigests(digests, stored->request, webhook, reader.context());
        }
    }
    QByteArrayList bodies;
    for (auto [name, digest] : digests.asKeyValueRange()) {
        std::ranges::stable_sort(digest.toDecide, {}, &WaitingRequest::expiresAt);
        if (name.isEmpty()) {
            bodies << wire::text(messageFor(webhook, digest, reader.now));
        } else if (const auto mail = mailFor(reader.account(name).value_or(Account()), webhook, digest)) {
            bodies << wire::text(*mail);
        }
    }
    return bodies;
}

} // namespace keyturn::server
