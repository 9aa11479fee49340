#pragma once

#include "desktop/theme/theme.h"

#include <QTextLayout>
#include <QWidget>
#include <memory>

namespace keyturn::desktop {

struct Span {
    QString text;
    Face face = Face::Body;
    Tone tone = Tone::Plain;
    /// Plain text on the tone's fill, as if gone over with a highlighter.
    bool isHighlighted = false;

    bool operator==(const Span&) const = default;
};
using Spans = QList<Span>;

QString plainTextOf(const Spans& spans);
/// Each of the values that stands in the text, in this order and as a whole word or number, gets a bold span.
Spans withValuesInBold(const QString& text, const QStringList& values);
/// With its tone's sign before it, so that colour never carries a status alone.
Span withSign(const Span& span);
/// Qt takes a tooltip that looks like markup for markup.
QString plainToolTip(const QString& text);

/// Styled text, wrapped anywhere if need be. It is never parsed, so no text can become markup.
class TextBlock {
public:
    TextBlock(const Spans& spans, int width, const QPalette& palette, int mostLines = 0);

    /// The same block again, if a short text was laid out like this lately. Cards repeat most of their words.
    static std::shared_ptr<const TextBlock> cached(const Spans& spans, int width, const QPalette& palette,
                                                   int mostLines = 0);

    QSize size() const { return m_size; }
    bool isCut() const { return m_isCut; }
    /// Lines outside `clip`, if there is one, are skipped.
    void paint(QPainter& painter, QPoint topLeft, const QRect& clip = {}) const;

private:
    QTextLayout m_layout;
    QSize m_size;
    bool m_isCut = false;
};

/// One line, elided, in a rectangle. For delegates.
void drawLine(QPainter& painter, const QRect& rect, const Span& span, const QPalette& palette,
              Qt::Alignment alignment = Qt::AlignLeft);

class Text : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString text READ text)
public:
    explicit Text(const Spans& spans = {}, QWidget* parent = nullptr);

    void setSpans(const Spans& spans);
    const Spans& spans() const { return m_spans; }
    QString text() const { return plainTextOf(m_spans); }
    /// The rest is in a tooltip.
    void setMostLines(int lines);
    bool isCutAt(int width) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    const TextBlock& blockAt(int width) const;

    Spans m_spans;
    int m_mostLines = 0;
    QSize m_naturalSize;
    /// The last layout, and the width that it was made for. Laying out is most of the time that a card takes.
    mutable std::shared_ptr<const TextBlock> m_block;
    mutable int m_blockWidth = 0;
    mutable Scheme m_blockScheme = Scheme::Light;
};

} // namespace keyturn::desktop
