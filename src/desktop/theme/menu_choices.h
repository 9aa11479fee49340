#pragma once

#include <QMenu>
#include <functional>

namespace keyturn::desktop {

/// Entries of which one is ticked.
void addChoices(QMenu* menu, const QStringList& titles, qsizetype chosen, const std::function<void(int)>& choose);

} // namespace keyturn::desktop
