#include "desktop/main_window.h"
#include "desktop/platform/system_desktop.h"
#include "desktop/theme/theme.h"
#include "desktop/words/translations.h"
#include "desktop/workstation/single_instance.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace keyturn;
    using namespace keyturn::desktop;
    prepareEnvironment();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Keyturn");
    QApplication::setApplicationName("keyturn");
    QApplication::setApplicationVersion(KEYTURN_VERSION);
    QApplication::setDesktopFileName("keyturn");
    installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Read what AI agents propose, and approve, edit or reject it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"demo", MainWindow::tr("Open on a private demo server, which ends with the window.")});
    parser.addOption({"job", MainWindow::tr("The demo's job: tour, refunds, payments or prices."), "JOB", "tour"});
    parser.addPositionalArgument("link", MainWindow::tr("A keyturn:// link to open."), "[LINK]");
    auto terminal = borrowTerminal();
    parser.process(application);
    const QString link = parser.positionalArguments().value(0);
    const auto job = fromName<DemoJob>(parser.value("job").toLower());
    if (!job || (parser.isSet("job") && !parser.isSet("demo"))) {
        parser.showHelp(2);
    }
    terminal.reset();

    std::optional<SingleInstance> instance;
    if (!parser.isSet("demo") && !instance.emplace().claim()) {
        if (instance->handOver(link)) {
            return 0;
        }
        qWarning().noquote() << MainWindow::tr("Keyturn is already running, and does not answer.");
        return 1;
    }
    applyTheme();
    MainWindow window(parser.isSet("demo") ? job : std::nullopt);
    if (instance) {
        QObject::connect(&*instance, &SingleInstance::launchedAgain, &window, &MainWindow::present);
    }
    window.present(link);
    return QApplication::exec();
}
