#pragma once

#include "core/request/bodies.h"
#include "core/request/comment.h"

namespace keyturn {

struct DelegationBody {
    QString to;
    Instant until;
    /// With none, it starts at once.
    std::optional<Instant> startsAt;
    FreshCredentials credentials;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("to", self.to);
        field("until", self.until);
        field("starts_at", self.startsAt);
        FreshCredentials::fields(self.credentials, field);
    }
};

struct DelegationList {
    QList<Delegation> items;
    /// Those whom policy lets stand in for the caller.
    QList<Coworker> candidates;
    DisplayNames names;
    static void fields(auto& self, auto&& field) {
        field("items", self.items);
        field("candidates", self.candidates);
        field("names", self.names);
    }
};

} // namespace keyturn
