#include "desktop/inbox/inbox_pane.h"

#include "desktop/inbox/request_row.h"
#include "desktop/theme/layout.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace keyturn::desktop {
namespace {

class RowDelegate final : public QStyledItemDelegate {
public:
    RowDelegate(const Session& session, RequestListModel* model)
        : QStyledItemDelegate(model), m_session(session), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, RequestRow::height()}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect& rect = option.rect;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor tint = option.palette.highlight().color();
            tint.setAlphaF(0.5F);
            painter->fillRect(rect, tint);
            painter->fillRect(rect.left(), rect.top(), option.state.testFlag(QStyle::State_HasFocus) ? 4 : 2,
                              rect.height(), option.palette.link());
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(rect, option.palette.alternateBase());
        }
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, borderColor(option.palette));
        RequestRow::of(*m_model->at(index.row()), m_session.serverNow()).paint(*painter, rect, option.palette);
        painter->restore();
    }

private:
    const Session& m_session;
    const RequestListModel* m_model;
};

/// Qt's own list takes a row when it gains focus, and follows a pressed pointer onto whatever row has moved under it.
class SteadyList final : public QListView {
protected:
    void focusInEvent(QFocusEvent* event) override {
        QWidget::focusInEvent(event); // NOLINT(bugprone-parent-virtual-call): the view's handler is what is left out
        viewport()->update();
    }
    void mouseMoveEvent(QMouseEvent*) override {}
    void mouseReleaseEvent(QMouseEvent*) override {}
};

} // namespace

InboxPane::InboxPane(const Session& session)
    : m_session(session), m_model(new RequestListModel(session, this)), m_search(named(new QLineEdit, "search")),
      m_list(named(new SteadyList, "requests")), m_emptyText(named(new Text, "emptyList")) {
    m_search->setPlaceholderText(tr("Search invoice, payee, amount"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Requests"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new RowDelegate(session, m_model));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_emptyPane = widgetOf(padded(column({m_emptyText}), gap::page, 2 * gap::page));
    setLayout(column({padded(row({m_search}), gap::medium, gap::medium), rule(), m_emptyPane, Grow{m_list}}, 0));
    setFocusProxy(m_list);

    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, &InboxPane::rememberPlace);
    connect(m_model, &QAbstractItemModel::modelReset, this, &InboxPane::restorePlace);
    connect(&session, &Session::standingChanged, this, &InboxPane::showStanding);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (!m_isRestoring && current.isValid()) {
            choose(current.row());
        }
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_model->setSearch(text);
        showStanding();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        choose(0);
        m_list->setFocus();
    });
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, m_list->viewport(), qOverload<>(&QWidget::update));
    clock->start(5s);
}

void InboxPane::showQueue(Queue queue) {
    m_model->setQueue(queue);
    m_list->scrollToTop();
    choose(0);
    showStanding();
}

void InboxPane::mark(const QString& id) {
    const QScopedValueRollback restoring(m_isRestoring, true);
    const bool scrolls = m_list->hasAutoScroll();
    m_chosenId = id;
    const int listed = m_model->rowOf(id);
    m_chosenRow = listed >= 0 ? listed : m_chosenRow;
    m_list->setAutoScroll(false);
    m_list->selectionModel()->setCurrentIndex(m_model->index(listed), QItemSelectionModel::ClearAndSelect);
    m_list->setAutoScroll(scrolls);
}

void InboxPane::chooseNextAfter(const QString& id) {
    if (id == m_chosenId && m_model->rowOf(id) < 0 && m_model->rowCount() > 0) {
        choose(std::min(m_chosenRow, m_model->rowCount() - 1));
    }
}

void InboxPane::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void InboxPane::choose(int row) {
    const RequestPtr request = m_model->at(row);
    mark(request ? request->view.id : QString());
    m_list->scrollTo(m_model->index(row));
    emit requestChosen(m_chosenId);
}

void InboxPane::rememberPlace() {
    const int scrolled = m_list->verticalScrollBar()->value();
    const int height = RequestRow::height();
    m_anchors.clear();
    for (int row = scrolled / height;
         scrolled > 0 && row < m_model->rowCount() && row * height < scrolled + m_list->height(); ++row) {
        const QString id = m_model->at(row)->view.id;
        m_anchors.insert(id == m_chosenId ? 0 : m_anchors.size(), {id, (row * height) - scrolled});
    }
}

void InboxPane::restorePlace() {
    m_list->doItemsLayout();
    mark(m_chosenId);
    for (const auto& [id, distance] : std::as_const(m_anchors)) {
        if (const int row = m_model->rowOf(id); row >= 0) {
            m_list->verticalScrollBar()->setValue((row * RequestRow::height()) - distance);
            break;
        }
    }
    showStanding();
}

void InboxPane::showStanding() {
    const bool hasLoaded = m_session.lastSync().has_value();
    if (hasLoaded && m_model->rowCount() > 0 && std::exchange(m_awaitsFirstRows, false) && m_chosenId.isEmpty()) {
        choose(0);
    }
    const auto say = [this](const QString& title, const QString& detail) {
        m_emptyText->setSpans({{title + '\n', Face::Strong}, {detail, Face::Body, Tone::Muted}});
    };
    if (!hasLoaded && m_session.link() == client::Link::Offline) {
        say(tr("No requests could be loaded"), tr("They appear as soon as the server answers."));
    } else if (!hasLoaded) {
        say(tr("Loading…"), tr("Fetching your requests from the server."));
    } else if (m_model->isSearching()) {
        say(tr("Nothing matches"), tr("Try fewer words, or another queue."));
    } else {
        say(tr("Nothing here"), QueueWords::whenEmpty(m_model->queue()));
    }
    m_emptyPane->setVisible(m_model->rowCount() == 0);
}

} // namespace keyturn::desktop
