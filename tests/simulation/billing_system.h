#pragma once

#include "server/connectors/connector.h"
#include "simulation/checker.h"
#include "simulation/dice.h"

namespace keyturn::simulation {

/// The worker or executor that made a call went no further.
struct Crash : std::exception {};

/// The system that the tools act on, and its connector. It drops, lags and lies, and tells the checker the truth.
class BillingSystem final : public server::Connector {
public:
    enum class Fault { None, Declines, Loses, Delays, DropsAnswer, Pretends, PaysMore, StaysPending, IsBusy, Defers };

    struct Temper {
        int faultPercent = 0;
        /// Half of all faulty sends meet this one.
        std::optional<Fault> favouriteFault;
        int crashPercent = 0;
        /// How often a worker is suspended with its answer in hand.
        int suspensionPercent = 0;
        bool effectsMoveBalance = false;
        /// It refuses a send whose approved dry run no longer holds, as a connector does with 412.
        bool comparesDryRun = false;
    };

    /// `meanwhile` lets others act while a call is under way.
    BillingSystem(const Company& company, Checker& checker, Dice& dice, Journal& journal,
                  std::function<void()> meanwhile)
        : m_company(company), m_checker(checker), m_dice(dice), m_journal(journal), m_meanwhile(std::move(meanwhile)) {}

    Temper temper;

    ConnectorTraits traits() const override;
    Preview preview(const server::ConnectorCall& call) override;
    command::Sent execute(const server::Execution& execution) override;
    command::Read verify(const server::ConnectorCall& call, const QString& idempotencyKey,
                         const std::optional<QString>& reference) override;

    /// Something happens by itself: a send arrives late, a payment settles, fails or is corrected, a balance moves.
    void drift();
    /// Changes one part of what a refund would do: the balance before it, the balance after it, or the payee.
    void changeInvoice(const QString& invoice);
    /// The answer that a suspended worker was holding, with its request's id.
    std::pair<QString, command::Sent> takeHeldAnswer() { return m_heldAnswers.takeFirst(); }
    bool holdsAnswer() const { return !m_heldAnswers.isEmpty(); }
    int reads() const { return m_reads; }

private:
    struct Payment {
        QString key;
        ToolCall call;
        Instant sentAt;
        int dollars = 0;
        Finding state = Finding::Applied;
        std::optional<Consequences> compared = std::nullopt;
    };

    struct Invoice {
        int balance = 0;
        int fee = 0;
        int owner = 0;
    };

    Consequences consequencesOf(const ToolCall& call) const;
    Fault drawFault();
    command::Sent receive(Payment payment);
    void book(const Payment& payment);
    void mayCrash(const QString& path);

    const Company& m_company;
    Checker& m_checker;
    Dice& m_dice;
    Journal& m_journal;
    std::function<void()> m_meanwhile;
    QList<Payment> m_booked;
    QList<Payment> m_onTheWay;
    QList<std::pair<QString, command::Sent>> m_heldAnswers;
    QHash<QString, Invoice> m_invoices;
    int m_reads = 0;
};

} // namespace keyturn::simulation
