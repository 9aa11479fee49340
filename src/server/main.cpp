#include "server/commands.h"

#include <QCoreApplication>
#include <QTextStream>

#include <csignal>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(KEYTURN_VERSION);
    qSetMessagePattern("%{message}");
    // A limit on file sizes is then an error like a full disk, and not the end of the process.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return keyturn::server::runCommandLine();
    } catch (const std::exception& error) {
        QTextStream(stderr) << QString::fromUtf8(error.what()) << '\n';
        return 1;
    }
}
