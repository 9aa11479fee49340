#pragma once

#include "desktop/queues/queue.h"

namespace keyturn::desktop {

/// Signs and sends decisions, one at a time. Each is for the version that the caller showed, whatever has arrived
/// since.
class Decider : public QObject {
    Q_OBJECT
public:
    using Done = std::function<void(const Result<RequestPtr>&)>;

    Decider(Session& session, QObject* parent) : QObject(parent), m_session(session) {}

    Session& session() const { return m_session; }
    bool isBusy() const { return m_isBusy; }

    /// `comment` is a note for colleagues.
    void decide(const RequestPtr& shown, const Statement& statement, Done done,
                const QString& comment = {}); /// Trades the credentials for a challenge, and then approves.
    void stepUpAndApprove(const RequestPtr& shown, const Statement& statement, const FreshCredentials& credentials,
                          Done done, const QString& comment);
    void saveEdit(const RequestPtr& shown, const EditBody& edit, Done done);
    /// Gives the new request.
    void fileUndo(const RequestPtr& shown, Done done);
    void acknowledge(const RequestPtr& shown, Done done);

signals:
    void busyChanged();

private:
    void setBusy(bool busy);
    /// Busy until the answer comes, which the session takes in.
    client::Callback<RequestView> awaiting(Done done);

    Session& m_session;
    bool m_isBusy = false;
};

} // namespace keyturn::desktop
