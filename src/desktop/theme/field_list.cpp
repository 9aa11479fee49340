#include "desktop/theme/field_list.h"

#include <QPainter>

namespace keyturn::desktop {

int FieldList::labelWidth(int listWidth) {
    return std::clamp(listWidth * 38 / 100, 100, 220);
}

FieldList::FieldList(const QList<Field>& fields) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFields(fields);
}

void FieldList::setFields(const QList<Field>& fields) {
    if (m_fields == fields) {
        return;
    }
    m_fields = fields;
    while (m_rows.size() > fields.size()) {
        const Row last = m_rows.takeLast();
        delete last.label;
        delete last.value;
    }
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const Spans label{{fields[index].label, Face::Body, Tone::Muted}};
        if (index < m_rows.size()) {
            m_rows[index].label->setSpans(label);
            m_rows[index].value->setSpans(fields[index].value);
        } else {
            m_rows.push_back({new Text(label, this), new Text(fields[index].value, this)});
            m_rows.last().label->show();
            m_rows.last().value->show();
        }
    }
    if (isVisible()) {
        placeRows();
    }
    updateGeometry();
    update();
}

int FieldList::heightForWidth(int width) const {
    int height = 0;
    for (const Row& row : m_rows) {
        height += heightOf(row, width);
    }
    return height;
}

QSize FieldList::sizeHint() const {
    constexpr int usualWidth = 400;
    return {usualWidth, static_cast<int>(m_rows.size()) * (fontMetrics().height() + (2 * rowPadding) + 1)};
}

void FieldList::resizeEvent(QResizeEvent*) {
    placeRows();
}

void FieldList::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (const Row& row : std::as_const(m_rows)) {
        painter.fillRect(0, row.label->y() - rowPadding - 1, width(), 1, borderColor(palette()));
    }
}

int FieldList::heightOf(const Row& row, int listWidth) {
    const int left = labelWidth(listWidth);
    return std::max(row.label->heightForWidth(left - gap::medium), row.value->heightForWidth(listWidth - left)) +
           (2 * rowPadding) + 1;
}

void FieldList::placeRows() {
    const int left = labelWidth(width());
    int top = rowPadding + 1;
    for (const Row& row : std::as_const(m_rows)) {
        row.label->setGeometry(0, top, left - gap::medium, row.label->heightForWidth(left - gap::medium));
        row.value->setGeometry(left, top, width() - left, row.value->heightForWidth(width() - left));
        top += heightOf(row, width());
    }
}

} // namespace keyturn::desktop
