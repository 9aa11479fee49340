#pragma once

#include "simulation/stage.h"
#include "simulation/tampering.h"

namespace keyturn::simulation {

/// Ends an interleaving with an attack on the database, while the server runs or while it is stopped.
/// Until the alarm, all promises hold as before. After it, nothing runs. After the recovery, nothing runs on an
/// earlier approval, and nothing runs twice.
void playAttack(Stage& stage, Host& host, Intruder& intruder);

} // namespace keyturn::simulation
