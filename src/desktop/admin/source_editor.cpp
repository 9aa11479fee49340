#include "desktop/admin/source_editor.h"

#include "desktop/theme/text.h"
#include "desktop/theme/theme.h"
#include "desktop/words/value_words.h"

#include <QPainter>
#include <QTextBlock>

namespace keyturn::desktop {

SourceEditor::SourceEditor() : m_numbers(new QWidget(this)) {
    setFont(fontOf(Face::Mono));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    m_numbers->setFixedWidth(fontMetrics().horizontalAdvance("00000") + gap::small);
    m_numbers->installEventFilter(this);
    setViewportMargins(m_numbers->width(), 0, 0, 0);
    connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
}

QString SourceEditor::source() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

void SourceEditor::mark(const LineFindings& errors, const LineFindings& warnings) {
    m_markings.clear();
    QList<QTextEdit::ExtraSelection> tints;
    for (const LineFindings* findings : {&errors, &warnings}) {
        for (const LineFinding& finding : *findings) {
            const QTextCursor place(document()->findBlockByNumber(std::clamp(finding.line, 1, blockCount()) - 1));
            if (std::ranges::count(m_markings, place, &Marking::place) > 0) {
                continue;
            }
            m_markings.push_back({place, finding.message, findings == &errors});
            QTextCharFormat tint;
            tint.setBackground(colorsOf(findings == &errors ? Tone::Danger : Tone::Warning, palette()).fill);
            tint.setProperty(QTextFormat::FullWidthSelection, true);
            tints.push_back({place, tint});
        }
    }
    setExtraSelections(tints);
    viewport()->update();
}

void SourceEditor::goTo(int line, int column) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column - 1, 0, block.length() - 1));
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void SourceEditor::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    for (const Marking& marking : std::as_const(m_markings)) {
        QTextCursor end = marking.place;
        end.movePosition(QTextCursor::EndOfBlock);
        QRect room = cursorRect(end).translated(gap::page, 0);
        room.setRight(viewport()->width() - gap::small);
        if (room.isValid()) {
            drawLine(painter, room,
                     withSign({shown(marking.message), Face::Small, marking.isError ? Tone::Danger : Tone::Warning}),
                     palette());
        }
    }
}

void SourceEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    m_numbers->setGeometry(contentsRect().left(), contentsRect().top(), m_numbers->width(), contentsRect().height());
}

bool SourceEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_numbers && event->type() == QEvent::Paint) {
        paintNumbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void SourceEditor::paintNumbers() {
    QPainter painter(m_numbers);
    painter.fillRect(m_numbers->rect(), palette().alternateBase());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRect line = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (line.top() > height()) {
            return;
        }
        drawLine(painter, {0, line.top(), m_numbers->width() - gap::small, fontMetrics().height()},
                 {QString::number(block.blockNumber() + 1), Face::Mono, Tone::Muted}, palette(), Qt::AlignRight);
    }
}

} // namespace keyturn::desktop
