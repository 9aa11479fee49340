#pragma once

#include "server/intake/fetcher.h"

namespace keyturn::server {

/// Carries out the steps that the life cycle asks for. It talks to connectors and decides nothing.
class Runner {
public:
    Runner(Engine& engine, const Connectors& connectors, Fetcher& fetcher)
        : m_engine(engine), m_connectors(connectors), m_fetcher(fetcher) {}

    /// None if the request is not live, or nothing is due yet.
    std::optional<Step> dueStep(const QString& tenant, const QString& requestId);
    /// Takes the step that is due, if any. All but `Revalidate` wait for a connector.
    void advance(const QString& tenant, const QString& requestId);

private:
    struct Work {
        QString tenant;
        Request request;
        Step step = Step::Revalidate;
        FetchPlan plan;
    };

    std::optional<Work> dueWork(const QString& tenant, const QString& requestId);
    /// Gives the last entry if nothing holds the request.
    std::optional<qint64> prepare(const Work& work);
    void start(const Work& work);
    void read(const Work& work);
    void sendIfCleared(const Work& work, const Verdict& verdict);
    Preview preview(const Work& work);

    Engine& m_engine;
    const Connectors& m_connectors;
    Fetcher& m_fetcher;
};

} // namespace keyturn::server
