#include "cli/platform/system.h"

#include <QFileInfo>
#include <QSocketNotifier>
#include <QStandardPaths>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <iostream>
#include <termios.h>
#include <unistd.h>

namespace keyturn::cli {

namespace {

/// A signal handler may do little more than write to a pipe.
std::array<int, 2> terminationPipe{-1, -1};

void noteTermination(int) {
    [[maybe_unused]] const auto written = ::write(terminationPipe[1], "x", 1);
}

termios modeBeforeSecret{};

/// Ctrl+C ends the program, and the shell goes on using the terminal.
void restoreTerminalAndEnd(int number) {
    tcsetattr(STDIN_FILENO, TCSANOW, &modeBeforeSecret);
    std::signal(number, SIG_DFL);
    std::raise(number);
}

} // namespace

QString askSecret(const QString& prompt) {
    const bool isTerminal = tcgetattr(STDIN_FILENO, &modeBeforeSecret) == 0;
    if (isTerminal) {
        std::signal(SIGINT, restoreTerminalAndEnd);
        termios quiet = modeBeforeSecret;
        quiet.c_lflag = (quiet.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
        std::cerr << prompt.toStdString();
    }
    std::string line;
    std::getline(std::cin, line);
    if (isTerminal) {
        tcsetattr(STDIN_FILENO, TCSANOW, &modeBeforeSecret);
    }
    return QString::fromStdString(line).remove('\r');
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void openDefaultBrowser(const QUrl& url) {
    QProcess browser;
    browser.setProgram(qEnvironmentVariable("BROWSER", "xdg-open"));
    browser.setArguments({QString::fromLatin1(url.toEncoded())});
    // A shell that takes the token from standard output would wait for the browser to end.
    browser.setStandardOutputFile(QProcess::nullDevice());
    browser.setStandardErrorFile(QProcess::nullDevice());
    browser.startDetached();
}

QString findProgram(const QString& name) {
    return QStandardPaths::findExecutable(name.contains('/') ? QFileInfo(name).absoluteFilePath() : name);
}

void ChildProcess::launch(const QStringList& command) {
    start(command.first(), command.mid(1));
}

void ChildProcess::askToEnd() {
    terminate();
}

void ChildProcess::forceToEnd() {
    kill();
}

class InputWatcher::Reader {
public:
    explicit Reader(Handlers handlers) : m_handlers(std::move(handlers)) {
        if (::pipe(terminationPipe.data()) != 0) {
            qFatal("No pipe could be made.");
        }
        for (const int end : terminationPipe) {
            ::fcntl(end, F_SETFD, FD_CLOEXEC);
        }
        // An outcome must still be reported when the reader of standard output has gone.
        std::signal(SIGPIPE, SIG_IGN);
        for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
            std::signal(number, noteTermination);
        }
        QObject::connect(&m_input, &QSocketNotifier::activated, [this] { read(); });
        QObject::connect(&m_termination, &QSocketNotifier::activated, [this] {
            m_termination.setEnabled(false);
            m_input.setEnabled(false);
            m_handlers.terminated();
        });
        m_input.setSocket(STDIN_FILENO);
        m_input.setEnabled(true);
        m_termination.setSocket(terminationPipe[0]);
        m_termination.setEnabled(true);
    }

private:
    void read() {
        QByteArray bytes(qsizetype{64} * 1024, Qt::Uninitialized);
        const auto count = ::read(STDIN_FILENO, bytes.data(), static_cast<std::size_t>(bytes.size()));
        if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
            return;
        }
        m_input.setEnabled(count > 0);
        m_handlers.received(count > 0 ? bytes.first(count) : QByteArray());
    }

    Handlers m_handlers;
    QSocketNotifier m_input{QSocketNotifier::Read};
    QSocketNotifier m_termination{QSocketNotifier::Read};
};

InputWatcher::InputWatcher(Handlers handlers) : m_reader(std::make_unique<Reader>(std::move(handlers))) {}

InputWatcher::~InputWatcher() = default;

} // namespace keyturn::cli
