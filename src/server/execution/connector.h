#pragma once

#include "core/rules/commands.h"
#include "core/rules/facts.h"

#include <map>

namespace keyturn::server {

/// An agent or a reviewer is waiting for it.
constexpr Duration longestPreview = 10s;

/// The way to the system that a tool acts on. Calls block, and come from several threads at once.
class Connector {
public:
    virtual ~Connector() = default;

    virtual ConnectorTraits traits() const = 0;
    virtual Preview preview(const ToolCall& call) = 0;
    /// Reaches the system at most once.
    virtual command::Sent execute(const ToolCall& call, const QString& grant, const QString& idempotencyKey) = 0;
    virtual command::Read verify(const ToolCall& call, const QString& idempotencyKey,
                                 const std::optional<QString>& reference) = 0;
};

using Connectors = std::map<QString, std::shared_ptr<Connector>>;

inline Connector* findConnector(const Connectors& connectors, const std::optional<QString>& name) {
    const auto found = name ? connectors.find(*name) : connectors.end();
    return found == connectors.end() ? nullptr : found->second.get();
}

/// A connector that is named and not configured is unreachable.
inline Preview previewWith(const Connectors& connectors, const std::optional<QString>& name, const ToolCall& call) {
    if (Connector* connector = findConnector(connectors, name)) {
        return connector->preview(call);
    }
    return {name ? Preview::Answer::Unreachable : Preview::Answer::None};
}

} // namespace keyturn::server
