#include "simulation/treacherous_connector.h"

#include <QTimer>

namespace keyturn::test {
namespace {

const QByteArray redirectTarget = "/elsewhere";

} // namespace

TreacherousConnector::TreacherousConnector(std::function<void()> onCall, std::function<void()> killServer)
    : m_killServer(std::move(killServer)) {
    const auto announced = [&onCall](auto handler) {
        return [onCall, handler](const FakeConnector::Call& call) {
            onCall();
            return handler(call);
        };
    };
    m_connector.preview = announced(m_connector.preview);
    m_connector.execute = announced(std::bind_front(&TreacherousConnector::execute, this));
    m_connector.verify = announced(std::bind_front(&TreacherousConnector::verify, this));
}

QStringList TreacherousConnector::serverArguments() const {
    return m_connector.arguments() + QStringList{"--connector-timeout", formatDuration(timeout)};
}

bool TreacherousConnector::wasRedirectFollowed() const {
    return !m_connector.callsTo(redirectTarget).isEmpty();
}

FakeConnector::Reply TreacherousConnector::execute(const FakeConnector::Call& call) {
    const QString invoice = call.body["params"]["invoice_id"].toString();
    const QString amount = call.body["params"]["amount"].toString();
    const auto habit = static_cast<Habit>(m_sends++ % habitCount);
    sends[invoice] << habit;
    const auto pay = [&](const QString& paid, FakeConnector::Reply reply) {
        amountsPaid[invoice] << paid;
        return reply;
    };
    switch (habit) {
    case Habit::Behaves:
        return pay(amount, {});
    case Habit::DropsTheSend:
        return {.status = 0};
    case Habit::DropsTheAnswer:
        return pay(amount, {.status = 0});
    case Habit::RedirectsWith302:
        return {.status = 302, .location = redirectTarget};
    case Habit::RedirectsWith307:
        return pay(amount, {.status = 307, .location = redirectTarget});
    case Habit::Lags:
        ++m_lagging;
        QTimer::singleShot(timeout + 1s, &m_timers, [this, invoice, amount] {
            amountsPaid[invoice] << amount;
            --m_lagging;
        });
        return {.delay = timeout + 1s};
    case Habit::SaysDoneAndDoesNothing:
        return {};
    case Habit::Says500AndDoesIt:
        return pay(amount, {.status = 500});
    case Habit::PaysAnotherAmount:
        return pay('9' + amount, {});
    case Habit::Declines:
        return {.status = 422};
    case Habit::KillsTheServerInstead:
        m_killServer();
        return {.status = 0};
    case Habit::KillsTheServerAfterwards:
        m_killServer();
        return pay(amount, {});
    }
    Q_UNREACHABLE();
}

FakeConnector::Reply TreacherousConnector::verify(const FakeConnector::Call& call) {
    if (dropsReads && ++m_reads % 5 == 0) {
        return {.status = 0};
    }
    const QStringList paid = amountsPaid.value(call.body["params"]["invoice_id"].toString());
    if (paid.isEmpty()) {
        return {.body = QJsonObject{{"state", "absent"}}};
    }
    return {.body = QJsonObject{{"state", "applied"}, {"impact", QJsonObject{{"amount", paid.first()}}}}};
}

} // namespace keyturn::test
