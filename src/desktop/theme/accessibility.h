#pragma once

namespace keyturn::desktop {

/// Tells screen readers that a `Text` is a label. Qt would call it a filler, which they skip.
void installAccessibility();

} // namespace keyturn::desktop
