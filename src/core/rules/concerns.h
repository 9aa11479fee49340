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
    AwaitsPreview,
    NewPayee,
    EvidenceIncomplete,
    ParamsChanged,
    TargetTotal,
    Bound,
    NoDryRun,
};

/// Of the payee, the account and the targets, those that mix alphabets or hide characters.
QStringList deceptiveNames(const Version& version);

/// Of the related requests that are a warning, the first of each kind.
QList<Related> relatedWarnings(const RequestView& view);
/// The same payee was paid to another account.
bool differsOnlyInAccount(const Related& other, const Impact& own);
/// It is of a tool that the viewer does not review, so the server has left out its impact.
bool isHiddenFromViewer(const Related& other);

QList<Concern> concernsOf(const RequestView& view, const Version& version, Instant now);

} // namespace keyturn
