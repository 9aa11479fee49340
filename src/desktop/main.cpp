#include "desktop/main_window.h"
#include "desktop/words/translations.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace keyturn::desktop;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Keyturn");
    QApplication::setApplicationName("keyturn");
    QApplication::setApplicationVersion(KEYTURN_VERSION);
    installTranslations();
    applyTheme();

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Read what AI agents propose, and approve, edit or reject it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"demo", MainWindow::tr("Open on a private demo server, which ends with the window.")});
    parser.process(application);

    MainWindow window(parser.isSet("demo") ? MainWindow::Mode::Demo : MainWindow::Mode::Accounts);
    window.show();
    return QApplication::exec();
}
