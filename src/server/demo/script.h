#pragma once

#include "core/request/view.h"
#include "server/demo/colleague.h"
#include "server/demo/demo_accounts.h"
#include "server/demo/sandbox.h"
#include "server/demo/scenario.h"
#include "server/http/outgoing.h"

#include <QSemaphore>

namespace keyturn::server {

/// The demo's agent and colleagues. They are clients like any other: they use HTTPS, tokens, passwords and keys.
class Script {
public:
    /// Returns once the scenes are filed, and then goes on answering requests for evidence.
    Script(DemoJob job, QList<Scene> scenes, DemoSecrets secrets, Sandbox& sandbox);
    ~Script();
    Q_DISABLE_COPY_MOVE(Script)

private:
    http::CallResult call(const QString& token, const http::Outgoing& outgoing) const;
    QSet<QString> filedCallIds() const;
    void fileScenes(Sandbox& sandbox);
    void play(const RequestView& request, const QJsonValue& step);

    Colleague& signedIn(const QString& name);
    void answerRequestsForEvidence();

    DemoSecrets m_secrets;
    QByteArray m_authorities;
    QList<Scene> m_scenes;
    std::map<QString, Colleague> m_colleagues;
    QSemaphore m_stop;
    std::unique_ptr<QThread> m_thread;
};

} // namespace keyturn::server
