#include "desktop/desk.h"
#include "desktop/theme/theme.h"
#include "desktop/words/translations.h"
#include "support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    if (!qEnvironmentVariable("XDG_RUNTIME_DIR").startsWith(qEnvironmentVariable("HOME") + "/run") &&
        !qEnvironmentVariableIsSet("KEYTURN_TEST_WINE")) {
        qWarning("These tests write settings and keychain entries. Run them through tests/desktop/in-private-session, "
                 "or tests/support/with-wine.");
        return 2;
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Keyturn");
    QApplication::setApplicationName("keyturn");
    // Under Wine, the suites follow each other in one home folder.
    keyturn::test::Desk::forgetAccounts();

    QLocale locale(qEnvironmentVariable("KEYTURN_LOCALE", "C"));
    // With digit groups, which the locale C leaves out.
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    QLocale::setDefault(locale);
    keyturn::desktop::installTranslations();
    keyturn::desktop::applyTheme();
    return keyturn::test::runSuite(QApplication::arguments());
}
