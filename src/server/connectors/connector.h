#pragma once

#include "core/rules/commands.h"
#include "core/rules/facts.h"

#include <map>

namespace keyturn::server {

/// An agent or a reviewer is waiting for it.
constexpr Duration longestPreview = 10s;

/// An approved action, as a connector gets it to run.
struct Execution {
    ToolCall call;
    QString grant;
    QString idempotencyKey;
    Binding binding;
    /// Of the dry run that was signed.
    QJsonValue approvedDiff;
};

/// The way to the system that a tool acts on. Calls block, and come from several threads at once.
class Connector {
public:
    virtual ~Connector() = default;

    virtual ConnectorTraits traits() const = 0;
    virtual Preview preview(const ToolCall& call) = 0;
    /// Reaches the system at most once.
    virtual command::Sent execute(const Execution& execution) = 0;
    virtual command::Read verify(const ToolCall& call, const QString& idempotencyKey,
                                 const std::optional<QString>& reference) = 0;
    /// Fills in the answer of a source of which only the type and the id are given.
    virtual void fetchEvidence(FetchedSource& source) { source.failure = "This kind of connector has no evidence."; }
};

} // namespace keyturn::server
