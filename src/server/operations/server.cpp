#include "server/operations/server.h"

#include "server/engine/controls.h"
#include "server/engine/credentials.h"
#include "server/execution/own_connector.h"
#include "server/views/topics.h"

#include <QCoreApplication>
#include <QScopeGuard>

namespace keyturn::server {

Server::Server(const DataFolder& folder, const Deployment& deployment, http::Listener& listener)
    : m_listener(listener), m_deployment(deployment),
      m_engine({deployment.database, folder.lastCommits(), "server"}, ServerKeys::in(folder.keys()), m_connectors),
      m_presence([this](const QString& tenant) { m_listener.wake({tenantTopic(tenant), anyChangeTopic}); }) {
    m_connectors.set(deployment.connectors);
    m_connectors.setOwn([this](const QString& tenant) { return std::make_shared<OwnConnector>(m_engine, tenant); });
    m_engine.onRequest(std::bind_front(&Outbox::post, &m_outbox));
    m_engine.onNews([this](const News& news) {
        if (m_listener.hasWaiters()) {
            m_listener.wake(topicsWokenBy(news));
        }
        m_scheduler.takeNews(news);
    });
    auto stopOnError = qScopeGuard([this] { m_engine.stop(); });
    for (const QString& tenant : m_engine.storedTenants()) {
        m_engine.refresh(tenant);
    }
    stopOnError.dismiss();
}

Server::~Server() {
    m_scheduler.stop();
    m_listener.stop();
    m_fetcher.stop();
    if (m_router) {
        m_router->stop();
    }
    m_outbox.stop();
    m_eraser.reset();
    m_filterBuilder.reset();
    m_watch.reset();
    m_providerWatch.reset();
    m_engine.stop();
}

void Server::configure(const Deployment& deployment) {
    m_deployment.set(deployment);
    m_connectors.set(deployment.connectors);
    if (m_router) {
        m_outbox.start(deployment.webhooks);
    }
}

void Server::start(const Routes& extraRoutes, const std::function<void()>& onHangUp) {
    for (const QString& tenant : m_engine.tenants()) {
        m_engine.run(tenant, [](Write& write) {
            controls::noteKeys(write);
            credentials::encryptPlainSecrets(write);
        });
    }
    m_outbox.start(m_deployment.get()->webhooks);
    m_eraser.emplace(m_engine);
    m_filterBuilder.emplace(m_engine);
    m_watch.emplace(m_engine);
    m_providerWatch.emplace(m_engine, [this] { return m_deployment.get()->providers; });
    m_listener.start(m_router.emplace(m_services, extraRoutes), [onHangUp](http::Signal signal) {
        QMetaObject::invokeMethod(QCoreApplication::instance(),
                                  signal == http::Signal::Reload ? onHangUp : &QCoreApplication::quit,
                                  Qt::QueuedConnection);
    });
    m_scheduler.start();
}

void quitFromAnyThread() {
    QMetaObject::invokeMethod(QCoreApplication::instance(), &QCoreApplication::quit, Qt::QueuedConnection);
}

} // namespace keyturn::server
