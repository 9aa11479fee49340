#pragma once

#include "server/base/repeater.h"
#include "server/engine/engine.h"

namespace keyturn::server {

/// Makes the search filters that are missing. Each is a short commit of its own, so that other work goes on.
class FilterBuilder {
public:
    explicit FilterBuilder(Engine& engine);

private:
    Repeater m_rounds;
};

} // namespace keyturn::server
