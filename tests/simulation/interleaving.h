#pragma once

#include "simulation/host.h"
#include "simulation/journal.h"

namespace keyturn::simulation {

/// Plays the interleaving that this seed stands for, and throws a Violation at the first broken promise.
void playInterleaving(Host& host, quint64 seed, Journal& journal);

} // namespace keyturn::simulation
