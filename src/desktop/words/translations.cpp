#include "desktop/words/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace keyturn::desktop {

void installTranslations() {
    const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    install(QLocale(QLocale::English), "keyturn", ":/translations");
    install(QLocale(), "keyturn", ":/translations");
    // For key names, file dialogs and the menus of text fields.
    install(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace keyturn::desktop
