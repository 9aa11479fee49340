#pragma once

#include "support/demo_server.h"

/// As QTRY_VERIFY, with time enough for a loaded machine.
#define KEYTURN_EVENTUALLY(condition) QVERIFY2(QTest::qWaitFor([&] { return condition; }, 60000), #condition)

namespace keyturn::test {

/// A server, with the calls that its agent, executor and administrator make.
class Driver : public DemoServer {
public:
    using DemoServer::DemoServer;

    Answer submit(const QJsonObject& proposal, const QByteArray& idempotencyKey = {});
    Answer revise(const QJsonValue& request, const QJsonObject& proposal);
    Answer withdraw(const QJsonValue& request);
    /// With the approved tool and parameters.
    Answer claim(const QJsonValue& request, const QByteArray& idempotencyKey = {});
    Answer report(const QJsonValue& request, const QString& status, const QJsonValue& reference = {});
    Answer postAs(const QString& person, const QString& path, const QJsonObject& body = {});
    Answer getAs(const QString& person, const QString& path);

    /// "failed declined": the state and its cause, once they are these, or as they are after a generous wait.
    QString reaches(const QJsonValue& request, const QString& stateAndCause);
    /// The request's rows in the sandbox's ledger.
    QJsonArray effects(const QJsonValue& request);
    /// Its audit entries: "filed pending", "claim_refused changed".
    QStringList trail(const QJsonValue& request) const;
    qint64 requestCount() const;
    /// Makes a closed request look this much older to the search for related ones.
    void age(const QJsonValue& request, Duration by) const;
};

/// A proposal for a tool of `toolTable`, with a target of its own unless `params` name one.
QJsonObject callOf(const QString& tool, const QByteArray& params = "{}");
/// "dual bound": a request's tier and the first rule that set it, or the code of its refusal.
QString tierAndRule(const QJsonValue& request);
QStringList membersOf(const QJsonValue& list, const QString& member);

} // namespace keyturn::test
