#pragma once

#include "server/base/repeater.h"
#include "server/engine/engine.h"

namespace keyturn::server {

/// Erases what the policy's retention no longer keeps. Each erasure is an entry.
class Eraser {
public:
    explicit Eraser(Engine& engine);

private:
    Repeater m_sweeps;
};

} // namespace keyturn::server
