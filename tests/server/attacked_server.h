#pragma once

#include "server/driver.h"
#include "support/fake_connector.h"
#include "support/installed_server.h"

namespace keyturn::test {

/// An installed server whose database a test changes behind its back. Its connector would pay twice. The analyst
/// reviews refunds, and the administrator is also an auditor.
struct AttackedServer {
    AttackedServer();

    Answer asAdmin(const QString& path, const std::optional<QJsonObject>& body = std::nullopt);
    /// "tampered" or "rolled_back" once there is an alarm, or nothing after a generous wait.
    QString awaitAlarm();
    /// The same at once.
    QString alarm();
    /// An approved refund that waits in its recall window.
    QJsonValue waitingRefund();
    QJsonValue paidRefund();
    /// What keyturn-cli says of the request's receipt.
    Finished verifyReceipt(const QJsonValue& request);
    /// Runs the command, signs in again, and lifts the freeze. Gives what the command printed.
    QString recover();

    FakeConnector connector;
    InstalledServer server{connector.configuration()};
    const QByteArray policy;
};

} // namespace keyturn::test
