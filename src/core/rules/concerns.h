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

/// Of the payee and the targets, those that mix alphabets or hide characters.
QStringList deceptiveNames(const Version& version);

QList<Concern> concernsOf(const RequestView& view, const Version& version, Instant now);

} // namespace keyturn
