#pragma once

#include "core/crypto/jws.h"
#include "core/request/bodies.h"
#include "support/fixtures.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QProcess>
#include <QTemporaryDir>

namespace keyturn::test {

struct Answer {
    /// 0 if the server did not answer.
    int status = 0;
    QJsonValue json;
    QMap<QByteArray, QByteArray> headers;
    QByteArray body = {};

    /// "409 stale_version", or "200": one comparison that says much when it fails.
    QString verdict() const;
    QStringList pointers() const;
};

/// A call that is under way while events flow.
struct PendingCall {
    std::unique_ptr<QNetworkAccessManager> network;
    std::unique_ptr<QNetworkReply> reply;

    /// Waits for it. The body can be had once.
    Answer answer() const;
};

class DemoServer;

/// A signed-in person with a key, who speaks the protocol by hand.
struct Reviewer {
    DemoServer* server;
    QString name;
    QString token;
    SigningKey key;

    /// A statement on this version of the request. `extra` adds or replaces members.
    QString statement(const QJsonValue& request, const QString& decision, const QJsonObject& extra = {}) const;
    Answer send(const QJsonValue& request, const QString& statement) const;
    Answer decide(const QJsonValue& request, const QString& decision, const QJsonObject& extra = {}) const;
    QString challenge(const QJsonValue& request) const;
    /// With the step-up and the confirmation that the request takes.
    Answer approve(const QJsonValue& request) const;
    /// `changes` are merged into the request's parameters.
    Answer edit(const QJsonValue& request, const QJsonObject& changes) const;
};

/// The real keyturn-server, as a child process on a free port of loopback. Under `with-postgres` it uses that.
class DemoServer {
public:
    /// It starts on a copy of `original`, if that names another server's folder.
    explicit DemoServer(const QByteArray& policy = quickPolicy(), QStringList arguments = {"--empty"},
                        const QString& original = {});
    virtual ~DemoServer();
    Q_DISABLE_COPY_MOVE(DemoServer)

    /// On the same folder and database.
    std::unique_ptr<DemoServer> anotherNode() const;
    /// Through a proxy, from now on.
    void reachAt(const QString& url) { m_access.url = url; }
    /// As kill -9 does.
    void kill();
    /// On the same folder and port, with another policy if one is given.
    void restart(const QByteArray& policy = {});

    /// Files it and has these people approve. Stops the program if any of that is refused.
    QJsonValue approved(const QJsonObject& proposal, const QStringList& approvers = {"analyst"});

    const DemoAccess& access() const { return m_access; }
    qint64 processId() const { return m_process.processId(); }
    /// A file of SQLite's, or a URL of PostgreSQL's.
    QString database() const { return m_databaseUrl.isEmpty() ? path("keyturn.sqlite") : m_databaseUrl; }
    QString path(const QString& name) const { return m_folder->filePath(name); }

    /// With no body, a GET. Events keep flowing while it waits.
    Answer call(const QString& token, const QString& path, const std::optional<QByteArray>& body,
                const QByteArray& idempotencyKey = {});
    Answer get(const QString& token, const QString& path) { return call(token, path, std::nullopt); }
    Answer post(const QString& token, const QString& path, const QJsonObject& body = {},
                const QByteArray& idempotencyKey = {});
    Answer remove(const QString& token, const QString& path);
    /// On a connection of its own, and without waiting.
    PendingCall begin(const QString& token, const QString& path, const std::optional<QJsonObject>& body = {}) const;

    /// As the agent. Gives the request, or the problem.
    QJsonValue file(const QJsonObject& proposal) { return post(m_access.agentToken, "/v1/requests", proposal).json; }
    QJsonValue reload(const QJsonValue& request) { return get(m_access.executorToken, pathOf(request)).json; }
    /// The request once it is in this state, or as it is after a generous wait.
    QJsonValue waitFor(const QJsonValue& request, const QString& state);
    const Reviewer& reviewer(const QString& name);

    /// The sandbox's effects.
    QJsonArray ledger();
    /// Runs SQL on the server's database, as someone with access to the file could.
    QList<QVariantList> sql(const QString& statement, const QVariantList& values = {}) const;
    /// The same as someone who also has the server's keys, and signs the rows again. It sets a scene, such as an age.
    void sqlWithKeys(const QString& statement, const QVariantList& values = {}) const;
    /// The audit entries, of one request or of all.
    QJsonArray entries(const QJsonValue& request = {}) const;

    static QString pathOf(const QJsonValue& request, const QString& ending = {}) {
        return "/v1/requests/" + request["id"].toString() + ending;
    }

protected:
    /// Not yet started.
    explicit DemoServer(std::shared_ptr<QTemporaryDir> folder);

    virtual void start(const QByteArray& policy);

    QProcess m_process;
    DemoAccess m_access;
    QString m_databaseUrl;
    std::map<QString, Reviewer> m_reviewers;

private:
    QNetworkRequest requestFor(const QString& token, const QString& path, const QByteArray& idempotencyKey) const;

    std::shared_ptr<QTemporaryDir> m_folder;
    QStringList m_arguments;
    QNetworkAccessManager m_network;
};

} // namespace keyturn::test
