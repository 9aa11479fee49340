#include "cli/platform/system.h"

#include <QDir>
#include <QRegularExpression>
#include <QSemaphore>
#include <QStandardPaths>
#include <QThread>
#include <QWinEventNotifier>
#include <array>
#include <atomic>
#include <iostream>
#include <windows.h>

#include <shellapi.h>

namespace keyturn::cli {

namespace {

LPCWSTR wide(const QString& text) {
    return reinterpret_cast<LPCWSTR>(text.utf16());
}

bool isBatchFile(const QString& path) {
    return path.endsWith(".cmd", Qt::CaseInsensitive) || path.endsWith(".bat", Qt::CaseInsensitive);
}

/// For cmd.exe, and then for the program to which the batch file passes it. cmd.exe knows no \" and so a quote is
/// doubled: it then never leaves the quotes, inside which & | < > ^ are ordinary characters.
QString quotedForBatchFile(QString argument) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9#$*+\-./:?@\\_]+\z)");
    static const QRegularExpression backslashesBeforeQuote(R"((\\+)(?="|\z))");
    if (argument.contains(plain)) {
        return argument;
    }
    return '"' + argument.replace(backslashesBeforeQuote, R"(\1\1)").replace('"', R"("")") + '"';
}

HANDLE terminationEvent() {
    static const HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

BOOL WINAPI noteTermination(DWORD kind) {
    SetEvent(terminationEvent());
    // When the console closes, Windows ends the program as soon as this returns, or after five seconds.
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

DWORD modeBeforeSecret = 0;

/// Ctrl+C ends the program, and the shell goes on using the console.
BOOL WINAPI restoreConsole(DWORD) {
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), modeBeforeSecret);
    return FALSE;
}

} // namespace

QString askSecret(const QString& prompt) {
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (GetConsoleMode(input, &modeBeforeSecret) == FALSE) {
        std::string line;
        std::getline(std::cin, line);
        return QString::fromStdString(line).remove('\r');
    }
    SetConsoleCtrlHandler(restoreConsole, TRUE);
    SetConsoleMode(input, (modeBeforeSecret | ENABLE_LINE_INPUT) & ~DWORD{ENABLE_ECHO_INPUT});
    std::cerr << prompt.toStdString();
    // The console gives characters beyond its code page only as UTF-16.
    QString line;
    std::array<wchar_t, 256> part{};
    for (DWORD count = 0; !line.endsWith('\n') &&
                          ReadConsoleW(input, part.data(), part.size(), &count, nullptr) != FALSE && count > 0;) {
        line += QString::fromWCharArray(part.data(), count);
    }
    SetConsoleMode(input, modeBeforeSecret);
    SetConsoleCtrlHandler(restoreConsole, FALSE);
    std::cerr << '\n';
    return line.remove('\r').remove('\n');
}

bool standardErrorIsTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

void openDefaultBrowser(const QUrl& url) {
    ShellExecuteW(nullptr, L"open", wide(url.toString(QUrl::FullyEncoded)), nullptr, nullptr, SW_SHOWNORMAL);
}

QString findProgram(const QString& name) {
    const QFileInfo file(name);
    return QStandardPaths::findExecutable(file.fileName(),
                                          file.fileName() == name ? QStringList() : QStringList{file.absolutePath()});
}

void ChildProcess::launch(const QStringList& command) {
    const auto refuse = [&](const QString& reason) {
        setProgram(command.first());
        setErrorString(reason);
        emit errorOccurred(FailedToStart);
    };
    const QString path = QDir::toNativeSeparators(findProgram(command.first()));
    if (path.isEmpty()) {
        const QString here = ".\\" + command.first();
        return refuse(findProgram(here).isEmpty()
                          ? "There is no such program"
                          : "It is not on the PATH. For the file in this folder, write " + here);
    }
    setProgram(path);
    setArguments(command.mid(1));
    if (isBatchFile(path)) {
        QString line = '"' + path + '"';
        for (const QString& argument : arguments()) {
            line += ' ' + quotedForBatchFile(argument);
        }
        if (line.contains('\n') || line.contains('\r')) {
            return refuse("A batch file cannot be given a line break");
        }
        // cmd.exe expands a variable once, so a % in its value stays as it is.
        QProcessEnvironment variables = processEnvironment();
        variables.insert("KEYTURN_COMMAND_LINE", line);
        setProcessEnvironment(variables);
        setProgram(qEnvironmentVariable("SystemRoot") + R"(\System32\cmd.exe)");
        setArguments({});
        setNativeArguments(R"(/d /e:on /v:off /s /c "%KEYTURN_COMMAND_LINE%")");
    }

    // It joins the job before it runs, so that all that it starts is in the job too.
    const PROCESS_INFORMATION* started = nullptr;
    setCreateProcessArgumentsModifier([&started](CreateProcessArguments* creation) {
        creation->flags |= CREATE_SUSPENDED;
        started = creation->processInformation;
    });
    start();
    setCreateProcessArgumentsModifier({});
    if (state() == Running) {
        m_job.reset(CreateJobObjectW(nullptr, nullptr), CloseHandle);
        AssignProcessToJobObject(m_job.get(), started->hProcess);
        ResumeThread(started->hThread);
    }
}

// Windows can ask only a program that has a window.
void ChildProcess::askToEnd() {
    terminate();
}

// Ending cmd.exe alone would leave the program that a batch file has started.
void ChildProcess::forceToEnd() {
    kill();
    TerminateJobObject(m_job.get(), 1);
}

/// Windows cannot wait for a pipe that a parent made to have data, so a thread reads it.
class InputWatcher::Reader {
public:
    explicit Reader(Handlers handlers)
        : m_handlers(std::move(handlers)), m_thread(QThread::create([this] { readAll(); })) {
        QObject::connect(&m_termination, &QWinEventNotifier::activated, [this] {
            m_termination.setEnabled(false);
            m_isStopped = true;
            m_handlers.terminated();
        });
        SetConsoleCtrlHandler(noteTermination, TRUE);
        m_thread->start();
    }

    ~Reader() {
        m_isStopped = true;
        m_mayRead.release();
        // Again and again, since the thread may not have begun its read yet.
        while (!m_thread->wait(10)) {
            CancelIoEx(m_input, nullptr);
        }
    }

    Q_DISABLE_COPY_MOVE(Reader)

private:
    void readAll() {
        for (bool isOpen = true; isOpen && !m_isStopped; m_mayRead.acquire()) {
            QByteArray bytes(qsizetype{64} * 1024, Qt::Uninitialized);
            DWORD count = 0;
            const bool isRead =
                ReadFile(m_input, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) != FALSE;
            // On a pipe, a read of nothing is only a write of nothing.
            isOpen = isRead && (count > 0 || GetFileType(m_input) == FILE_TYPE_PIPE);
            bytes.truncate(count);
            QMetaObject::invokeMethod(
                &m_termination,
                [this, bytes, isOpen] {
                    if (!m_isStopped && (!bytes.isEmpty() || !isOpen)) {
                        m_handlers.received(bytes);
                    }
                    m_mayRead.release();
                },
                Qt::QueuedConnection);
        }
    }

    Handlers m_handlers;
    const HANDLE m_input = GetStdHandle(STD_INPUT_HANDLE);
    std::atomic<bool> m_isStopped = false;
    /// The next part is read when the last has been handled.
    QSemaphore m_mayRead;
    QWinEventNotifier m_termination{terminationEvent()};
    std::unique_ptr<QThread> m_thread;
};

InputWatcher::InputWatcher(Handlers handlers) : m_reader(std::make_unique<Reader>(std::move(handlers))) {}

InputWatcher::~InputWatcher() = default;

} // namespace keyturn::cli
