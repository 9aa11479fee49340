#pragma once

#include "core/base/names.h"
#include "desktop/platform/preferences.h"
#include "desktop/platform/system_desktop.h"

namespace keyturn::desktop {

enum class ThemeChoice { System, Light, Dark };
constexpr auto namesOf(ThemeChoice) {
    return std::array{"system", "light", "dark"};
}

/// Keeps the palette as the user chose it, or in step with the system.
class ThemeSwitch : public QObject {
public:
    ThemeSwitch(Preferences& preferences, const SystemDesktop& system);

    ThemeChoice choice() const;
    void choose(ThemeChoice choice);

private:
    void apply() const;

    Preferences& m_preferences;
    const SystemDesktop& m_system;
};

} // namespace keyturn::desktop
