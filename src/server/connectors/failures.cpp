#include "server/connectors/failures.h"

#include "core/text/masking.h"
#include "core/text/visible.h"
#include "server/connectors/connector.h"

#include <QLoggingCategory>

namespace keyturn::server {
namespace {

class MonitoredConnector final : public Connector {
public:
    using Report = std::function<void(const QString& call, const QString& reason)>;

    MonitoredConnector(std::shared_ptr<Connector> inner, Report report)
        : m_inner(std::move(inner)), m_report(std::move(report)) {}

    ConnectorTraits traits() const override { return m_inner->traits(); }

    Preview preview(const ConnectorCall& call) override {
        const auto fault = kindFault(traits(), call);
        Preview preview = fault ? Preview::unavailable(*fault) : m_inner->preview(call);
        if (preview.answer == Preview::Availability::Unavailable || preview.isOversized) {
            m_report("preview", preview.failure);
        }
        return preview;
    }

    command::Sent execute(const Execution& execution) override {
        using enum command::Sent::Status;
        command::Sent sent = m_inner->execute(execution);
        if (isOneOf(sent.answer, Declined, NotSent, None)) {
            // The tool's own words may be about a customer, so they stay on the request, where retention erases them.
            m_report("execute", "See request " + execution.binding.requestId + '.');
        }
        return sent;
    }

    command::Read verify(const ConnectorCall& call, const QString& idempotencyKey,
                         const std::optional<QString>& reference) override {
        command::Read read = m_inner->verify(call, idempotencyKey, reference);
        if (read.finding == command::Read::Finding::NoAnswer) {
            m_report("verify", "See request " + idempotencyKey.section('-', 0, 0) + ". " + read.failure);
        }
        return read;
    }

    void fetchEvidence(FetchedSource& source) override {
        m_inner->fetchEvidence(source);
        if (source.answer == FetchedSource::Status::None) {
            m_report("evidence", source.failure);
        }
    }

private:
    std::shared_ptr<Connector> m_inner;
    Report m_report;
};

} // namespace

void ConnectorFailures::add(const Source& source, const QString& reason) {
    static const QLoggingCategory category("keyturn.connector");
    qCWarning(category, "The connector %s of the tenant %s failed at %s. %s", qUtf8Printable(source.connector),
              qUtf8Printable(source.tenant), qUtf8Printable(source.call),
              qUtf8Printable(visible(masked(reason).left(300))));
    const std::lock_guard lock(m_mutex);
    ++m_counts[source];
}

std::map<ConnectorFailures::Source, qint64> ConnectorFailures::counts() const {
    const std::lock_guard lock(m_mutex);
    return m_counts;
}

std::shared_ptr<Connector> monitored(std::shared_ptr<Connector> connector, const QString& tenant, const QString& name,
                                     std::shared_ptr<ConnectorFailures> failures) {
    return std::make_shared<MonitoredConnector>(std::move(connector), [tenant, name, failures = std::move(failures)](
                                                                          const QString& call, const QString& reason) {
        failures->add({tenant, name, call}, reason);
    });
}

} // namespace keyturn::server
