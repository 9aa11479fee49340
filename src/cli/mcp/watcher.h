#pragma once

#include "client/api/api.h"

#include <QPointer>

namespace keyturn::mcp {

/// Waits for requests to change, on connections of its own so that no filing or claim queues behind a long poll.
class Watcher {
public:
    Watcher(const client::ServerAddress& address, const QString& token) : m_transport(address, token, {}) {}

    /// Gives the request once it has left this state, or as it is after at most `timeout`. An outage is waited out.
    /// Each watch has an owner of its own, and ends with it.
    void watch(const QString& id, State state, Duration timeout, const client::Callback<RequestView>& then);

private:
    void ask(const QString& id, State state, Duration hold, const client::Callback<RequestView>& then);

    client::Transport m_transport;
    QList<QPointer<const QObject>> m_holders;
};

} // namespace keyturn::mcp
