#pragma once

#include "server/review/review.h"

namespace keyturn::server {

/// Carries out the steps that the life cycle asks for. It talks to connectors and decides nothing.
class Runner {
public:
    Runner(Review& review, const Connectors& connectors) : m_review(review), m_connectors(connectors) {}

    /// Takes the step that is due, if it needs no connector, and says whether one that does is due instead.
    bool revalidateUnlessConnectorIsDue(const Scope& scope, const QString& requestId);
    /// Previews, starts or reads the request, whichever is due.
    void advance(const Scope& scope, const QString& requestId);

private:
    struct Work {
        Request request;
        Step step = Step::Revalidate;
    };

    Work dueWork(const Scope& scope, const QString& requestId);
    Preview preview(const Scope& scope, const Request& request) const;
    void start(const Scope& scope, const QString& requestId);
    void read(const Scope& scope, const Request& request);
    void sendIfCleared(const Scope& scope, const Verdict& verdict);

    Review& m_review;
    const Connectors& m_connectors;
};

} // namespace keyturn::server
