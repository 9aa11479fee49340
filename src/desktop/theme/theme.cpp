#include "desktop/theme/theme.h"

#include "desktop/platform/system_desktop.h"
#include "desktop/theme/accessibility.h"
#include "desktop/theme/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>
#include <array>

namespace keyturn::desktop {
namespace {

struct Shades {
    QRgb text;
    QRgb fill;
};

// In the order of Tone.
constexpr std::array<Shades, 6> lightTones{{{0x1B2230, 0xFFFFFF},
                                            {0x586274, 0xEDF0F5},
                                            {0x1A4FBF, 0xE1EAFC},
                                            {0x14632F, 0xDFF3E5},
                                            {0x7A4A00, 0xFDF0D2},
                                            {0xAE2318, 0xFDE5E3}}};
constexpr std::array<Shades, 6> darkTones{{{0xE7EAF0, 0x181B22},
                                           {0xA3ACBC, 0x2A2F3A},
                                           {0x93B6FF, 0x21325A},
                                           {0x86D9A0, 0x1A3626},
                                           {0xF2C56B, 0x3C2F12},
                                           {0xFFA59C, 0x472220}}};

Shades shadesOf(Tone tone, Scheme scheme) {
    return (scheme == Scheme::Dark ? darkTones : lightTones).at(static_cast<std::size_t>(tone));
}

} // namespace

Scheme schemeOf(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::Base).lightness() < 128 ? Scheme::Dark : Scheme::Light;
}

ToneColors colorsOf(Tone tone, const QPalette& palette) {
    const Shades shades = shadesOf(tone, schemeOf(palette));
    return {shades.text, shades.fill};
}

QColor borderColor(const QPalette& palette) {
    return palette.color(QPalette::Midlight);
}

QFont fontOf(Face face) {
    QFont font = QApplication::font();
    const auto set = [&font](double scale, QFont::Weight weight) {
        font.setPointSizeF(font.pointSizeF() * scale);
        font.setWeight(weight);
    };
    switch (face) {
    case Face::Body:
        break;
    case Face::Strong:
        set(1, QFont::DemiBold);
        break;
    case Face::Small:
        set(0.92, QFont::Normal);
        break;
    case Face::SmallStrong:
        set(0.88, QFont::DemiBold);
        break;
    case Face::Heading:
        set(0.84, QFont::DemiBold);
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::PercentageSpacing, 105);
        break;
    case Face::Brand:
        set(1.25, QFont::Bold);
        break;
    case Face::Title:
        set(1.7, QFont::Bold);
        break;
    case Face::Mono:
        font.setFamilies({"DejaVu Sans Mono", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
        set(0.92, QFont::Normal);
        break;
    }
    return font;
}

QPalette paletteOf(Scheme scheme) {
    const bool isDark = scheme == Scheme::Dark;
    const Shades plain = shadesOf(Tone::Plain, scheme);
    const Shades muted = shadesOf(Tone::Muted, scheme);
    const Shades accent = shadesOf(Tone::Accent, scheme);
    QPalette palette(plain.fill, plain.fill);
    const auto set = [&palette](std::initializer_list<QPalette::ColorRole> roles, QRgb color) {
        for (const auto role : roles) {
            palette.setColor(role, color);
        }
    };
    set({QPalette::Window, QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light}, plain.fill);
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}, plain.text);
    set({QPalette::AlternateBase}, isDark ? 0x20242D : 0xF4F6F9);
    set({QPalette::Midlight}, isDark ? 0x323845 : 0xE0E4EB);
    set({QPalette::Mid, QPalette::Dark}, isDark ? 0x566074 : 0xB9C1CE);
    set({QPalette::PlaceholderText}, muted.text);
    set({QPalette::Highlight}, accent.fill);
    set({QPalette::HighlightedText, QPalette::Link, QPalette::LinkVisited}, accent.text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, isDark ? 0x727C8E : 0x939BA9);
    }
    return palette;
}

void applyTheme() {
    const Scheme scheme = schemeOf(QApplication::palette());
    QApplication::setStyle(new Style);
    QApplication::setWindowIcon(QIcon(":/icons/keyturn.png"));
    installAccessibility();
    loadBundledFonts();
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(scheme));
}

} // namespace keyturn::desktop
