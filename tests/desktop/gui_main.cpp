#include "desktop/theme/theme.h"
#include "desktop/words/translations.h"
#include "support/suite.h"

#include <QApplication>
#include <QStandardPaths>

int main(int argc, char** argv) {
    if (!qEnvironmentVariable("XDG_RUNTIME_DIR").startsWith(qEnvironmentVariable("HOME") + "/run")) {
        qWarning("These tests write settings and keychain entries. Run them through tests/desktop/in-private-session.");
        return 2;
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Keyturn");
    QApplication::setApplicationName("keyturn");
    if (qEnvironmentVariableIsSet("KEYTURN_LOCALE")) {
        QLocale::setDefault(QLocale(qEnvironmentVariable("KEYTURN_LOCALE")));
    }
    keyturn::desktop::installTranslations();
    keyturn::desktop::applyTheme();
    return keyturn::test::runSuite(QApplication::arguments());
}
