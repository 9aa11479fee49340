#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace keyturn::desktop {

/// Sections of equal width: side by side where there is room, and otherwise one above the other.
class SectionColumns : public QWidget {
public:
    explicit SectionColumns(const QWidgetList& sections);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(bool sideBySide);

    QBoxLayout* m_layout;
};

} // namespace keyturn::desktop
