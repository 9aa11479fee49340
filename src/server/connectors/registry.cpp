#include "server/connectors/registry.h"

namespace keyturn::server {

void Connectors::set(const ConnectorMap& configured) {
    ConnectorMap named;
    for (const auto& [key, connector] : configured.asKeyValueRange()) {
        named[key] = monitored(connector, key.first, key.second, m_failures);
    }
    m_named.set(named);
}

std::shared_ptr<Connector> Connectors::find(const QString& tenant, const std::optional<QString>& name) const {
    if (!name) {
        return nullptr;
    }
    if (name == ownConnector && m_own) {
        return m_own(tenant);
    }
    if (m_lookAgain && !m_named.get()->contains({tenant, *name})) {
        m_lookAgain();
    }
    return m_named.get()->value({tenant, *name});
}

} // namespace keyturn::server
