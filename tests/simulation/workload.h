#pragma once

#include "support/demo_server.h"

namespace keyturn::test {

/// An agent and a reviewer who work through refunds, several at once. They repeat a call until it is answered, and
/// never after that, so whatever the server loses stays lost.
class Workload {
public:
    struct Refund {
        QString invoice;
        QString amount;
        QString decision;
        QJsonObject proposal;
        /// As its filing was acknowledged.
        QJsonValue request;
        QString statement;
        bool isDecided = false;
        bool isUnderWay = false;
    };

    /// `onAnswer` hears of every acknowledgement.
    Workload(DemoServer& server, int size, std::function<void()> onAnswer);

    /// Sends the next calls, as far as there is room.
    void proceed();
    bool isDone() const { return std::ranges::all_of(refunds, &Refund::isDecided); }
    bool isIdle() const { return std::ranges::none_of(refunds, &Refund::isUnderWay); }

    std::vector<Refund> refunds;
    QStringList refusals;
    int unansweredCalls = 0;

private:
    void send(Refund& refund);
    void takeAnswer(Refund& refund, int status, const QByteArray& body);

    const DemoAccess m_access;
    const Reviewer& m_reviewer;
    std::function<void()> m_onAnswer;
    QNetworkAccessManager m_network;
};

} // namespace keyturn::test
