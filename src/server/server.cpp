#include "server/server.h"

namespace keyturn::server {

Server::Server(QString databasePath, http::Listener& listener, Connectors connectors, const SigningKey& grantKey)
    : m_databasePath(std::move(databasePath)), m_listener(listener), m_connectors(std::move(connectors)),
      m_writer(m_databasePath, systemTime,
               [this](const QStringList& changedRequests) {
                   m_listener.wake(changedRequests + QStringList{changesTopic});
                   m_scheduler.wake();
               }),
      m_review(m_writer, m_connectors, grantKey, systemTime), m_scheduler(m_databasePath, m_review, m_connectors) {}

Server::~Server() {
    m_scheduler.stop();
    m_listener.stop();
    m_router.reset();
}

void Server::start(const QString& homeTenant, const Routes& extraRoutes, std::function<void()> onSignal) {
    m_router = std::make_unique<Router>(
        Services{m_writer, m_review, m_connectors, m_filingRate, m_presence, homeTenant}, m_databasePath, extraRoutes);
    m_listener.start(*m_router, std::move(onSignal));
    m_scheduler.start();
}

} // namespace keyturn::server
