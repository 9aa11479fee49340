#include "desktop/inbox/inbox_pane.h"

#include "desktop/inbox/filter_menu.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

#include <QShortcut>

namespace keyturn::desktop {
namespace {

const QString orderKey = "list/order";
const QString groupingKey = "list/by_task";

} // namespace

InboxPane::InboxPane(const WorkspaceContext& context)
    : m_session(context.session), m_actions(context.actions), m_preferences(context.preferences),
      m_model(new RequestListModel(m_session, this)), m_search(named(new QLineEdit, "search")),
      m_filter(link(tr("Filter"), "filter")), m_filters(named(new Banner(this, Banner::Shape::FullWidth), "filters")),
      m_list(new RequestList(m_session, m_model)), m_emptyText(named(new Text, "emptyList")),
      m_count(named(new Text, "listCount")), m_batch(link(tr("As a batch…"), "openBatch")) {
    m_search->setPlaceholderText(tr("Name, invoice, amount"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_filter->setAccessibleName(tr("Filter and sort"));
    m_count->setMostLines(2);
    QPushButton* clear = link(tr("Clear"), "clearFilters");
    m_filters->addControl(clear);
    m_emptyPane = widgetOf(padded(column({m_emptyText}), gap::page, 2 * gap::page));
    QBoxLayout* footer = row({Grow{m_count}, m_batch});
    footer->addStrut(m_batch->sizeHint().height());
    setLayout(column({padded(row({Grow{m_search}, m_filter}), gap::medium, gap::medium), m_filters, rule(), m_emptyPane,
                      Grow{m_list}, rule(), padded(footer, gap::medium, gap::tiny)},
                     0));
    setFocusProxy(m_list);
    m_model->setListing({.order = fromName<SearchOrder>(m_preferences.value(orderKey).toString()),
                         .byTask = m_preferences.value(groupingKey).toBool()});

    connect(m_model, &QAbstractItemModel::modelReset, this, &InboxPane::showListStatus);
    connect(m_model, &RequestListModel::fetchingChanged, this, &InboxPane::showListStatus);
    connect(&m_session, &Session::statusChanged, this, &InboxPane::showListStatus);
    connect(m_list, &RequestList::rowChosen, this, &InboxPane::choose);
    connect(m_list, &RequestList::rowOpened, this, &InboxPane::cardAsked);
    connect(m_list, &RequestList::severalSelectedChanged, this,
            [this] { emit severalSelected(m_list->severalSelected()); });
    connect(m_filter, &QPushButton::clicked, this, &InboxPane::openFilters);
    connect(m_batch, &QPushButton::clicked, m_actions[MenuAction::Batch], &QAction::trigger);
    connect(clear, &QPushButton::clicked, this, [this] {
        const Listing& listing = m_model->listing();
        setListing({listing.queue, {.text = listing.search.text}, false, listing.order, listing.byTask});
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        Listing listing = m_model->listing();
        listing.search.text = text;
        m_awaitsFirstRows = false;
        setListing(listing);
        m_list->scrollTo(m_list->currentIndex());
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_awaitsFirstRows = m_model->rowCount() == 0;
        choose(0);
        m_list->setFocus();
    });
    new QShortcut(
        QKeySequence::Cancel, this, this,
        [this] {
            m_search->clear();
            m_list->selectOnlyMarked();
            m_list->setFocus();
        },
        Qt::WidgetWithChildrenShortcut);
    serveActions();
}

void InboxPane::showQueue(Queue queue) {
    Listing listing = m_model->listing();
    listing.queue = queue;
    // What a chart asked for would hide requests that wait for a decision.
    if (std::exchange(m_showsChartsRequests, false)) {
        listing.search = {.text = listing.search.text};
    }
    listing.onlyWithFindings = listing.onlyWithFindings && !listing.remoteSearch();
    m_awaitsFirstRows = false;
    setListing(listing);
    m_list->scrollToTop();
    m_awaitsFirstRows = m_model->rowCount() == 0;
    choose(freeRow(0, 1).value_or(0));
    showListStatus();
}

void InboxPane::showFromHistory(const Search& search) {
    m_search->clear();
    const Listing& listing = m_model->listing();
    m_showsChartsRequests = false;
    setListing({Queue::History, search, false, listing.order, listing.byTask});
    showQueue(Queue::History);
    m_showsChartsRequests = true;
}

void InboxPane::reveal(Queue queue, const QString& id) {
    m_awaitsFirstRows = false;
    m_search->setText(queue == Queue::History ? id : QString());
    const Listing& listing = m_model->listing();
    setListing({queue, {.text = m_search->text()}, false, listing.order, listing.byTask});
    choose(m_model->rowOf(id));
}

bool InboxPane::chooseIfListed(const QString& id) {
    const int row = m_model->rowOf(id);
    if (row >= 0) {
        choose(row);
    }
    return row >= 0;
}

void InboxPane::moveOnIfGone() {
    const int place = m_list->markedRow();
    if (m_model->rowOf(chosenId()) < 0 && m_model->rowCount() > 0) {
        const int nearest = std::min(place, m_model->rowCount() - 1);
        choose(freeRow(place, 1).value_or(freeRow(nearest, -1).value_or(nearest)));
    }
}

void InboxPane::serveActions() {
    Actions::serve(m_actions[MenuAction::Find], this, [this] {
        emit listAsked();
        m_search->setFocus();
        m_search->selectAll();
    });
    Actions::serve(m_actions[MenuAction::Next], this, [this] { step(1); });
    Actions::serve(m_actions[MenuAction::Previous], this, [this] { step(-1); });
    Actions::serve(m_actions[MenuAction::Batch], this, [this] { emit batchAsked(alikeRequests()); });
    m_actions[MenuAction::GroupByTask]->setChecked(m_model->listing().byTask);
    Actions::serve(m_actions[MenuAction::GroupByTask], this, [this] {
        Listing listing = m_model->listing();
        listing.byTask = m_actions[MenuAction::GroupByTask]->isChecked();
        m_preferences.set(groupingKey, listing.byTask);
        setListing(listing);
        m_list->doItemsLayout();
    });
    m_session.api().tools({this, [this](const Result<ToolList>& tools) {
                               for (const ToolInfo& tool : tools ? tools->items : QList<ToolInfo>()) {
                                   m_tools[tool.name] = tool.title;
                               }
                           }});
}

void InboxPane::openFilters() {
    for (const RequestPtr& request : m_model->rows()) {
        if (request->version.intact()) {
            m_tools[request->binding().tool] = request->card().title;
        }
    }
    auto* menu = new FilterMenu(m_model->listing(), m_tools, m_session.serverNow(), this);
    menu->addAction(m_actions[MenuAction::GroupByTask]);
    connect(menu, &FilterMenu::chosen, this, [this](const Listing& listing) {
        m_preferences.set(orderKey, wire::encode(listing.order).toString());
        setListing(listing);
        m_list->scrollToTop();
    });
    menu->popup(m_filter->mapToGlobal(m_filter->rect().bottomLeft()));
}

void InboxPane::setListing(const Listing& listing) {
    m_model->setListing(listing);
    // A card beside a list that hides its request would be taken for one of the rows.
    if (!chosenId().isEmpty() && m_model->rowOf(chosenId()) < 0) {
        choose(-1);
    }
    m_filters->setNotice(listing.isFiltered()
                             ? std::optional(Notice{Tone::Accent, FilterMenu::describe(listing, m_tools)})
                             : std::nullopt);
    showListStatus();
}

void InboxPane::choose(int row) {
    const RequestPtr request = m_model->at(row);
    const QString id = request ? request->view.id : QString();
    m_awaitsFirstRows = m_awaitsFirstRows && !request;
    m_list->mark(id);
    m_list->selectOnlyMarked();
    m_list->scrollTo(m_model->index(row));
    if (request && !m_session.request(id)) {
        m_session.absorb(request->view);
    }
    emit requestChosen(id);
    showListStatus();
}

std::optional<int> InboxPane::freeRow(int from, int direction) const {
    for (int row = from; m_model->at(row); row += direction) {
        const RequestView& view = m_model->at(row)->view;
        if (!isUndecided(view.state) || m_session.colleaguesOn(view.id).isEmpty()) {
            return row;
        }
    }
    return std::nullopt;
}

void InboxPane::step(int direction) {
    const bool isListed = m_model->rowOf(chosenId()) >= 0;
    if (const auto row = freeRow(m_list->markedRow() + (isListed || direction < 0 ? direction : 0), direction)) {
        choose(*row);
    }
}

QList<RequestPtr> InboxPane::alikeRequests() const {
    const RequestPtr chosen = m_model->listing().queue == Queue::Inbox ? m_session.request(chosenId()) : nullptr;
    QList<RequestPtr> alike;
    std::ranges::copy_if(m_model->rows(), std::back_inserter(alike), [&chosen](const RequestPtr& request) {
        return chosen && !request->isDamaged() && request->binding().schemaRef == chosen->binding().schemaRef;
    });
    return alike;
}

void InboxPane::showListStatus() {
    const int rows = m_model->rowCount();
    // A queue that is still loading opens its first card. Once it has shown itself empty, an arrival opens nothing.
    if (m_awaitsFirstRows && rows > 0) {
        choose(freeRow(0, 1).value_or(0));
    } else if (m_session.link() == client::Link::Live && !m_model->isFetching()) {
        m_awaitsFirstRows = false;
    }
    emit selectionChanged(m_model->rowOf(chosenId()) < 0 ? QString() : chosenId());
    emit severalSelected(m_list->severalSelected());
    m_emptyPane->setVisible(rows == 0);
    if (rows == 0) {
        m_emptyText->setSpans(emptyText());
    }
    QString count =
        m_model->hasMore() ? tr("More than %Ln request(s)", nullptr, rows) : tr("%Ln request(s)", nullptr, rows);
    if (m_model->isFetching() || m_model->fetchProblem()) {
        count = m_model->isFetching() ? tr("Searching…") : tr("Only recent requests: the search failed.");
    }
    m_count->setSpans({{count, Face::Small, m_model->fetchProblem() ? Tone::Warning : Tone::Muted}});
    const bool offersBatch = std::ranges::count(alikeRequests(), Tier::Review,
                                                [](const RequestPtr& request) { return request->binding().tier; }) > 2;
    m_batch->setVisible(offersBatch);
    m_actions[MenuAction::Batch]->setEnabled(offersBatch);
}

Spans InboxPane::emptyText() const {
    const auto say = [](const QString& title, const QString& detail) {
        return Spans{{title + '\n', Face::Strong}, {detail, Face::Body, Tone::Muted}};
    };
    const Listing& listing = m_model->listing();
    if (const auto& problem = m_model->fetchProblem()) {
        return say(tr("The search failed"), RequestWords::problem(*problem));
    }
    if (!m_session.lastSync() && m_session.link() == client::Link::Offline) {
        return say(tr("No requests could be loaded"), tr("They appear as soon as the server answers."));
    }
    if (m_session.link() == client::Link::Connecting || m_model->isFetching()) {
        return say(tr("Loading…"), tr("Fetching your requests from the server."));
    }
    if (listing.isFiltered() || !listing.search.terms().isEmpty()) {
        return say(tr("Nothing matches"), listing.queue == Queue::History ? tr("Try fewer words or filters.")
                                                                          : tr("History searches all requests."));
    }
    return say(tr("Nothing here"), QueueWords::whenEmpty(listing.queue));
}

} // namespace keyturn::desktop
