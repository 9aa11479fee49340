#pragma once

#include "server/engine/tenant_reader.h"
#include "server/webhooks/webhook.h"

namespace keyturn::server {

/// The bodies of today's digest: one for a channel, or one for each person. There is none where nothing waits.
QByteArrayList digestsFor(const Webhook& webhook, const TenantReader& reader);

} // namespace keyturn::server
