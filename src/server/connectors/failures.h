#pragma once

#include <QString>
#include <map>
#include <memory>
#include <mutex>

namespace keyturn::server {

class Connector;

/// How often each connector's calls have failed on this node.
class ConnectorFailures {
public:
    struct Source {
        QString tenant;
        QString connector;
        /// "preview", "evidence", "execute" or "verify".
        QString call;

        bool operator<(const Source& other) const {
            return std::tie(tenant, connector, call) < std::tie(other.tenant, other.connector, other.call);
        }
    };

    /// Logs it and counts it.
    void add(const Source& source, const QString& reason);
    std::map<Source, qint64> counts() const;

private:
    mutable std::mutex m_mutex;
    std::map<Source, qint64> m_counts;
};

/// The same connector, which now adds its failures to `failures`.
std::shared_ptr<Connector> monitored(std::shared_ptr<Connector> connector, const QString& tenant, const QString& name,
                                     std::shared_ptr<ConnectorFailures> failures);

} // namespace keyturn::server
