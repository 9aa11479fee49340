#pragma once

#include "desktop/theme/badge.h"
#include "desktop/theme/text.h"

class QHBoxLayout;

namespace keyturn::desktop {

/// What happened, in bold, and what to do about it.
struct Notice {
    Tone tone = Tone::Muted;
    QString title;
    QString detail = {};
    /// The parts of the detail that are set in bold, in order.
    QStringList values = {};

    bool operator==(const Notice&) const = default;
};

class Banner : public QWidget {
    Q_OBJECT
public:
    /// A `Stacked` banner is one line of a panel, and has no background of its own.
    enum class Shape { Rounded, FullWidth, Stacked };

    /// Hidden until it has a notice.
    explicit Banner(QWidget* parent, Shape shape = Shape::Rounded);
    explicit Banner(const Notice& notice, Shape shape = Shape::Rounded);

    void setNotice(const std::optional<Notice>& notice);
    void addControl(QWidget* control);
    void setMostLines(int lines) { m_text->setMostLines(lines); }
    /// Whether its text would take more lines than it may have.
    bool isCutAt(int width) const;
    QString text() const { return m_text->text(); }
    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void say(const Notice& notice);

    Shape m_shape;
    Tone m_tone = Tone::Muted;
    Text* m_text;
    QHBoxLayout* m_layout;
};

} // namespace keyturn::desktop
