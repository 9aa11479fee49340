#include "simulation/billing_system.h"

namespace keyturn::simulation {

ConnectorTraits BillingSystem::traits() const {
    return {.executes = !m_company.usesExecutors(),
            .keyLifetime = m_company.wiring == Wiring::Idempotent ? std::optional(keyLifetime) : std::nullopt};
}

Preview BillingSystem::preview(const server::ConnectorCall& call) {
    if (!m_company.hasConnector()) {
        return {};
    }
    if (m_dice.chance(temper.faultPercent / 6)) {
        return Preview::unavailable("It is down.");
    }
    const QString invoice = call.params["invoice"].toString();
    const Consequences consequences = consequencesOf(call);
    m_checker.previewed(call, consequences);
    m_meanwhile();
    const QJsonObject record{{"system", connectorName},
                             {"id", invoice},
                             {"before", QJsonObject{{"balance", consequences.balanceBefore}}},
                             {"after", QJsonObject{{"balance", consequences.balanceAfter}}}};
    return {
        Preview::Availability::Given,
        {.status = DryRunStatus::Passed, .diff = QJsonObject{{"records", QJsonArray{record}}}, .runBy = RunBy::Keyturn},
        {{"payee", consequences.payee}}};
}

command::Sent BillingSystem::execute(const server::Execution& execution) {
    const ToolCall& call = execution.call;
    const QString& idempotencyKey = execution.idempotencyKey;
    mayCrash("crash before a send");
    m_checker.sent(execution);
    Payment payment{idempotencyKey, call, m_company.now, dollarsIn(call.params)};
    m_meanwhile();
    command::Sent answer{command::Sent::Status::RecordsDiffer};
    if (temper.comparesDryRun && !m_company.usesExecutors()) {
        payment.compared = consequencesOf(call);
    }
    if (payment.compared &&
        payment.compared != Consequences::in(execution.approvedDiff, wire::encode(execution.binding.impact))) {
        m_checker.sentInVain(idempotencyKey);
        m_journal.reach("the records differ at the send");
    } else {
        answer = receive(payment);
    }
    answer.grant = withoutPayload(execution.grant);
    m_meanwhile();
    mayCrash("crash after a send");
    if (!m_company.usesExecutors() && m_dice.chance(temper.suspensionPercent)) {
        // Nested steps end in the reverse order of their start. This one ends whenever its answer is taken.
        m_heldAnswers.emplace_back(idempotencyKey.section('-', 0, 0), answer);
        throw Crash();
    }
    return answer;
}

command::Read BillingSystem::verify(const server::ConnectorCall& call, const QString& idempotencyKey,
                                    const std::optional<QString>& /*reference*/) {
    const auto payment = std::ranges::find(std::as_const(m_booked), idempotencyKey, &Payment::key);
    Reading reading{Finding::Absent};
    QJsonObject impact;
    if (m_dice.chance(temper.faultPercent / 3)) {
        reading.finding = m_dice.pick({Finding::NoAnswer, Finding::Absent});
    } else if (payment != m_booked.cend()) {
        reading.finding = payment->state;
        if (m_dice.chance(70)) {
            impact["amount"] = payment->dollars;
            const bool isRight = payment->dollars == dollarsIn(call.params);
            reading.amount = isRight ? Reading::Amount::Right : Reading::Amount::Wrong;
        }
    }
    m_journal.reach("read " + nameOf(reading.finding) + (reading.amount == Reading::Amount::Wrong ? ", wrong" : ""));
    m_meanwhile();
    ++m_reads;
    m_checker.read(idempotencyKey, reading);
    return {reading.finding, impact};
}

void BillingSystem::drift() {
    if (!m_onTheWay.isEmpty()) {
        m_journal.reach("a send arrives late");
        book(m_onTheWay.takeFirst());
    } else if (!m_booked.isEmpty()) {
        Payment& payment = m_booked[m_dice.below(m_booked.size())];
        if (payment.dollars != dollarsIn(payment.call.params)) {
            payment.dollars = dollarsIn(payment.call.params);
        } else {
            const bool settles = payment.state == Finding::Pending && m_dice.chance(70);
            payment.state = settles ? Finding::Applied : Finding::Failed;
        }
    }
}

void BillingSystem::changeInvoice(const QString& invoice) {
    ++(m_invoices[invoice].*m_dice.pick({&Invoice::balance, &Invoice::fee, &Invoice::owner}));
}

Consequences BillingSystem::consequencesOf(const ToolCall& call) const {
    const QString id = call.params["invoice"].toString();
    const Invoice invoice = m_invoices.value(id);
    return {invoice.balance, invoice.balance + 1 + invoice.fee, QString("%1's owner %2").arg(id).arg(invoice.owner)};
}

BillingSystem::Fault BillingSystem::drawFault() {
    using enum Fault;
    if (!m_dice.chance(temper.faultPercent)) {
        return None;
    }
    const Fault any = m_dice.pick({Declines, Loses, Loses, Delays, DropsAnswer, Pretends, PaysMore, StaysPending,
                                   m_company.usesExecutors() ? Loses : m_dice.pick({IsBusy, IsBusy, Defers})});
    return m_dice.chance(50) ? temper.favouriteFault.value_or(any) : any;
}

command::Sent BillingSystem::receive(Payment payment) {
    using SendStatus = command::Sent::Status;
    using enum Fault;
    const Fault fault = drawFault();
    const bool isUnanswered =
        isOneOf(fault, Loses, Delays, DropsAnswer) || (isOneOf(fault, PaysMore, StaysPending) && m_dice.chance(50));
    payment.dollars += fault == PaysMore ? 1 : 0;
    payment.state = fault == StaysPending ? Finding::Pending : Finding::Applied;
    if (fault == Declines) {
        m_checker.declined(payment.key);
        return {SendStatus::Declined};
    }
    if (fault == IsBusy) {
        m_checker.sentInVain(payment.key);
        return {SendStatus::NotSent};
    }
    if (fault == Defers) {
        m_checker.deferred(payment.key);
        m_onTheWay << payment;
        return {SendStatus::Deferred};
    }
    if (fault == Delays) {
        m_onTheWay << payment;
    } else if (!isOneOf(fault, Loses, Pretends)) {
        book(payment);
    }
    return {isUnanswered ? SendStatus::None : SendStatus::Accepted};
}

void BillingSystem::book(const Payment& payment) {
    const bool remembersKey = std::ranges::any_of(m_booked, [&](const Payment& earlier) {
        return earlier.key == payment.key && std::chrono::abs(payment.sentAt - earlier.sentAt) < keyLifetime;
    });
    if (m_company.wiring == Wiring::Idempotent && remembersKey) {
        m_journal.reach("a key stops a second effect");
        return;
    }
    m_checker.tookEffect(payment.key, payment.compared);
    m_booked << payment;
    if (temper.effectsMoveBalance) {
        ++m_invoices[payment.call.params["invoice"].toString()].balance;
    }
}

void BillingSystem::mayCrash(const QString& path) {
    if (m_dice.chance(temper.crashPercent)) {
        m_journal.reach(path);
        throw Crash();
    }
}

} // namespace keyturn::simulation
