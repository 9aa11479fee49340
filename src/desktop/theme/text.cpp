#include "desktop/theme/text.h"

#include <QApplication>
#include <QCache>
#include <QClipboard>
#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

namespace keyturn::desktop {
namespace {

qsizetype indexOfWhole(const QString& text, const QString& value, qsizetype from) {
    const auto isInWord = [&text](qsizetype index) {
        return index >= 0 && index < text.size() && text[index].isLetterOrNumber();
    };
    qsizetype index = value.isEmpty() ? -1 : text.indexOf(value, from);
    while (index >= 0 && (isInWord(index - 1) || isInWord(index + value.size()))) {
        index = text.indexOf(value, index + 1);
    }
    return index;
}

struct BlockKey {
    Spans spans;
    int width = 0;
    int mostLines = 0;
    Scheme scheme = Scheme::Light;
    Qt::LayoutDirection direction = QApplication::layoutDirection();
    QFont font = QApplication::font();

    bool operator==(const BlockKey&) const = default;
};

std::size_t qHash(const BlockKey& key, std::size_t seed) {
    return qHashMulti(seed, key.spans.value(0).text, key.spans.value(1).text, key.width);
}

/// A child of the application, since a layout must not outlive the fonts.
struct BlockCache : QObject {
    using QObject::QObject;
    QCache<BlockKey, std::shared_ptr<const TextBlock>> blocks{400};
};

} // namespace

QString plainTextOf(const Spans& spans) {
    QString text;
    for (const Span& span : spans) {
        text += span.text;
    }
    return text;
}

Spans withValuesInBold(const QString& text, const QStringList& values) {
    Spans spans;
    qsizetype position = 0;
    for (const QString& value : values) {
        if (const qsizetype index = indexOfWhole(text, value, position); index >= 0) {
            spans << Span{text.mid(position, index - position)} << Span{value, Face::Strong};
            position = index + value.size();
        }
    }
    return spans << Span{text.mid(position)};
}

Span withSign(const Span& span) {
    static const QMap<Tone, QString> signs{{Tone::Good, "✓ "}, {Tone::Warning, "● "}, {Tone::Danger, "▲ "}};
    return {signs.value(span.tone) + span.text, span.face, span.tone};
}

QString plainToolTip(const QString& text) {
    constexpr qsizetype longest = 2000;
    return text.isEmpty() ? text : Qt::convertFromPlainText(text.left(longest), Qt::WhiteSpaceNormal);
}

TextBlock::TextBlock(const Spans& spans, int width, const QPalette& palette, int mostLines)
    : m_layout(plainTextOf(spans).replace('\n', QChar::LineSeparator), fontOf(spans.value(0).face)) {
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const Span& span : spans) {
        QTextCharFormat format;
        format.setFont(fontOf(span.face));
        format.setForeground(colorsOf(span.isHighlighted ? Tone::Plain : span.tone, palette).text);
        if (span.isHighlighted) {
            format.setBackground(colorsOf(span.tone, palette).fill);
        }
        formats.push_back({start, static_cast<int>(span.text.size()), format});
        start += static_cast<int>(span.text.size());
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(QApplication::layoutDirection());
    m_layout.setTextOption(option);
    m_layout.setFormats(formats);
    // Or drawing would shape the text a second time.
    m_layout.setCacheEnabled(true);

    constexpr int leading = 2;
    QSizeF size(0, 0);
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        const bool isLast = m_layout.lineCount() == mostLines;
        line.setLineWidth(width);
        m_isCut = isLast && line.textStart() + line.textLength() < start;
        if (m_isCut) {
            line.setLineWidth(width - gap::page);
        }
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + std::ceil(line.height()) + leading};
        if (isLast) {
            break;
        }
    }
    m_layout.endLayout();
    m_size = {static_cast<int>(std::ceil(size.width())) + 1, static_cast<int>(size.height()) - leading};
}

std::shared_ptr<const TextBlock> TextBlock::cached(const Spans& spans, int width, const QPalette& palette,
                                                   int mostLines) {
    constexpr qsizetype longestCached = 200;
    static auto* const cache = new BlockCache(QApplication::instance());
    const BlockKey key{spans, width, mostLines, schemeOf(palette)};
    if (const auto* known = cache->blocks.object(key)) {
        return *known;
    }
    auto block = std::make_shared<const TextBlock>(spans, width, palette, mostLines);
    if (block->m_layout.text().size() <= longestCached) {
        cache->blocks.insert(key, new std::shared_ptr<const TextBlock>(block));
    }
    return block;
}

void TextBlock::paint(QPainter& painter, QPoint topLeft, const QRect& clip) const {
    m_layout.draw(&painter, topLeft, {}, clip);
    if (m_isCut) {
        const QTextLine last = m_layout.lineAt(m_layout.lineCount() - 1);
        painter.setFont(m_layout.font());
        painter.setPen(m_layout.formats().last().format.foreground().color());
        painter.drawText(topLeft + QPointF(last.naturalTextWidth(), last.y() + last.ascent()), "…");
    }
}

void drawLine(QPainter& painter, const QRect& rect, const Span& span, const QPalette& palette,
              Qt::Alignment alignment) {
    painter.setFont(fontOf(span.face));
    painter.setPen(colorsOf(span.tone, palette).text);
    constexpr qsizetype moreThanFits = 500;
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(span.text.left(moreThanFits), Qt::ElideRight, rect.width()));
}

Text::Text(const Spans& spans, QWidget* parent) : QWidget(parent) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setSpans(spans);
}

void Text::setSpans(const Spans& spans) {
    if (spans == m_spans && m_naturalSize.isValid()) {
        return;
    }
    constexpr int widestHint = 1200;
    m_spans = spans;
    m_block.reset();
    m_naturalSize = blockAt(widestHint).size();
    setAccessibleName(text());
    updateGeometry();
    update();
}

void Text::setMostLines(int lines) {
    m_mostLines = lines;
    m_naturalSize = {};
    setSpans(Spans(m_spans));
}

bool Text::isCutAt(int width) const {
    return blockAt(width).isCut();
}

QSize Text::sizeHint() const {
    return m_naturalSize;
}

QSize Text::minimumSizeHint() const {
    return {std::min(m_naturalSize.width(), 40), std::min(m_naturalSize.height(), fontMetrics().height())};
}

int Text::heightForWidth(int width) const {
    return width >= m_naturalSize.width() ? m_naturalSize.height() : blockAt(width).size().height();
}

const TextBlock& Text::blockAt(int width) const {
    const bool wrapsAlike =
        m_block && isLeftToRight() && !m_block->isCut() && width >= m_block->size().width() && width <= m_blockWidth;
    if (!m_block || (width != m_blockWidth && !wrapsAlike)) {
        m_block = TextBlock::cached(m_spans, width, palette(), m_mostLines);
        m_blockScheme = schemeOf(palette());
        m_blockWidth = width;
    }
    return *m_block;
}

bool Text::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && m_blockScheme != schemeOf(palette())) {
        m_block.reset();
    }
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && isCutAt(width())) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QWidget::event(event);
}

void Text::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const TextBlock& block = blockAt(width());
    block.paint(painter, {0, std::max(0, (height() - block.size().height()) / 2)}, event->rect());
}

void Text::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [menu](const QString& title, QString value) {
        // Without the isolates that only keep right-to-left text in its place.
        value.remove(u'\u2068').remove(u'\u2069').replace(QChar::Nbsp, ' ');
        menu->addAction(title, menu, [value] { QApplication::clipboard()->setText(value.trimmed()); });
    };
    offer(tr("Copy"), text());
    for (const Span& span : std::as_const(m_spans)) {
        if (m_spans.size() > 1 && (span.face == Face::Strong || span.face == Face::Mono) && span.text.size() <= 64) {
            offer(tr("Copy “%1”").arg(span.text.simplified().replace('&', "&&")), span.text);
        }
    }
    menu->popup(event->globalPos());
}

} // namespace keyturn::desktop
