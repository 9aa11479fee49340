#pragma once

#include <QFont>
#include <QObject>
#include <memory>
#include <optional>

class QSystemTrayIcon;

namespace keyturn::desktop {

/// Call it first.
void prepareEnvironment();
/// Until it is destroyed, standard output and error go to the terminal from which the program was started.
[[nodiscard]] std::shared_ptr<void> borrowTerminal();
/// The folder of the socket and the lock that keep Keyturn to one instance a user.
QString instanceFolder();
/// Lets the instance that runs already bring its window to the front.
void giveUpForeground();
/// Those that come with the program, on a system that has no packages for them.
void loadBundledFonts();
/// The last of the font's families must be the system's own.
QFont fontForPdf(QFont font);

/// The system's notifications, colour scheme and screen lock.
class SystemDesktop : public QObject {
    Q_OBJECT

public:
    SystemDesktop();
    ~SystemDesktop() override;
    Q_DISABLE_COPY_MOVE(SystemDesktop)

    /// Takes the place of the one before. Both texts are Keyturn's own.
    void notify(const QString& title, const QString& body, QSystemTrayIcon* tray);
    /// None where the system does not say.
    std::optional<bool> prefersDark() const { return m_prefersDark; }
    /// For title bars, where the program chooses their colour. With none, they follow the system.
    static void setDarkFrames(std::optional<bool> isDark);

signals:
    void notificationClicked();
    void schemeChanged();
    void screenLocked();

private:
    class Link;

    std::optional<bool> m_prefersDark;
    std::unique_ptr<Link> m_link;
};

} // namespace keyturn::desktop
