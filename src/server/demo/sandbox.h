#pragma once

#include "server/demo/sandbox_tools.h"
#include "server/routes/call.h"

namespace keyturn::server {

/// Stands in for billing and the other systems of the starter policy. It speaks the connector protocol, and keeps
/// records and a ledger in a database of its own.
class Sandbox {
public:
    Sandbox(const QString& databasePath, QString token, PublicKey grantKey);

    /// The three connector routes and `GET /sandbox/ledger`.
    Routes routes();
    /// Unless the record exists. An invoice's record of the system "faults" makes its refund go wrong.
    void seed(const QString& system, const QString& id, const QJsonObject& record);

private:
    http::Response preview(Database& database, const ToolCall& call);
    http::Response execute(Database& database, const ToolCall& call, const QString& grant, const QString& key);
    http::Response verify(Database& database, const QString& key);
    http::Response ledger(Database& database);
    bool isGranted(const ToolCall& call, const QString& grant) const;

    QString m_token;
    PublicKey m_grantKey;
    Writer m_writer;
};

} // namespace keyturn::server
