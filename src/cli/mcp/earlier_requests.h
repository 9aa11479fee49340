#pragma once

#include "cli/mcp/filing.h"

namespace keyturn::mcp {

/// What the server has on record of a call.
struct EarlierRequests {
    /// The newest one with the call's own id. Only this one may be joined.
    std::optional<RequestView> own;
    /// Those for the same tool and arguments with another id: from another environment, or under another schema.
    /// They are the recent ones, and all whose outcome is unknown.
    QList<RequestView> others;
};

void findEarlierRequests(client::Api& api, const Intent& intent, const client::Callback<EarlierRequests>& then);

} // namespace keyturn::mcp
