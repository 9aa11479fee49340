#pragma once

#include "support/demo_server.h"
#include "support/fake_connector.h"

namespace keyturn::test {

/// A server whose refunds have facts, checks and fetched tickets. Analysts review them; above 500.00 they take two.
class CheckedRefunds {
public:
    explicit CheckedRefunds(const QByteArray& policy = CheckedRefunds::policy());

    static QByteArray policy();
    /// On an invoice of its own, which this customer has overpaid by 49.00 and has written a ticket about.
    QJsonObject refund(const QString& amount = "49.00", const QString& customer = "Harbor Books Ltd");
    QJsonValue file(const QString& amount = "49.00", const QString& customer = "Harbor Books Ltd") {
        return server.file(refund(amount, customer));
    }
    /// Of the invoice and the ticket that `refund` made last.
    QJsonObject& lastFacts() { return m_facts[m_lastInvoice]; }
    FakeConnector::Reply& lastTicket() { return m_tickets["ZD" + m_lastInvoice.mid(3)]; }

    FakeConnector connector;
    DemoServer server;

private:
    QMap<QString, QJsonObject> m_facts;
    QMap<QString, FakeConnector::Reply> m_tickets;
    QString m_lastInvoice;
};

} // namespace keyturn::test
