#include "server/commands.h"
#include "server/platform/system.h"

#include <QCoreApplication>
#include <QTextStream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(KEYTURN_VERSION);
    qSetMessagePattern("%{message}");
    keyturn::server::ignoreWriteSignals();
    try {
        return keyturn::server::runCommandLine();
    } catch (const std::exception& error) {
        QTextStream(stderr) << QString::fromUtf8(error.what()) << '\n';
        return 1;
    }
}
