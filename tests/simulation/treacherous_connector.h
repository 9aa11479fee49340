#pragma once

#include "support/fake_connector.h"

namespace keyturn::test {

/// A connector that is not idempotent. Each send meets the next of its bad habits, and reads tell the truth or nothing.
class TreacherousConnector {
public:
    enum class Habit {
        Behaves,
        DropsTheSend,
        DropsTheAnswer,
        RedirectsWith302,
        RedirectsWith307,
        Lags,
        SaysDoneAndDoesNothing,
        Says500AndDoesIt,
        PaysAnotherAmount,
        Declines,
        KillsTheServerInstead,
        KillsTheServerAfterwards,
    };
    static constexpr int habitCount = static_cast<int>(Habit::KillsTheServerAfterwards) + 1;
    static constexpr Duration timeout = 2s;

    /// `onCall` hears of every call before it is answered.
    TreacherousConnector(std::function<void()> onCall, std::function<void()> killServer);

    QStringList serverArguments() const;
    bool wasRedirectFollowed() const;
    bool hasEffectsOnTheWay() const { return m_lagging > 0; }

    /// By invoice.
    QMap<QString, QList<Habit>> sends;
    QMap<QString, QStringList> amountsPaid;
    bool dropsReads = true;

private:
    FakeConnector::Reply execute(const FakeConnector::Call& call);
    FakeConnector::Reply verify(const FakeConnector::Call& call);

    FakeConnector m_connector;
    std::function<void()> m_killServer;
    /// Owns the timers of effects that lag.
    QObject m_timers;
    int m_sends = 0;
    int m_reads = 0;
    int m_lagging = 0;
};

} // namespace keyturn::test
