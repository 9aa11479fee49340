#include "server/execution/own_connector.h"

#include "server/engine/administration.h"
#include "server/store/entries.h"

namespace keyturn::server {
namespace {

/// The entry that the request's change left. It commits with the change, so it is the second read.
std::optional<QString> referenceOfChange(const TenantReader& reader, const QString& requestId) {
    const auto entry = store::entryOfChange(reader.scope(), requestId);
    return entry ? std::optional("entry " + QString::number(*entry)) : std::nullopt;
}

} // namespace

Preview OwnConnector::preview(const ConnectorCall& call) {
    m_engine.sync(m_tenant);
    const SnapshotReader reader = m_engine.read(m_tenant);
    return previewOf(planChangeIn(reader, call, PolicyOrigin::Stored), reader.now);
}

command::Sent OwnConnector::execute(const Execution& execution) {
    const QString& requestId = execution.binding.requestId;
    return m_engine.run(m_tenant, [&](Write& write) -> command::Sent {
        if (!referenceOfChange(write, requestId)) {
            const QString author = execution.binding.onBehalfOf.value_or(systemActor);
            if (const auto refusal = makeChange(write, execution.call, {author, requestId})) {
                return {command::Sent::Status::Declined, std::nullopt, refusal->detail};
            }
        }
        return {command::Sent::Status::Accepted, referenceOfChange(write, requestId)};
    });
}

command::Read OwnConnector::verify(const ConnectorCall&, const QString& idempotencyKey, const std::optional<QString>&) {
    const auto reference = referenceOfChange(m_engine.read(m_tenant), idempotencyKey.section('-', 0, 0));
    return {reference ? command::Read::Finding::Applied : command::Read::Finding::Absent, {}, reference};
}

} // namespace keyturn::server
