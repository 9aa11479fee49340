#include "desktop/inbox/queue_list.h"

#include "desktop/theme/badge.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

#include <QAction>
#include <QPainter>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

constexpr int countRole = Qt::UserRole;
constexpr int iconSide = 14;
constexpr int iconRoom = iconSide + gap::small;
// In the order of Queue, and then of Page.
constexpr std::array queueMarks{Mark::Tray, Mark::Pair,    Mark::Info, Mark::Clock, Mark::Flag,
                                Mark::Bolt, Mark::Archive, Mark::Bars, Mark::Key};

class QueueDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int countRoom = 52;
        return {QFontMetrics(fontOf(Face::Strong)).horizontalAdvance(index.data().toString()) + iconRoom + countRoom,
                option.fontMetrics.height() + gap::large};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto place = static_cast<std::size_t>(index.row());
        if (place == queueMarks.size()) {
            drawLine(*painter, option.rect.adjusted(10, gap::small, -10, 0),
                     {index.data().toString(), Face::Heading, Tone::Muted}, option.palette);
            return;
        }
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
                 place < queueMarks.size() ? queueMarks.at(place) : Mark::Dot,
                 colorsOf(isCurrent ? Tone::Accent : Tone::Muted, option.palette).text);
        const int count = index.data(countRole).toInt();
        drawLine(*painter, room.adjusted(iconRoom, 0, count > 0 ? -gap::page : 0, 0),
                 {index.data().toString(), face, isCurrent ? Tone::Accent : Tone::Plain}, option.palette);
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

QueueList::QueueList(const Session& session, SavedViews& views) : m_session(session), m_views(views) {
    setObjectName("queues");
    setAccessibleName(tr("Queues"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new QueueDelegate(this));
    shaded(viewport())->setAttribute(Qt::WA_Hover);
    for (qsizetype index = 0; index < allNames<Queue>().size(); ++index) {
        addItem(QueueWords::title(static_cast<Queue>(index)));
    }
    addItems({tr("Insights"), tr("Administration"), tr("My views")});
    item(firstViewRow() - 1)->setFlags(Qt::NoItemFlags);
    const auto offerAdministration = [this] {
        setRowHidden(rowOf(Page::Administration), !m_session.account().isAdministrator());
    };
    offerAdministration();
    connect(&session, &Session::statusChanged, this, offerAdministration);
    select(Queue::Inbox);
    listViews();
    offerRemoval();
    connect(&views, &SavedViews::changed, this, &QueueList::listViews);
    connect(&session, &Session::requestsChanged, this, &QueueList::recount);
    connect(this, &QListWidget::currentRowChanged, this, [this](int chosen) {
        const int page = chosen - rowOf(Page::Insights);
        if (chosen >= firstViewRow()) {
            emit viewChosen(m_views.all().value(chosen - firstViewRow()).listingOn(localDay(m_session.serverNow())));
        } else if (page >= 0) {
            emit pageChosen(static_cast<Page>(page));
        } else {
            emit queueChosen(static_cast<Queue>(chosen));
        }
    });
}

QSize QueueList::sizeHint() const {
    // A view's long name is cut, and does not widen the list.
    int width = 0;
    for (int index = 0; index < firstViewRow(); ++index) {
        width = std::max(width, sizeHintForIndex(model()->index(index, 0)).width());
    }
    return {width, count() * sizeHintForRow(0)};
}

void QueueList::listViews() {
    const int chosen = currentRow();
    {
        const QSignalBlocker quiet(this);
        while (count() > firstViewRow()) {
            delete takeItem(count() - 1);
        }
        for (const SavedView& view : m_views.all()) {
            addItem(shown(view.name));
            item(count() - 1)->setToolTip(plainToolTip(view.name));
        }
        setRowHidden(firstViewRow() - 1, m_views.all().isEmpty());
        setCurrentRow(chosen < count() ? chosen : 0);
    }
    recount();
}

void QueueList::offerRemoval() {
    auto* remove = new QAction(tr("Remove this view"), this);
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    remove->setEnabled(false);
    addAction(remove);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QListWidget::currentRowChanged, remove,
            [remove](int chosen) { remove->setEnabled(chosen >= firstViewRow()); });
    connect(remove, &QAction::triggered, this, [this] {
        const QString name = m_views.all().value(currentRow() - firstViewRow()).name;
        select(Queue::Inbox);
        m_views.remove(name);
    });
}

void QueueList::recount() {
    const auto show = [this](int index, int total) {
        item(index)->setData(countRole, total);
        item(index)->setData(Qt::AccessibleDescriptionRole,
                             total > 0 ? tr("%Ln request(s)", nullptr, total) : QString());
    };
    for (int index = 0; index < allNames<Queue>().size(); ++index) {
        show(index, countIn(static_cast<Queue>(index), m_session));
    }
    const Instant now = m_session.serverNow();
    for (int index = 0; index < m_views.all().size(); ++index) {
        const Listing listing = m_views.all()[index].listingOn(localDay(now));
        show(firstViewRow() + index,
             listing.remoteSearch() ? 0 : static_cast<int>(listing.count(m_session.summaries(), now)));
    }
}

} // namespace keyturn::desktop
