#pragma once

#include <QImage>
#include <QWidget>

namespace keyturn::desktop {

/// Black on white in either theme, as cameras expect it.
class QrCode : public QWidget {
public:
    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_modules;
};

} // namespace keyturn::desktop
