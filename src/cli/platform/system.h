#pragma once

#include <QProcess>
#include <QUrl>
#include <functional>
#include <memory>

namespace keyturn::cli {

/// The next line of standard input. A terminal shows the prompt, and not what is typed.
QString askSecret(const QString& prompt);
bool standardErrorIsTerminal();
void openDefaultBrowser(const QUrl& url);

/// The file that a shell would run for this name or path. Empty if there is none.
QString findProgram(const QString& name);

/// Another program, which is given its arguments exactly as they are.
class ChildProcess : public QProcess {
public:
    /// Set the environment first. As with `start`, `errorOccurred` tells of a failure.
    void launch(const QStringList& command);
    /// Asks it to end, where the system has a way to ask.
    void askToEnd();
    void forceToEnd();

private:
    /// On Windows, the job object that holds it and the programs that it starts.
    std::shared_ptr<void> m_job;
};

/// Reads standard input without blocking the event loop, and takes the system's requests to end the program.
class InputWatcher {
public:
    struct Handlers {
        /// The last call has no bytes.
        std::function<void(const QByteArray&)> received;
        /// Nothing is received after it.
        std::function<void()> terminated;
    };

    explicit InputWatcher(Handlers handlers);
    ~InputWatcher();
    Q_DISABLE_COPY_MOVE(InputWatcher)

private:
    class Reader;
    std::unique_ptr<Reader> m_reader;
};

} // namespace keyturn::cli
