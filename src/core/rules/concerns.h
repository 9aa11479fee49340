#pragma once

#include "core/request/view.h"

namespace keyturn {

/// What deserves a closer look on a pending card, from the most to the least alarming.
enum class Concern {
    LookAlike,
    Related,
    DryRunFailed,
    EvidenceTooOld,
    RecordsChanged,
    NewPayee,
    EvidenceIncomplete,
    ParamsChanged,
    Bound,
};

QList<Concern> concernsOf(const RequestView& view, const Version& version, Instant now);

} // namespace keyturn
