#include "server/attacked_server.h"

#include <QTest>

namespace keyturn::test {

AttackedServer::AttackedServer()
    : policy(
          quickPolicy() +
          toolTable("waits", {{"reviewers", "['finance']"}, {"connector", "'sandbox'"}, {"recall_window", "'1h'"}})) {
    server.kill();
    server.moveIfUnderPostgres();
    server.restart(policy);
    server.consoleOutput({"user", "set", "admin", "--roles", "admin,auditor"});
    server.enrol("admin", server.firstInvitation());
    server.addPerson("analyst", "finance");
}

Answer AttackedServer::asAdmin(const QString& path, const std::optional<QJsonObject>& body) {
    const QString token = server.reviewer("admin").token;
    return body ? server.post(token, path, *body) : server.get(token, path);
}

QString AttackedServer::awaitAlarm() {
    std::ignore = QTest::qWaitFor([this] { return server.get({}, "/readyz").status == 503; }, 60'000);
    return alarm();
}

QString AttackedServer::alarm() {
    return server.get(server.access().executorToken, "/v1/freezes").json["items"][0]["alarm"].toString();
}

QJsonValue AttackedServer::waitingRefund() {
    return server.approved(callOf("waits", "{'amount': '50.00', 'currency': 'USD'}"));
}

QJsonValue AttackedServer::paidRefund() {
    return server.waitFor(server.approved(refund(freshInvoice())), "verified");
}

Finished AttackedServer::verifyReceipt(const QJsonValue& request) {
    const QTemporaryDir folder;
    const QString receipt = saved(folder.filePath("receipt"), asAdmin(DemoServer::pathOf(request, "/receipt")).body);
    const QString keys = saved(folder.filePath("keys"), server.get({}, "/v1/keys").body);
    return Program("keyturn-cli", {"verify", receipt, "--keys", keys}).finish();
}

QString AttackedServer::recover() {
    const QString report = server.consoleOutput({"recover"});
    server.signInAgain("admin");
    server.signInAgain("analyst");
    // It is refused until the connector has answered for every request.
    std::ignore = QTest::qWaitFor(
        [this] { return asAdmin("/v1/thaw", QJsonObject{{"scope", "everything"}}).status == 200; }, 60'000);
    return report;
}

} // namespace keyturn::test
