#include "server/server.h"

#include "server/audit/log.h"
#include "server/review/administration.h"
#include "server/store/accounts.h"

#include <QCoreApplication>

namespace keyturn::server {

Server::Server(Deployment deployment, http::Listener& listener, ServerKeys keys)
    : m_deployment(std::move(deployment)), m_listener(listener), m_keys(std::move(keys)),
      m_writer(m_deployment.database, systemTime, std::bind_front(&Server::wake, this)),
      m_review(m_writer, m_deployment.connectors, m_keys.grant, systemTime),
      m_scheduler(m_deployment.database, m_review, m_deployment.connectors), m_outbox(m_deployment.webhooks) {
    m_deployment.connectors.setOwn(
        [this](const QString& tenant) { return std::make_shared<OwnConnector>(m_writer, m_review, tenant); });
}

Server::~Server() {
    m_scheduler.stop();
    m_listener.stop();
    m_router.reset();
}

void Server::start(const Routes& extraRoutes) {
    Database database(m_deployment.database);
    for (const QString& tenant : allTenants(database)) {
        m_writer.run(tenant, [this](Write& write) {
            audit::noteKeys(write, m_keys);
            write.hasErased =
                store::encryptPlainTotpSecrets(write.scope, [&](const QByteArray& secret, const QString& name) {
                    return m_keys.secrets.encrypt(secret, write.scope.tenant, name);
                });
        });
    }
    m_review.announceThrough(m_outbox);
    m_outbox.start(m_deployment.database, m_writer);
    m_eraser = std::make_unique<Eraser>(m_deployment.database, m_writer, m_review);
    m_heads = std::make_unique<HeadWatch>(m_deployment.database, std::bind_front(&Server::wake, this));
    m_router = std::make_unique<Router>(
        Services{m_writer, m_review, m_deployment, m_keys, m_filingRate, m_presence, m_metrics}, extraRoutes);
    m_listener.start(*m_router, quitFromAnyThread);
    m_scheduler.start();
}

void Server::wake(const QStringList& changedRequests) {
    m_listener.wake(changedRequests + QStringList{changesTopic});
    m_scheduler.wake();
}

void quitFromAnyThread() {
    QMetaObject::invokeMethod(QCoreApplication::instance(), &QCoreApplication::quit, Qt::QueuedConnection);
}

} // namespace keyturn::server
