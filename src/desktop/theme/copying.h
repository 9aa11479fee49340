#pragma once

#include <QAbstractItemView>
#include <functional>

namespace keyturn::desktop {

/// Lets the user copy a cell, by the usual keys or from a context menu.
void offerCopying(QAbstractItemView* view, const std::function<QString(const QModelIndex&)>& textAt);

} // namespace keyturn::desktop
