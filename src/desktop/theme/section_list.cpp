#include "desktop/theme/section_list.h"

#include "desktop/theme/text.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

class SectionDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, option.fontMetrics.height() + gap::large};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        if (isCurrent) {
            const bool showsFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(showsFocus ? QPen(option.palette.link().color()) : QPen(Qt::NoPen));
            painter->setBrush(colorsOf(Tone::Accent, option.palette).fill);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1, -0.5, -1), cornerRadius, cornerRadius);
            painter->restore();
        }
        drawLine(*painter, option.rect.adjusted(gap::small, 0, -gap::tiny, 0),
                 {index.data().toString(), Face::Body, isCurrent ? Tone::Accent : Tone::Plain}, option.palette);
    }
};

} // namespace

SectionList::SectionList(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setFixedWidth(fontMetrics().height() * 12);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SectionDelegate(this));
}

} // namespace keyturn::desktop
