#include "desktop/theme/section_pair.h"

#include "desktop/theme/layout.h"

namespace keyturn::desktop {

SectionPair::SectionPair(QWidget* first, QWidget* second) : m_layout(row({})) {
    for (QWidget* section : {first, second}) {
        // The halves are equal, whatever their content would like.
        section->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_layout->addWidget(section, 0, Qt::AlignTop);
    }
    setLayout(m_layout);
    arrange(true);
}

void SectionPair::resizeEvent(QResizeEvent*) {
    const bool sideBySide = width() >= fontMetrics().height() * 41;
    if (sideBySide != (m_layout->direction() == QBoxLayout::LeftToRight)) {
        arrange(sideBySide);
    }
}

void SectionPair::arrange(bool sideBySide) {
    m_layout->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_layout->setSpacing(sideBySide ? gap::page + gap::tiny : gap::medium);
    m_layout->setStretch(0, sideBySide ? 1 : 0);
    m_layout->setStretch(1, sideBySide ? 1 : 0);
}

} // namespace keyturn::desktop
