#pragma once

#include "server/base/shared_value.h"
#include "server/connectors/connector.h"
#include "server/connectors/failures.h"

namespace keyturn::server {

/// By tenant and name.
using ConnectorMap = QMap<std::pair<QString, QString>, std::shared_ptr<Connector>>;

/// Each tenant's connectors. Any thread may use it.
class Connectors {
public:
    using Factory = std::function<std::shared_ptr<Connector>(const QString& tenant)>;

    /// In place of all that were configured before. Calls that have begun go on with the old ones.
    void set(const ConnectorMap& configured);
    /// These two before any use. Every tenant has Keyturn's own connector, also one that is added later.
    void setOwn(Factory own) { m_own = std::move(own); }
    /// `lookAgain` may call `set`, if the configuration has gained a connector.
    void onMissing(std::function<void()> lookAgain) { m_lookAgain = std::move(lookAgain); }

    std::shared_ptr<Connector> find(const QString& tenant, const std::optional<QString>& name) const;
    ConnectorFailures& failures() const { return *m_failures; }

private:
    SharedValue<ConnectorMap> m_named;
    Factory m_own;
    std::function<void()> m_lookAgain;
    std::shared_ptr<ConnectorFailures> m_failures = std::make_shared<ConnectorFailures>();
};

} // namespace keyturn::server
