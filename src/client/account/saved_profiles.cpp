#include "client/account/saved_profiles.h"

#include <QSettings>

namespace keyturn::client {
namespace {

std::optional<Profile> readProfile(const QSettings& settings) {
    const Profile profile{{settings.value("server").toString(), settings.value("authority").toString().toLatin1()},
                          settings.value("user").toString(),
                          settings.value("log_key").toString()};
    return profile.server.url.scheme() == "https" ? std::optional(profile) : std::nullopt;
}

void writeProfile(QSettings& settings, const Profile& profile) {
    settings.setValue("server", profile.server.url.toString());
    settings.setValue("authority", QString::fromLatin1(profile.server.authorityPem));
    settings.setValue("user", profile.username);
    settings.setValue("log_key", profile.logKey);
}

} // namespace

SavedProfiles SavedProfiles::load() {
    QSettings settings;
    SavedProfiles saved;
    for (int index = 0, count = settings.beginReadArray("accounts"); index < count; ++index) {
        settings.setArrayIndex(index);
        if (const auto profile = readProfile(settings)) {
            saved.all << *profile;
        }
    }
    settings.endArray();
    settings.beginGroup("current");
    saved.current = readProfile(settings);
    return saved;
}

void SavedProfiles::save() const {
    QSettings settings;
    settings.remove("accounts");
    settings.beginWriteArray("accounts");
    for (int index = 0; index < all.size(); ++index) {
        settings.setArrayIndex(index);
        writeProfile(settings, all[index]);
    }
    settings.endArray();
    if (current) {
        settings.beginGroup("current");
        writeProfile(settings, *current);
    }
}

} // namespace keyturn::client
