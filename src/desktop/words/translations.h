#pragma once

namespace keyturn::desktop {

/// English first, which supplies its plural forms, and then the user's language if there is a translation.
void installTranslations();

} // namespace keyturn::desktop
