#include "desktop/theme/section_columns.h"

#include "desktop/theme/layout.h"

namespace keyturn::desktop {

SectionColumns::SectionColumns(const QWidgetList& sections) : m_layout(row({})) {
    for (QWidget* section : sections) {
        // The columns are equal, whatever their content would like.
        section->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_layout->addWidget(section, 0, Qt::AlignTop);
    }
    setLayout(m_layout);
    arrange(true);
}

void SectionColumns::resizeEvent(QResizeEvent*) {
    const bool sideBySide = width() >= m_layout->count() * fontMetrics().height() * 22;
    if (sideBySide != (m_layout->direction() == QBoxLayout::LeftToRight)) {
        arrange(sideBySide);
    }
}

void SectionColumns::arrange(bool sideBySide) {
    m_layout->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_layout->setSpacing(sideBySide ? gap::page + gap::tiny : gap::medium);
    for (int index = 0; index < m_layout->count(); ++index) {
        m_layout->setStretch(index, sideBySide ? 1 : 0);
    }
}

} // namespace keyturn::desktop
