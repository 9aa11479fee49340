#pragma once

#include "core/policy/policy.h"
#include "core/request/version.h"

namespace keyturn {

/// The parameters of the undo operation, if the card names one and it covers every record.
std::optional<QJsonObject> undoParams(const Version& original);

struct UndoPlan {
    Tool tool;
    QJsonObject params;
};

/// As `undoParams`, if today's policy would also take them.
std::optional<UndoPlan> undoPlan(const Version& original, const Policy& policy);

/// Whether the click on Undo may also be the approval: the original ran on `notify`, the undo is exactly what the
/// original's card describes, one approver is enough, and no record has changed in between.
bool isOneClickUndo(const Version& original, const Version& undo);

} // namespace keyturn
