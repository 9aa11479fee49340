#pragma once

#include "core/request/version.h"

namespace keyturn {

/// Whether a saved edit may be signed without another look: it is the version that the editor previewed, and all that
/// the editor does not show is as it was on the card.
bool isEditAsShown(const Version& base, const Version& previewed, const Version& saved);

} // namespace keyturn
