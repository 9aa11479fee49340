#include "desktop/inbox/queue_list.h"

#include "desktop/theme/badge.h"
#include "desktop/theme/layout.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

constexpr int countRole = Qt::UserRole;
constexpr int iconSide = 14;
constexpr int iconRoom = iconSide + gap::small;
// In the order of Queue, and then of Page.
constexpr std::array queueMarks{Mark::Tray, Mark::Pair,    Mark::Clock, Mark::Flag,
                                Mark::Bolt, Mark::Archive, Mark::Bars,  Mark::Key};

class QueueDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int countRoom = 52;
        return {QFontMetrics(fontOf(Face::Strong)).horizontalAdvance(index.data().toString()) + iconRoom + countRoom,
                option.fontMetrics.height() + gap::large};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const bool showsFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isCurrent || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(showsFocus ? QPen(option.palette.link().color()) : QPen(Qt::NoPen));
            painter->setBrush(colorsOf(isCurrent ? Tone::Accent : Tone::Muted, option.palette).fill);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1, -0.5, -1), cornerRadius, cornerRadius);
        }
        const QRect room = option.rect.adjusted(10, 0, -10, 0);
        const Face face = isCurrent ? Face::Strong : Face::Body;
        drawMark(*painter, QRectF(room.left(), room.top() + ((room.height() - iconSide) / 2.0), iconSide, iconSide),
                 queueMarks.at(static_cast<std::size_t>(index.row())),
                 colorsOf(isCurrent ? Tone::Accent : Tone::Muted, option.palette).text);
        drawLine(*painter, room.adjusted(iconRoom, 0, 0, 0),
                 {index.data().toString(), face, isCurrent ? Tone::Accent : Tone::Plain}, option.palette);
        const int count = index.data(countRole).toInt();
        if (count > 0 && static_cast<Queue>(index.row()) == Queue::NeedsAttention) {
            const Badge badge{QLocale().toString(count), Tone::Danger};
            badge.paint(*painter,
                        QStyle::alignedRect(option.direction, Qt::AlignRight | Qt::AlignVCenter, badge.size(),
                                            room.adjusted(0, 0, 7, 0)),
                        option.palette);
        } else if (count > 0) {
            drawLine(*painter, room, {QLocale().toString(count), face, isCurrent ? Tone::Accent : Tone::Muted},
                     option.palette, Qt::AlignRight);
        }
        painter->restore();
    }
};

} // namespace

QueueList::QueueList(const Session& session) : m_session(session) {
    setObjectName("queues");
    setAccessibleName(tr("Queues"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new QueueDelegate(this));
    shaded(viewport())->setAttribute(Qt::WA_Hover);
    for (qsizetype index = 0; index < allNames<Queue>().size(); ++index) {
        addItem(QueueWords::title(static_cast<Queue>(index)));
    }
    addItems({tr("Insights"), tr("Administration")});
    const auto offerAdministration = [this] {
        setRowHidden(rowOf(Page::Administration), !m_session.account().isAdministrator());
    };
    offerAdministration();
    connect(&session, &Session::statusChanged, this, offerAdministration);
    select(Queue::Inbox);
    recount();
    connect(&session, &Session::requestsChanged, this, &QueueList::recount);
    connect(this, &QListWidget::currentRowChanged, this, [this](int chosen) {
        const int page = chosen - rowOf(Page::Insights);
        page >= 0 ? emit pageChosen(static_cast<Page>(page)) : emit queueChosen(static_cast<Queue>(chosen));
    });
}

QSize QueueList::sizeHint() const {
    return {sizeHintForColumn(0), count() * sizeHintForRow(0)};
}

void QueueList::recount() {
    for (int index = 0; index < allNames<Queue>().size(); ++index) {
        const int total = countIn(static_cast<Queue>(index), m_session);
        item(index)->setData(countRole, total);
        item(index)->setData(Qt::AccessibleDescriptionRole,
                             total > 0 ? tr("%Ln request(s)", nullptr, total) : QString());
    }
}

} // namespace keyturn::desktop
