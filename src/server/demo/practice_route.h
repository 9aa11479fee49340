#pragma once

#include "server/api/call.h"
#include "server/demo/scenario.h"

namespace keyturn::server {

/// Tells a person how they did on those of these scenes that they may see. Only the demo serves it.
Route practiceRoute(const QList<Scene>& scenes);

} // namespace keyturn::server
