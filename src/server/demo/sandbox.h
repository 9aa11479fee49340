#pragma once

#include "server/api/call.h"
#include "server/demo/sandbox_tools.h"

namespace keyturn::server {

/// Stands in for billing and the other systems of the starter policy. It speaks the connector protocol, and keeps
/// records and a ledger in a database of its own.
class Sandbox {
public:
    Sandbox(const QString& databasePath, QString token, PublicKey grantKey);

    /// The four connector routes and `GET /sandbox/ledger`.
    Routes routes();
    /// Adds the `before` of each record that does not exist yet. An invoice's record of the system "faults" makes its
    /// refund go wrong.
    void seed(const QList<RecordChange>& records);

private:
    void inTransaction(const std::function<void()>& work);
    http::Response answer(Database& database, const http::Request& request);
    http::Response execute(Database& database, const QJsonValue& body, const QString& key);
    http::Response verify(Database& database, const QString& key);
    http::Response ledger(Database& database);
    bool isGranted(const ToolCall& call, const QString& grant) const;

    QString m_token;
    PublicKey m_grantKey;
    std::mutex m_mutex;
    Database m_database;
};

} // namespace keyturn::server
