#pragma once

#include <QFont>
#include <QPalette>

namespace keyturn::desktop {

namespace gap {
constexpr int tiny = 4;
constexpr int small = 8;
constexpr int medium = 12;
constexpr int large = 16;
constexpr int page = 24;
} // namespace gap

constexpr int cornerRadius = 6;

enum class Tone { Plain, Muted, Accent, Good, Warning, Danger };
enum class Face { Body, Strong, Small, SmallStrong, Heading, Brand, Title, Mono };
enum class Scheme { Light, Dark };

/// A tone's text colour has a contrast of 4.5:1 on its own fill and on every plain surface.
struct ToneColors {
    QColor text;
    QColor fill;
};

ToneColors colorsOf(Tone tone, const QPalette& palette);
QColor borderColor(const QPalette& palette);
QFont fontOf(Face face);
QPalette paletteOf(Scheme scheme);
Scheme schemeOf(const QPalette& palette);

/// Sets the style, the font and the icon, and the scheme that is nearest to the system's palette.
void applyTheme();

} // namespace keyturn::desktop
