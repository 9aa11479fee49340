#include "desktop/theme/file_choice.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace keyturn::desktop {
namespace {

QFileDialog* fileDialog(QWidget* parent, const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(parent, {}, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [use](const QString& path) { use(QDir::toNativeSeparators(path)); });
    return dialog;
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& filter, const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = fileDialog(parent, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(filter);
    dialog->open();
}

void askForFileToSave(QWidget* parent, const QString& suggestedName, const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = fileDialog(parent, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const QString suffix = QFileInfo(suggestedName).suffix();
    dialog->setDefaultSuffix(suffix);
    dialog->setNameFilter(suffix.toUpper() + " (*." + suffix + ')');
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace keyturn::desktop
