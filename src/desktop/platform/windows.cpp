#include "desktop/platform/system_desktop.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QStyleHints>
#include <QSystemTrayIcon>
#include <QWindow>
#include <cstdio>
#include <windows.h>

#include <wtsapi32.h>

namespace keyturn::desktop {

void prepareEnvironment() {
    // Tools from Unix set it to a name such as Europe/Berlin, which the C runtime takes for UTC.
    qunsetenv("TZ");
    // A script that redirects --version would wait for somebody to close a window.
    if (GetStdHandle(STD_OUTPUT_HANDLE) != nullptr) {
        qputenv("QT_COMMAND_LINE_PARSER_NO_GUI_MESSAGE_BOXES", "1");
    }
}

// A program with windows is started without its parent's console. If it kept that, it would end when that closes.
std::shared_ptr<void> borrowTerminal() {
    if (GetStdHandle(STD_OUTPUT_HANDLE) != nullptr || AttachConsole(ATTACH_PARENT_PROCESS) == FALSE) {
        return nullptr;
    }
    const auto reopenStreams = [](const char* device) {
        for (FILE* stream : {stdout, stderr}) {
            std::ignore = std::freopen(device, "w", stream);
        }
    };
    reopenStreams("CONOUT$");
    return {nullptr, [reopenStreams](void*) {
                reopenStreams("NUL");
                FreeConsole();
            }};
}

QString instanceFolder() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    QDir().mkpath(folder);
    return folder;
}

void giveUpForeground() {
    AllowSetForegroundWindow(ASFW_ANY);
}

void loadBundledFonts() {
    for (const QFileInfo& file : QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

// Qt cannot embed a font that it has loaded itself. It draws the letters, and nobody can search or copy them.
QFont fontForPdf(QFont font) {
    font.setFamilies({font.families().last()});
    return font;
}

/// A window that is never shown, to which Windows tells what happens to the user's session.
class SystemDesktop::Link : public QWindow {
public:
    explicit Link(SystemDesktop& system) : m_system(system) {
        WTSRegisterSessionNotification(reinterpret_cast<HWND>(winId()), NOTIFY_FOR_THIS_SESSION);
    }

    ~Link() override { WTSUnRegisterSessionNotification(reinterpret_cast<HWND>(winId())); }
    Q_DISABLE_COPY_MOVE(Link)

protected:
    bool nativeEvent(const QByteArray&, void* message, qintptr*) override {
        const auto* event = static_cast<const MSG*>(message);
        const bool userHasLeft = event->wParam == WTS_SESSION_LOCK || event->wParam == WTS_REMOTE_DISCONNECT ||
                                 event->wParam == WTS_CONSOLE_DISCONNECT;
        if (event->message == WM_WTSSESSION_CHANGE && userHasLeft) {
            emit m_system.screenLocked();
        }
        return false;
    }

private:
    SystemDesktop& m_system;
};

SystemDesktop::SystemDesktop() : m_link(std::make_unique<Link>(*this)) {
    const auto take = [this](Qt::ColorScheme scheme) {
        m_prefersDark = scheme == Qt::ColorScheme::Dark;
        emit schemeChanged();
    };
    take(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, take);
}

SystemDesktop::~SystemDesktop() = default;

void SystemDesktop::notify(const QString& title, const QString& body, QSystemTrayIcon* tray) {
    if (tray != nullptr) {
        connect(tray, &QSystemTrayIcon::messageClicked, this, &SystemDesktop::notificationClicked,
                Qt::UniqueConnection);
        tray->showMessage(title, body, QGuiApplication::windowIcon());
    }
}

void SystemDesktop::setDarkFrames(std::optional<bool> isDark) {
    const Qt::ColorScheme chosen = isDark == true ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light;
    QGuiApplication::styleHints()->setColorScheme(isDark ? chosen : Qt::ColorScheme::Unknown);
}

} // namespace keyturn::desktop
