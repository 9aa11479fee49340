#pragma once

#include <QWidget>
#include <functional>

namespace keyturn::desktop {

/// Both return at once, and call `use` only if a file is chosen. `filter` is as QFileDialog takes it.
void askForFileToOpen(QWidget* parent, const QString& filter, const std::function<void(const QString&)>& use);
void askForFileToSave(QWidget* parent, const QString& suggestedName, const std::function<void(const QString&)>& use);

} // namespace keyturn::desktop
