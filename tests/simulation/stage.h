#pragma once

#include "simulation/billing_system.h"
#include "simulation/host.h"

namespace keyturn::simulation {

/// What the actors of one interleaving share: the company, the real server, the billing system and the checker.
class Stage {
public:
    /// `meanwhile` is called wherever a real server would let others in.
    Stage(Host& host, Dice& chance, Journal& record, Company start, const std::function<void()>& meanwhile);
    ~Stage();
    Q_DISABLE_COPY_MOVE(Stage)

    Dice& dice;
    Journal& journal;
    Company company;
    Checker checker;
    const std::shared_ptr<BillingSystem> billing;
    /// Someone is changing the database. No mishap happens then, and any write may fail.
    bool isUnderAttack = false;

    /// Gives nothing if the server crashed before it answered.
    std::optional<Verdict> send(const QString& id, const Command& command);
    /// Sends one of the last commands once more, as a client does that missed the answer.
    void sendAgain();
    /// Does for one request what the scheduler would.
    void work(const QString& id);
    /// The same, without the checks.
    void advance(const QString& id);
    command::Decide decision(const QString& reviewer, const QString& statement);
    /// The deadlines of all requests, in the order of filing.
    QList<std::pair<QString, Instant>> deadlines();
    /// A write that no mishap befalls.
    void administer(const std::function<void(server::Write&)>& job);
    void activate(const Terms& terms);
    /// After a crash, the server forgets all that was not in its store. No call may be under way.
    void restartIfCrashed();

    bool isBetweenLeaseAndSend() const { return m_unsentLeases > 0; }

    static const SigningKey& keyOf(const QString& name);
    Request request(const QString& id) const { return m_host.engine().read(tenant).request(id).value().request; }

private:
    Mishap nextMishap();
    Instant workerTime();
    /// False if the call crashed.
    bool survives(const std::function<void()>& call);

    Host& m_host;
    std::function<void()> m_meanwhile;
    QList<std::pair<QString, Command>> m_sent;
    int m_workers = 0;
    int m_unsentLeases = 0;
    bool m_administering = false;
    bool m_crashed = false;
};

} // namespace keyturn::simulation
