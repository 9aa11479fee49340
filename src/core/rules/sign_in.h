#pragma once

#include "core/base/time.h"

namespace keyturn {

constexpr Duration signInLifetime = 12h;
constexpr Duration challengeLifetime = 2min;
/// A desktop locks itself after this long without input, or sooner if its user chooses.
constexpr Duration longestIdleTime = 30min;

/// Five wrong passwords in a row pause sign-in and step-up for 15 minutes.
struct Lockout {
    int failures = 0;
    Instant pausedUntil;

    bool isPaused(Instant now) const { return now < pausedUntil; }
    Lockout afterFailure(Instant now) const {
        return failures + 1 < 5 ? Lockout{failures + 1, {}} : Lockout{0, now + 15min};
    }
};

} // namespace keyturn
