#pragma once

#include "server/base/repeater.h"
#include "server/engine/engine.h"

namespace keyturn::server {

/// Keeps an engine in step with the database. It takes up what other nodes and the command line commit, so there is no
/// leader, and it checks the stored live rows again and again.
class StoreWatch {
public:
    explicit StoreWatch(Engine& engine);

private:
    Repeater m_heads;
    Repeater m_verification;
};

} // namespace keyturn::server
