#pragma once

#include <QObject>

#include <optional>

class QDBusVariant;
class QSystemTrayIcon;

namespace keyturn::desktop {

/// What differs between operating systems: notifications and the preferred colour scheme.
class SystemDesktop : public QObject {
    Q_OBJECT

public:
    SystemDesktop();

    /// Takes the place of the one before. Both texts are Keyturn's own.
    void notify(const QString& title, const QString& body, QSystemTrayIcon* tray);
    /// None where the system does not say.
    std::optional<bool> prefersDark() const { return m_prefersDark; }

signals:
    void notificationClicked();
    void schemeChanged();

private slots:
#ifdef QT_DBUS_LIB
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
    void takeAction(uint notification);
#endif

private:
    std::optional<bool> m_prefersDark;
    uint m_lastNotification = 0;
};

} // namespace keyturn::desktop
