#pragma once

#include "core/policy/sql_rule.h"
#include "core/rules/commands.h"
#include "core/rules/facts.h"

#include <map>

namespace keyturn::server {

/// An agent or a reviewer is waiting for it.
constexpr Duration longestPreview = 10s;

/// A call, with what policy says that its tool does.
struct ConnectorCall : ToolCall {
    std::shared_ptr<const SqlRule> sql = nullptr;
    std::shared_ptr<const RestRule> rest = nullptr;
    /// Only in the second read of a version that may have been sent: the diff on its card.
    QJsonValue expectedDiff = {};
};

/// An approved action, as a connector gets it to run.
struct Execution {
    ConnectorCall call;
    QString grant;
    QString idempotencyKey;
    Binding binding;
    /// Of the dry run that was signed.
    QJsonValue approvedDiff;
    std::optional<QStringList> approvedCaveats = std::nullopt;
    std::optional<QString> approvedRestCall = std::nullopt;
};

/// Why a connector of this kind cannot take the call.
inline std::optional<QString> kindFault(const ConnectorTraits& traits, const ConnectorCall& call) {
    if ((call.sql != nullptr) == traits.runsSql && (call.rest != nullptr) == traits.runsRest) {
        return std::nullopt;
    }
    return "The tool " + call.tool +
           " does not fit its connector. [tools.sql] goes with the kind postgresql, and [tools.rest] with the kind "
           "rest.";
}

/// The way to the system that a tool acts on. Calls block, and come from several threads at once.
class Connector {
public:
    virtual ~Connector() = default;

    virtual ConnectorTraits traits() const = 0;
    virtual Preview preview(const ConnectorCall& call) = 0;
    /// Reaches the system at most once.
    virtual command::Sent execute(const Execution& execution) = 0;
    virtual command::Read verify(const ConnectorCall& call, const QString& idempotencyKey,
                                 const std::optional<QString>& reference) = 0;
    /// Fills in the answer of a source of which only the type and the id are given.
    virtual void fetchEvidence(FetchedSource& source) { source.failure = "This kind of connector has no evidence."; }
};

} // namespace keyturn::server
