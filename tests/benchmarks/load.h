#pragma once

#include "support/demo_server.h"
#include "support/line.h"

#include <atomic>

namespace keyturn::test {

/// The calls of an agent, a reviewer and an executor. Each stops the program unless it gets the answer that it should.
class Load {
public:
    struct Filed {
        QByteArray id;
        QByteArray digest;
        QByteArray params;

        QByteArray path(const QByteArray& ending = {}) const { return "/v1/requests/" + id + ending; }
    };

    /// The starter policy, with a refund that the user's executor runs, and room for all that are filed.
    static QByteArray policy();

    /// The refunds go to this many payees in turn.
    explicit Load(DemoServer& server, int payees = 5000);

    Filed file(Line& line);
    void approve(Line& line, const Filed& filed) const;
    /// File, signed approval, claim, outcome.
    void cycle(Line& line);
    /// File with a preview, signed approval, and the wait until Keyturn has run and verified it.
    void cycleThroughConnector(Line& line);

private:
    Filed file(Line& line, const QByteArray& schemaRef, const QByteArray& invoice,
               const QMap<QByteArray, QByteArray>& params) const;
    QByteArray nextInvoice();

    DemoAccess m_access;
    Reviewer m_reviewer;
    int m_payees;
    QByteArray m_laterBlocks;
    std::atomic<qint64> m_number;
};

} // namespace keyturn::test
