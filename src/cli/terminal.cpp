#include "cli/terminal.h"

#include <termios.h>
#include <unistd.h>

#include <QProcess>
#include <iostream>

namespace keyturn::cli {

QString askSecret(const QString& prompt) {
    termios before{};
    const bool isTerminal = tcgetattr(STDIN_FILENO, &before) == 0;
    if (isTerminal) {
        termios quiet = before;
        quiet.c_lflag = (quiet.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
        std::cerr << prompt.toStdString();
    }
    std::string line;
    std::getline(std::cin, line);
    if (isTerminal) {
        tcsetattr(STDIN_FILENO, TCSANOW, &before);
    }
    return QString::fromStdString(line).remove('\r');
}

bool showInBrowser(const QUrl& url) {
    std::cerr << "Sign in at this address, in a browser on this computer:\n" << url.toEncoded().toStdString() << '\n';
    QProcess browser;
    browser.setProgram(qEnvironmentVariable("BROWSER", "xdg-open"));
    browser.setArguments({QString::fromLatin1(url.toEncoded())});
    // A shell that takes the token from standard output would wait for the browser to end.
    browser.setStandardOutputFile(QProcess::nullDevice());
    browser.setStandardErrorFile(QProcess::nullDevice());
    browser.startDetached();
    return true;
}

Progress::~Progress() {
    if (m_shown >= 0) {
        std::cerr << "\r     \r";
    }
}

void Progress::show(int percent) {
    static const bool isTerminal = isatty(STDERR_FILENO) != 0;
    if (isTerminal && percent != m_shown) {
        m_shown = percent;
        std::cerr << '\r' << percent << '%';
    }
}

} // namespace keyturn::cli
