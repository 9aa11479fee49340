#pragma once

#include "desktop/theme/theme.h"

#include <QWidget>

namespace keyturn::desktop {

enum class Mark {
    None,
    Check,
    Warning,
    Attention,
    Cross,
    Clock,
    Dot,
    Info,
    Tray,
    Pair,
    Flag,
    Bolt,
    Archive,
    Bars,
    Key,
    Calendar
};

void drawMark(QPainter& painter, const QRectF& square, Mark mark, const QColor& color);

/// A status as a word and an icon on a tinted pill, so that colour never carries it alone.
struct Badge {
    QString text;
    Tone tone = Tone::Muted;
    Mark mark = Mark::None;

    bool operator==(const Badge&) const = default;
    QSize size() const;
    void paint(QPainter& painter, const QRect& rect, const QPalette& palette) const;
};

class BadgeLabel : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString text READ accessibleName)
public:
    explicit BadgeLabel(const Badge& badge = {}, QWidget* parent = nullptr);

    void setBadge(const Badge& badge);
    QSize sizeHint() const override { return m_badge.size(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Badge m_badge;
};

} // namespace keyturn::desktop
