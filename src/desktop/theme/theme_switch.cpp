#include "desktop/theme/theme_switch.h"

#include "desktop/theme/theme.h"

#include <QApplication>
#include <QToolTip>

namespace keyturn::desktop {

ThemeSwitch::ThemeSwitch(Preferences& preferences, const SystemDesktop& system)
    : m_preferences(preferences), m_system(system) {
    connect(&system, &SystemDesktop::schemeChanged, this, &ThemeSwitch::apply);
    apply();
}

ThemeChoice ThemeSwitch::choice() const {
    return fromName<ThemeChoice>(m_preferences.value("theme").toString()).value_or(ThemeChoice::System);
}

void ThemeSwitch::choose(ThemeChoice choice) {
    m_preferences.set("theme", nameOf(choice));
    apply();
}

void ThemeSwitch::apply() const {
    // Read before Keyturn's own palette first hides it.
    static const Scheme atLaunch = schemeOf(QApplication::palette());
    SystemDesktop::setDarkFrames(choice() == ThemeChoice::System ? std::nullopt
                                                                 : std::optional(choice() == ThemeChoice::Dark));
    const bool isDark = choice() == ThemeChoice::System ? m_system.prefersDark().value_or(atLaunch == Scheme::Dark)
                                                        : choice() == ThemeChoice::Dark;
    const QPalette palette = paletteOf(isDark ? Scheme::Dark : Scheme::Light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace keyturn::desktop
