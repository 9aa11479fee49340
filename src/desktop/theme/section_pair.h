#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace keyturn::desktop {

/// Two sections: side by side where there is room, and otherwise one above the other.
class SectionPair : public QWidget {
public:
    SectionPair(QWidget* first, QWidget* second);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(bool sideBySide);

    QBoxLayout* m_layout;
};

} // namespace keyturn::desktop
