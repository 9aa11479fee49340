#include "server/server.h"
#include "server/audit/log.h"

namespace keyturn::server {

Server::Server(QString databasePath, http::Listener& listener, Connectors connectors, ServerKeys keys)
    : m_databasePath(std::move(databasePath)), m_listener(listener), m_connectors(std::move(connectors)),
      m_keys(std::move(keys)), m_writer(m_databasePath, systemTime,
                                        [this](const QStringList& changedRequests) {
                                            m_listener.wake(changedRequests + QStringList{changesTopic});
                                            m_scheduler.wake();
                                        }),
      m_review(m_writer, m_connectors, m_keys.grant, systemTime), m_scheduler(m_databasePath, m_review, m_connectors) {}

Server::~Server() {
    m_scheduler.stop();
    m_listener.stop();
    m_router.reset();
}

void Server::start(const QString& homeTenant, const Routes& extraRoutes, std::unique_ptr<Outbox> outbox,
                   std::function<void()> onSignal) {
    m_writer.run(homeTenant, [this](Write& write) { audit::noteKeys(write, m_keys); });
    m_outbox = std::move(outbox);
    m_review.announceThrough(*m_outbox);
    m_outbox->start(m_databasePath, m_writer, homeTenant);
    m_eraser = std::make_unique<Eraser>(m_writer, m_review, homeTenant);
    m_router = std::make_unique<Router>(
        Services{m_writer, m_review, m_connectors, m_keys, m_filingRate, m_presence, homeTenant}, m_databasePath,
        extraRoutes);
    m_listener.start(*m_router, std::move(onSignal));
    m_scheduler.start();
}

} // namespace keyturn::server
