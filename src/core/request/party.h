#pragma once

#include "core/request/version.h"

namespace keyturn {

/// Who it is about: a payee or a looked-up name that the headline has, or else the payee or target. It may be empty,
/// and it is for people only.
QString partyOf(const Draft& version);

} // namespace keyturn
