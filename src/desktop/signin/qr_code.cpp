#include "desktop/signin/qr_code.h"

#include <QPainter>
#include <qrencode.h>

namespace keyturn::desktop {

void QrCode::setText(const QString& text) {
    constexpr int quietZone = 4;
    constexpr int pixelsAModule = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_L), QRcode_free);
    const int side = code ? code->width : 0;
    m_modules = QImage(side + (2 * quietZone), side + (2 * quietZone), QImage::Format_RGB32);
    m_modules.fill(Qt::white);
    for (int index = 0; index < side * side; ++index) {
        if ((code->data[index] & 1) != 0) {
            m_modules.setPixelColor(quietZone + (index % side), quietZone + (index / side), Qt::black);
        }
    }
    setFixedSize(m_modules.size() * pixelsAModule);
    update();
}

void QrCode::paintEvent(QPaintEvent*) {
    QPainter(this).drawImage(rect(), m_modules);
}

} // namespace keyturn::desktop
