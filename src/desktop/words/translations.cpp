#include "desktop/words/translations.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace keyturn::desktop {

void installTranslations() {
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "keyturn", "_", ":/translations")) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace keyturn::desktop
