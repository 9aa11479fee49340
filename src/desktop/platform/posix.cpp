#include "desktop/platform/system_desktop.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QStandardPaths>
#include <array>

namespace keyturn::desktop {

namespace {

struct BusPlace {
    const char* service;
    const char* path;
    const char* interface;

    QDBusPendingCallWatcher* call(const QString& method, const QVariantList& arguments, QObject* owner) const {
        QDBusMessage message = QDBusMessage::createMethodCall(service, path, interface, method);
        message.setArguments(arguments);
        auto* watcher = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(message), owner);
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, &QObject::deleteLater);
        return watcher;
    }

    // From any sender: naming the service would make Qt wait for the bus to look it up.
    void listen(const QString& signal, QObject* receiver, const char* slot) const {
        QDBusConnection::sessionBus().connect({}, path, interface, signal, receiver, slot);
    }
};

constexpr BusPlace notifications{"org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                 "org.freedesktop.Notifications"};
constexpr BusPlace portalSettings{"org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                  "org.freedesktop.portal.Settings"};
constexpr std::array<BusPlace, 2> screenSavers{
    {{"org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"},
     {"org.gnome.ScreenSaver", "/org/gnome/ScreenSaver", "org.gnome.ScreenSaver"}}};
const QString appearanceGroup = "org.freedesktop.appearance";
const QString schemeKey = "color-scheme";

} // namespace

void prepareEnvironment() {}

std::shared_ptr<void> borrowTerminal() {
    return nullptr;
}

QFont fontForPdf(QFont font) {
    return font;
}

QString instanceFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
}

void giveUpForeground() {}

void loadBundledFonts() {}

/// The session bus.
class SystemDesktop::Link : public QObject {
    Q_OBJECT

public:
    explicit Link(SystemDesktop& system) : m_system(system) {
        notifications.listen("ActionInvoked", this, SLOT(takeAction(uint)));
        portalSettings.listen("SettingChanged", this, SLOT(takeSetting(QString, QString, QDBusVariant)));
        for (const BusPlace& screenSaver : screenSavers) {
            screenSaver.listen("ActiveChanged", this, SLOT(takeScreenSaver(bool)));
        }
        connect(portalSettings.call("Read", {appearanceGroup, schemeKey}, this), &QDBusPendingCallWatcher::finished,
                this, [this](QDBusPendingCallWatcher* answer) {
                    // This method wraps its value twice.
                    if (const QDBusPendingReply<QDBusVariant> reply = *answer; reply.isValid()) {
                        takeSetting(appearanceGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
                    }
                });
    }

    void notify(const QString& title, const QString& body) {
        constexpr int defaultTimeout = -1;
        const QVariantList arguments{"Keyturn",
                                     m_lastNotification,
                                     "keyturn",
                                     title,
                                     body.toHtmlEscaped(),
                                     QStringList{"default", SystemDesktop::tr("Open")},
                                     QVariantMap{{"desktop-entry", "keyturn"}},
                                     defaultTimeout};
        connect(notifications.call("Notify", arguments, this), &QDBusPendingCallWatcher::finished, this,
                [this](QDBusPendingCallWatcher* answer) {
                    const QDBusPendingReply<uint> reply = *answer;
                    m_lastNotification = reply.isValid() ? reply.value() : 0;
                });
    }

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
        if (group == appearanceGroup && key == schemeKey) {
            m_system.m_prefersDark = value.variant().toUInt() == 1;
            emit m_system.schemeChanged();
        }
    }

    void takeAction(uint notification) {
        if (notification == m_lastNotification) {
            emit m_system.notificationClicked();
        }
    }

    void takeScreenSaver(bool isActive) {
        if (isActive) {
            emit m_system.screenLocked();
        }
    }

private:
    SystemDesktop& m_system;
    uint m_lastNotification = 0;
};

SystemDesktop::SystemDesktop() : m_link(std::make_unique<Link>(*this)) {}

SystemDesktop::~SystemDesktop() = default;

// GNOME has notifications and no tray, so the tray is not the way to them.
void SystemDesktop::notify(const QString& title, const QString& body, QSystemTrayIcon*) {
    m_link->notify(title, body);
}

void SystemDesktop::setDarkFrames(std::optional<bool>) {}

} // namespace keyturn::desktop

#include "posix.moc"
