#include "desktop/theme/banner.h"

#include <QDialog>
#include <QHBoxLayout>
#include <QPainter>
#include <QTimer>

namespace keyturn::desktop {
namespace {

constexpr int markSide = 13;

Mark markOf(Tone tone) {
    if (tone == Tone::Warning || tone == Tone::Danger) {
        return tone == Tone::Danger ? Mark::Warning : Mark::Attention;
    }
    return tone == Tone::Good ? Mark::Check : Mark::Info;
}

} // namespace

Banner::Banner(const Notice& notice, Shape shape) : m_shape(shape), m_text(new Text), m_layout(new QHBoxLayout(this)) {
    int vertical = shape == Shape::Rounded ? 6 : 5;
    if (shape == Shape::Stacked) {
        vertical = 2;
    }
    m_layout->setContentsMargins(gap::medium + markSide + gap::small, vertical, gap::medium, vertical);
    m_layout->setSpacing(gap::medium);
    m_layout->addWidget(m_text, 1);
    say(notice);
}

Banner::Banner(QWidget* parent, Shape shape) : Banner(Notice(), shape) {
    setParent(parent);
    hide();
}

void Banner::setNotice(const std::optional<Notice>& notice) {
    say(notice.value_or(Notice()));
    setVisible(notice.has_value());
    // A dialog does not grow by itself for text that wraps.
    if (auto* dialog = qobject_cast<QDialog*>(window()); notice && dialog != nullptr && dialog->isVisible()) {
        QTimer::singleShot(0, dialog, [dialog] {
            dialog->layout()->activate();
            const int needed =
                dialog->layout()->hasHeightForWidth() ? dialog->layout()->minimumHeightForWidth(dialog->width()) : 0;
            dialog->resize(dialog->width(), std::max(dialog->height(), needed));
        });
    }
}

void Banner::say(const Notice& notice) {
    m_tone = notice.tone;
    m_text->setSpans(Spans{{notice.title, Face::Strong, m_tone}} +
                     withValuesInBold(notice.detail.isEmpty() ? QString() : ' ' + notice.detail, notice.values));
    update();
}

void Banner::addControl(QWidget* control) {
    m_layout->addWidget(control);
}

bool Banner::isCutAt(int width) const {
    width -= m_layout->contentsMargins().left() + m_layout->contentsMargins().right();
    for (int index = 1; index < m_layout->count(); ++index) {
        width -= m_layout->itemAt(index)->widget()->sizeHint().width() + m_layout->spacing();
    }
    return m_text->isCutAt(width);
}

void Banner::paintEvent(QPaintEvent*) {
    const ToneColors colors = colorsOf(m_tone, palette());
    const int radius = m_shape == Shape::Rounded ? cornerRadius : 0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.fill);
    if (m_shape != Shape::Stacked) {
        painter.drawRoundedRect(rect(), radius, radius);
    }
    const int textTop = (height() - m_text->heightForWidth(m_text->width())) / 2;
    drawMark(painter, QRectF(gap::medium, textTop + ((fontMetrics().height() - markSide) / 2.0), markSide, markSide),
             markOf(m_tone), colors.text);
}

} // namespace keyturn::desktop
