#pragma once

#include "core/request/view.h"

namespace keyturn::mcp {

/// The `call_id` of a gated call. It is the same in any run of the gateway.
struct CallId {
    /// `SystemIdentity::digest`.
    QString system;
    /// A digest of the tool, its schema and the upstream arguments.
    QString call;

    /// Empty for a request that no gateway filed.
    static CallId of(const RequestView& request) {
        const QStringList parts = request.canonical.card["call_id"].toString().split('-');
        return parts.size() == 3 && parts[0] == "mcp" ? CallId{parts[1], parts[2]} : CallId();
    }

    QString toString() const { return "mcp-" + system + '-' + call; }
    bool operator==(const CallId&) const = default;
};

} // namespace keyturn::mcp
