#include "desktop/platform/system_desktop.h"

#include <QGuiApplication>
#include <QStyleHints>
#include <QSystemTrayIcon>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace keyturn::desktop {

#ifdef QT_DBUS_LIB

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
const QString appearanceGroup = "org.freedesktop.appearance";
const QString schemeKey = "color-scheme";

} // namespace

SystemDesktop::SystemDesktop() {
    notifications.listen("ActionInvoked", this, SLOT(takeAction(uint)));
    portalSettings.listen("SettingChanged", this, SLOT(takeSetting(QString, QString, QDBusVariant)));
    connect(portalSettings.call("Read", {appearanceGroup, schemeKey}, this), &QDBusPendingCallWatcher::finished, this,
            [this](QDBusPendingCallWatcher* answer) {
                // This method wraps its value twice.
                if (const QDBusPendingReply<QDBusVariant> reply = *answer; reply.isValid()) {
                    takeSetting(appearanceGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
                }
            });
}

// GNOME has notifications and no tray, so the tray is not the way to them.
void SystemDesktop::notify(const QString& title, const QString& body, QSystemTrayIcon*) {
    constexpr int defaultTimeout = -1;
    const QVariantList arguments{"Keyturn",
                                 m_lastNotification,
                                 "keyturn",
                                 title,
                                 body.toHtmlEscaped(),
                                 QStringList{"default", tr("Open")},
                                 QVariantMap{{"desktop-entry", "keyturn"}},
                                 defaultTimeout};
    connect(notifications.call("Notify", arguments, this), &QDBusPendingCallWatcher::finished, this,
            [this](QDBusPendingCallWatcher* answer) {
                const QDBusPendingReply<uint> reply = *answer;
                m_lastNotification = reply.isValid() ? reply.value() : 0;
            });
}

void SystemDesktop::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearanceGroup && key == schemeKey) {
        m_prefersDark = value.variant().toUInt() == 1;
        emit schemeChanged();
    }
}

void SystemDesktop::takeAction(uint notification) {
    if (notification == m_lastNotification) {
        emit notificationClicked();
    }
}

#else

SystemDesktop::SystemDesktop() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto take = [this](Qt::ColorScheme scheme) {
        m_prefersDark = scheme == Qt::ColorScheme::Dark;
        emit schemeChanged();
    };
    take(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, take);
#endif
}

void SystemDesktop::notify(const QString& title, const QString& body, QSystemTrayIcon* tray) {
    if (tray != nullptr) {
        connect(tray, &QSystemTrayIcon::messageClicked, this, &SystemDesktop::notificationClicked,
                Qt::UniqueConnection);
        tray->showMessage(title, body);
    }
}

#endif

} // namespace keyturn::desktop
