#include "desktop/theme/style.h"

#include "desktop/theme/badge.h"
#include "desktop/theme/theme.h"

#include <QComboBox>
#include <QPainter>
#include <QStyleOption>
#include <QTableView>
#include <QWidget>

namespace keyturn::desktop {
namespace {

void drawBox(QPainter* painter, const QRect& rect, const QPen& pen, const QBrush& fill) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(pen);
    painter->setBrush(fill);
    const qreal inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter->drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), cornerRadius, cornerRadius);
    painter->restore();
}

bool showsFocus(const QStyleOption* option) {
    return option->state.testFlag(QStyle::State_HasFocus) && option->state.testFlag(QStyle::State_KeyboardFocusChange);
}

bool isLink(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::Flat);
}

bool isAccented(const QStyleOption* option, const QWidget* widget) {
    return option->state.testFlag(QStyle::State_Enabled) &&
           (isLink(option) || (widget != nullptr && widget->foregroundRole() == QPalette::Link));
}

/// Its fill would cover the box's frame.
bool isFieldOfComboBox(QStyle::PrimitiveElement element, const QWidget* widget) {
    return element == QStyle::PE_PanelLineEdit && widget != nullptr &&
           qobject_cast<const QComboBox*>(widget->parent()) != nullptr;
}

void drawButtonPanel(const QStyleOption* option, QPainter* painter, const QWidget* widget) {
    const QPalette& palette = option->palette;
    const bool isEnabled = option->state.testFlag(QStyle::State_Enabled);
    const bool accented = isAccented(option, widget);
    QColor fill = palette.color(isEnabled ? QPalette::Button : QPalette::AlternateBase);
    if (isEnabled && option->state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken)) {
        fill = colorsOf(accented ? Tone::Accent : Tone::Muted, palette)
                   .fill.darker(option->state.testFlag(QStyle::State_Sunken) ? 108 : 100);
    }
    const QColor outline = isEnabled ? palette.color(accented || showsFocus(option) ? QPalette::Link : QPalette::Mid)
                                     : borderColor(palette);
    drawBox(painter, option->rect, QPen(outline, showsFocus(option) ? 2 : 1), fill);
}

// Fusion's own outline all but vanishes in the dark.
void drawIndicator(const QStyleOption* option, QPainter* painter, bool isRound) {
    const bool isOn = option->state.testFlag(QStyle::State_On);
    const QColor color = option->palette.color(
        isOn && option->state.testFlag(QStyle::State_Enabled) ? QPalette::Link : QPalette::PlaceholderText);
    const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const qreal radius = isRound ? box.width() / 2 : 3;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(color);
    painter->setBrush(isOn ? QBrush(color) : option->palette.base());
    painter->drawRoundedRect(box, radius, radius);
    drawMark(*painter, box.adjusted(2, 2, -2, -2), isOn ? (isRound ? Mark::Dot : Mark::Check) : Mark::None,
             option->palette.base().color());
    painter->restore();
}

void drawFieldFrame(const QStyleOption* option, QPainter* painter, const QBrush& fill) {
    const bool hasFocus = option->state.testFlag(QStyle::State_HasFocus);
    drawBox(painter, option->rect, QPen(option->palette.color(hasFocus ? QPalette::Link : QPalette::Mid), 1), fill);
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand) {
        if (!isLink(option)) {
            drawButtonPanel(option, painter, widget);
        }
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        drawFieldFrame(option, painter, option->palette.base());
    } else if (element == PE_PanelMenu) {
        painter->fillRect(option->rect, option->palette.base());
    } else if (element == PE_Frame || element == PE_FrameMenu) {
        painter->setPen(option->palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Link : QPalette::Mid));
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        drawIndicator(option, painter, element == PE_IndicatorRadioButton);
    } else if (element == PE_FrameFocusRect) {
        if (option->state.testFlag(State_KeyboardFocusChange)) {
            drawBox(painter, option->rect, QPen(option->palette.color(QPalette::Link), 1), Qt::NoBrush);
        }
    } else if (element != PE_FrameStatusBarItem && !isFieldOfComboBox(element, widget)) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    if (element == CE_PushButton && button != nullptr) {
        QStyleOptionButton label = *button;
        if (isAccented(option, widget)) {
            label.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::Link));
        }
        drawPrimitive(PE_PanelButtonCommand, option, painter, widget);
        QProxyStyle::drawControl(CE_PushButtonLabel, &label, painter, widget);
        if (isLink(option) && showsFocus(option)) {
            drawPrimitive(PE_FrameFocusRect, option, painter, widget);
        }
    } else if ((element == CE_Header && header != nullptr) || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.base());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), borderColor(option->palette));
        const QRect room = option->rect.adjusted(gap::small, 0, -gap::tiny, 0);
        painter->setFont(fontOf(Face::Small));
        painter->setPen(colorsOf(Tone::Muted, option->palette).text);
        const bool endsRight = header != nullptr && header->textAlignment.testFlag(Qt::AlignRight);
        painter->drawText(room.adjusted(0, 0, endsRight ? -gap::tiny : 0, 0),
                          Qt::AlignVCenter | (endsRight ? Qt::AlignRight : Qt::AlignLeft),
                          header != nullptr
                              ? painter->fontMetrics().elidedText(header->text, Qt::ElideMiddle, room.width())
                              : QString());
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (element == CE_MenuBarItem) {
        painter->fillRect(
            option->rect,
            option->palette.brush(option->state.testFlag(State_Selected) ? QPalette::Highlight : QPalette::Window));
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): only the label
        QCommonStyle::drawControl(element, option, painter, widget);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, borderColor(option->palette));
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option); box != nullptr && box->editable) {
        drawFieldFrame(option, painter, option->palette.base());
        QStyleOptionComplex arrow = *option;
        arrow.rect = subControlRect(control, option, SC_ComboBoxArrow, widget);
        drawPrimitive(PE_IndicatorArrowDown, &arrow, painter, widget);
        return;
    }
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect, option->palette.base());
    drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), Qt::NoPen,
            option->palette.mid());
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const {
    if (type == CT_PushButton) {
        return isLink(option) ? size + QSize(gap::tiny, gap::tiny)
                              : size + QSize(2 * gap::medium + gap::tiny, gap::large + 2);
    }
    const QSize base = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_MenuItem) {
        return base + QSize(gap::large, gap::tiny);
    }
    return type == CT_LineEdit || type == CT_ComboBox
               ? QSize(base.width(), option->fontMetrics.height() + gap::medium + 2)
               : base;
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect base = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents ? base.adjusted(gap::tiny, 0, -gap::tiny, 0) : base;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    // A cell's text keeps this margin and one pixel more, and so stands below its heading.
    if (metric == PM_FocusFrameHMargin && qobject_cast<const QTableView*>(widget) != nullptr) {
        return gap::small - 1;
    }
    if (metric == PM_ScrollBarExtent) {
        return 11;
    }
    return metric == PM_SplitterWidth || metric == PM_MenuPanelWidth ? 1
                                                                     : QProxyStyle::pixelMetric(metric, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const {
    return hint == SH_EtchDisabledText || hint == SH_UnderlineShortcut
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace keyturn::desktop
