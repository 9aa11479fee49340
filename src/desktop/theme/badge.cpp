#include "desktop/theme/badge.h"

#include "desktop/theme/text.h"

#include <QPainter>
#include <QPainterPath>

namespace keyturn::desktop {
namespace {

int markRoom(const Badge& badge, int height) {
    return badge.mark == Mark::None ? 0 : (height * 3 / 5) + gap::tiny;
}

/// A triangle for a warning, and otherwise a disc.
QPainterPath exclamationSign(Mark mark) {
    QPainterPath sign;
    if (mark == Mark::Warning) {
        sign.addPolygon(QPolygonF{{6, 0.2}, {12, 11.2}, {0, 11.2}});
    } else {
        sign.addEllipse(QPointF(6, 6), 5.6, 5.6);
    }
    const qreal top = mark == Mark::Warning ? 4 : 2.9;
    sign.addRect(5.3, top, 1.4, 3.8);
    sign.addRect(5.3, top + 4.7, 1.4, 1.4);
    return sign;
}

} // namespace

// Drawn on a grid of 12 by 12.
void drawMark(QPainter& painter, const QRectF& square, Mark mark, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 12, square.height() / 12);
    painter.setPen(QPen(color, mark == Mark::Check || mark == Mark::Cross ? 1.8 : 1.3, Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (mark) {
    case Mark::None:
        break;
    case Mark::Check:
        painter.drawPolyline(QPolygonF{{1.8, 6.5}, {4.7, 9.3}, {10.2, 2.9}});
        break;
    case Mark::Warning:
    case Mark::Attention:
        painter.fillPath(exclamationSign(mark), color);
        break;
    case Mark::Cross:
        painter.drawLines({QLineF(2.7, 2.7, 9.3, 9.3), QLineF(9.3, 2.7, 2.7, 9.3)});
        break;
    case Mark::Clock:
        painter.drawEllipse(QPointF(6, 6), 5, 5);
        painter.drawPolyline(QPolygonF{{6, 3.3}, {6, 6.2}, {8, 7.4}});
        break;
    case Mark::Calendar:
        painter.drawRoundedRect(QRectF(1, 2, 10, 9), 1.5, 1.5);
        painter.drawLines({QLineF(1, 5, 11, 5), QLineF(3.8, 0.8, 3.8, 2), QLineF(8.2, 0.8, 8.2, 2)});
        break;
    case Mark::Dot:
        painter.setBrush(color);
        painter.drawEllipse(QPointF(6, 6), 3, 3);
        break;
    case Mark::Info:
        painter.drawEllipse(QPointF(6, 6), 5.2, 5.2);
        painter.drawLines({QLineF(6, 5.7, 6, 8.6), QLineF(6, 3.5, 6, 3.6)});
        break;
    case Mark::Tray:
        painter.drawPolygon(QPolygonF{{2.6, 1.8}, {9.4, 1.8}, {11.2, 6.6}, {11.2, 10.4}, {0.8, 10.4}, {0.8, 6.6}});
        painter.drawPolyline(QPolygonF{{0.8, 6.6}, {3.8, 6.6}, {4.6, 8}, {7.4, 8}, {8.2, 6.6}, {11.2, 6.6}});
        break;
    case Mark::Pair:
        painter.drawPolyline(QPolygonF{{0.6, 6.6}, {3, 9.2}, {7.6, 3}});
        painter.drawPolyline(QPolygonF{{6, 8.4}, {6.8, 9.2}, {11.4, 3}});
        break;
    case Mark::Flag:
        painter.drawPolyline(QPolygonF{{2.2, 11.2}, {2.2, 1.4}, {10.4, 1.4}, {8.4, 4.2}, {10.4, 7}, {2.2, 7}});
        break;
    case Mark::Bolt:
        painter.drawPolygon(QPolygonF{{7, 0.8}, {2, 6.8}, {5.6, 6.8}, {5, 11.2}, {10, 5.2}, {6.4, 5.2}});
        break;
    case Mark::Bars:
        painter.drawLines({QLineF(2, 10.8, 2, 6.8), QLineF(6, 10.8, 6, 1.4), QLineF(10, 10.8, 10, 4.4)});
        break;
    case Mark::Key:
        painter.drawEllipse(QPointF(3.4, 6), 2.5, 2.5);
        painter.drawLines({QLineF(5.9, 6, 11.2, 6), QLineF(10.6, 6, 10.6, 8.4), QLineF(8.4, 6, 8.4, 7.8)});
        break;
    case Mark::Archive:
        painter.drawRects({QRectF(0.9, 1.6, 10.2, 2.6), QRectF(1.9, 4.2, 8.2, 6.4)});
        painter.drawLine(QLineF(4.8, 6.6, 7.2, 6.6));
        break;
    }
    painter.restore();
}

QSize Badge::size() const {
    const QFontMetrics metrics(fontOf(Face::SmallStrong));
    const int height = metrics.height() + 5;
    return {metrics.horizontalAdvance(text) + markRoom(*this, height) + (2 * gap::small) + 2, height};
}

void Badge::paint(QPainter& painter, const QRect& rect, const QPalette& palette) const {
    const ToneColors colors = colorsOf(tone, palette);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.fill);
    painter.drawRoundedRect(rect, rect.height() / 2.0, rect.height() / 2.0);
    const qreal side = rect.height() * 0.58;
    drawMark(painter, {qreal(rect.left() + gap::small), rect.top() + ((rect.height() - side) / 2), side, side}, mark,
             colors.text);
    drawLine(painter, rect.adjusted(gap::small + markRoom(*this, rect.height()), 0, 1 - gap::small, 0),
             {text, Face::SmallStrong, tone}, palette, Qt::AlignHCenter);
}

BadgeLabel::BadgeLabel(const Badge& badge, QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setBadge(badge);
}

void BadgeLabel::setBadge(const Badge& badge) {
    if (std::exchange(m_badge, badge) != badge) {
        setAccessibleName(badge.text);
        updateGeometry();
        update();
    }
}

void BadgeLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    m_badge.paint(painter, rect(), palette());
}

} // namespace keyturn::desktop
