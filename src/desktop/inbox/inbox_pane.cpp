#include "desktop/inbox/inbox_pane.h"

#include "desktop/inbox/filter_dialog.h"
#include "desktop/inbox/filter_menu.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QShortcut>
#include <set>

namespace keyturn::desktop {
namespace {

const QString orderKey = "list/order";
const QString groupingKey = "list/by_task";
const QString historyAsListKey = "list/history_as_list";

} // namespace

InboxPane::InboxPane(const WorkspaceContext& context, SavedViews& views)
    : m_session(context.session), m_actions(context.actions), m_preferences(context.preferences), m_views(views),
      m_model(new RequestListModel(m_session, this)), m_search(named(new QLineEdit, "search")),
      m_filter(link(tr("Filter"), "filter")), m_filters(named(new Banner(this, Banner::Shape::FullWidth), "filters")),
      m_list(new RequestList(m_session, m_model)), m_table(new HistoryTable(m_model)),
      m_tableOrList(link({}, "tableOrList")), m_export(link(tr("Export…"), "exportHistory")),
      m_emptyText(named(new Text, "emptyList")), m_count(named(new Text, "listCount")),
      m_batch(link(tr("As a batch…"), "openBatch")) {
    m_search->setPlaceholderText(tr("Name, invoice, amount"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_filter->setAccessibleName(tr("Filter and sort"));
    m_count->setMostLines(2);
    QPushButton* clear = link(tr("Clear"), "clearFilters");
    m_filters->addControl(clear);
    m_emptyPane = widgetOf(padded(column({m_emptyText}), gap::page, 2 * gap::page));
    QBoxLayout* footer = row({Grow{m_count}, m_batch, m_export, m_tableOrList});
    footer->addStrut(m_batch->sizeHint().height());
    setLayout(column({padded(row({Grow{m_search}, m_filter}), gap::medium, gap::medium), m_filters, rule(), m_emptyPane,
                      Grow{m_list}, Grow{m_table}, rule(), padded(footer, gap::medium, gap::tiny)},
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
        setListing({listing.queue,
                    {.text = listing.search.text, .sort = listing.search.sort},
                    false,
                    listing.order,
                    listing.byTask});
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        Listing listing = m_model->listing();
        listing.search.text = text;
        m_awaitsFirstRows = false;
        setListing(listing);
        m_list->scrollTo(m_list->currentIndex());
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        // While the server is still searching, the first hit opens as it comes.
        if (m_showsTable && m_model->rowCount() > 1) {
            m_table->setFocus();
            return;
        }
        setShowsTable(false);
        m_awaitsFirstRows = m_model->rowCount() == 0;
        choose(0);
        m_list->setFocus();
    });
    new QShortcut(
        QKeySequence::Cancel, this, this,
        [this] {
            // From a card that was opened in the table, it first leads back there.
            if (m_model->listing().queue == Queue::History && !m_showsTable &&
                !m_preferences.value(historyAsListKey).toBool()) {
                setShowsTable(true);
            } else {
                m_search->clear();
                m_list->selectOnlyMarked();
            }
            setFocus();
        },
        Qt::WidgetWithChildrenShortcut);
    connectTable();
    serveActions();
}

void InboxPane::connectTable() {
    m_table->hide();
    connect(m_table, &HistoryTable::sortChosen, this, [this](Sort sort) {
        Listing listing = m_model->listing();
        listing.search.sort = sort;
        setListing(listing);
        m_table->goToTop();
    });
    connect(m_table, &HistoryTable::rowOpened, this, [this](int row) {
        setShowsTable(false);
        choose(row);
        m_list->setFocus();
        emit cardAsked();
    });
    connect(m_tableOrList, &QPushButton::clicked, this, [this] {
        m_preferences.set(historyAsListKey, m_showsTable);
        setShowsTable(!m_showsTable);
        if (!m_showsTable) {
            choose(0);
        }
        setFocus();
    });
    connect(m_export, &QPushButton::clicked, this, &InboxPane::exportAsked);
}

void InboxPane::setShowsTable(bool showsTable) {
    m_showsTable = showsTable;
    m_list->setVisible(!showsTable);
    m_table->setVisible(showsTable);
    setFocusProxy(showsTable ? static_cast<QWidget*>(m_table) : m_list);
    if (showsTable) {
        m_awaitsFirstRows = false;
        choose(-1);
    }
}

void InboxPane::showQueue(Queue queue) {
    // What a chart or a view asked for would hide requests that wait for a decision.
    Listing listing = m_model->listing();
    if (m_hasPassingFilters) {
        m_search->clear();
        listing.search = {};
        listing.onlyWithFindings = false;
    }
    if (listing.search.dateField != DateField::Filed) {
        listing.search.from = listing.search.before = std::nullopt;
        listing.search.dateField = DateField::Filed;
    }
    listing.queue = queue;
    listing.search.sort.reset();
    listing.onlyWithFindings = listing.onlyWithFindings && !listing.remoteSearch();
    showListing(listing);
    m_hasPassingFilters = false;
}

void InboxPane::showListing(const Listing& given) {
    const Listing& present = m_model->listing();
    const Listing listing{given.queue, given.search, given.onlyWithFindings, present.order, present.byTask};
    m_hasPassingFilters = true;
    m_awaitsFirstRows = false;
    {
        const QSignalBlocker quiet(m_search);
        m_search->setText(listing.search.text);
    }
    setListing(listing);
    setShowsTable(listing.queue == Queue::History && !m_preferences.value(historyAsListKey).toBool());
    m_list->scrollToTop();
    m_table->goToTop();
    if (!m_showsTable) {
        m_awaitsFirstRows = m_model->rowCount() == 0;
        choose(freeRow(0, 1).value_or(0));
    }
    showListStatus();
}

void InboxPane::reveal(Queue queue, const QString& id) {
    m_awaitsFirstRows = false;
    setShowsTable(false);
    m_search->setText(queue == Queue::History ? id : QString());
    const Listing& listing = m_model->listing();
    setListing({queue, {.text = m_search->text()}, false, listing.order, listing.byTask});
    choose(m_model->rowOf(id));
}

bool InboxPane::chooseIfListed(const QString& id) {
    const int row = m_model->rowOf(id);
    if (row >= 0) {
        setShowsTable(false);
        choose(row);
    }
    return row >= 0;
}

void InboxPane::moveOnIfGone() {
    const int place = m_list->markedRow();
    if (!m_showsTable && m_model->rowOf(chosenId()) < 0 && m_model->rowCount() > 0) {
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
    Actions::serve(m_actions[MenuAction::Batch], this, [this] { openBatch(); });
    m_actions[MenuAction::GroupByTask]->setChecked(m_model->listing().byTask);
    Actions::serve(m_actions[MenuAction::GroupByTask], this, [this] {
        Listing listing = m_model->listing();
        listing.byTask = m_actions[MenuAction::GroupByTask]->isChecked();
        m_preferences.set(groupingKey, listing.byTask);
        setListing(listing);
        m_list->setUniformItemSizes(!listing.byTask);
        m_list->doItemsLayout();
    });
    m_session.api().tools({this, [this](const Result<ToolList>& tools) {
                               for (const ToolInfo& tool : tools ? tools->items : QList<ToolInfo>()) {
                                   m_tools[tool.name] = tool.title;
                               }
                           }});
}

/// The first rows, and one request of each tool that the account has.
QList<RequestPtr> InboxPane::samples(int firstRows) const {
    QList<RequestPtr> chosen;
    QSet<QString> tools;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (const QString& tool = m_model->rows()[row]->schemaRef; row < firstRows || !tools.contains(tool)) {
            tools << tool;
            chosen << m_model->at(row);
        }
    }
    for (const SummaryPtr& request : m_session.summaries()) {
        if (!tools.contains(request->schemaRef)) {
            tools << request->schemaRef;
            chosen << m_session.request(request->id);
        }
    }
    chosen.removeAll(nullptr);
    return chosen;
}

void InboxPane::openFilters() {
    for (const RequestPtr& request : samples(0)) {
        if (request->version.intact()) {
            m_tools[request->binding().tool] = inUsersLanguage(request->card().title, request->card());
        }
    }
    auto* menu = new FilterMenu(m_model->listing(), m_tools, m_session.serverNow(), this);
    menu->addAction(m_actions[MenuAction::GroupByTask]);
    connect(menu, &FilterMenu::chosen, this, [this](const Listing& listing) {
        m_preferences.set(orderKey, wire::encode(listing.order).toString());
        setListing(listing);
        m_list->scrollToTop();
    });
    connect(menu, &FilterMenu::moreAsked, this, [this] { openFilterDialog(false); });
    connect(menu, &FilterMenu::savingAsked, this, [this] { openFilterDialog(true); });
    menu->popup(m_filter->mapToGlobal(m_filter->rect().bottomLeft()));
}

void InboxPane::openFilterDialog(bool toSave) {
    auto* dialog = new FilterDialog(m_model->listing(), samples(100), this);
    connect(dialog, &FilterDialog::chosen, this, [this](const Listing& listing, const QString& viewName) {
        setListing(listing);
        if (!viewName.isEmpty()) {
            m_hasPassingFilters = true;
            m_views.save(SavedView::of(viewName, listing, localDay(m_session.serverNow())));
        }
    });
    if (toSave) {
        dialog->focusViewName();
    }
    dialog->open();
}

void InboxPane::setListing(const Listing& listing) {
    m_model->setListing(listing);
    m_table->showSort(listing.search.sort);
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
    const SummaryPtr summary = m_model->summaryAt(row);
    const QString id = summary ? summary->id : QString();
    m_awaitsFirstRows = m_awaitsFirstRows && !summary;
    m_list->mark(id);
    m_list->selectOnlyMarked();
    m_list->scrollTo(m_model->index(row));
    if (const RequestPtr found = m_session.summaries().contains(id) ? nullptr : m_model->at(row)) {
        m_session.absorb(found->view);
    }
    emit requestChosen(id);
    showListStatus();
    // Once this card is drawn, the next one is read from the cache's file.
    QTimer::singleShot(20ms, this, [this, row] { m_model->at(row + 1); });
}

std::optional<int> InboxPane::freeRow(int from, int direction) const {
    for (int row = from; m_model->summaryAt(row); row += direction) {
        const SummaryPtr request = m_model->summaryAt(row);
        if (!isUndecided(request->state) || m_session.colleaguesOn(request->id).isEmpty()) {
            return row;
        }
    }
    return std::nullopt;
}

void InboxPane::step(int direction) {
    if (m_showsTable) {
        return;
    }
    const bool isListed = m_model->rowOf(chosenId()) >= 0;
    if (const auto row = freeRow(m_list->markedRow() + (isListed || direction < 0 ? direction : 0), direction)) {
        choose(*row);
    }
}

BatchKind InboxPane::batchKind() const {
    const SummaryPtr chosen = m_session.summaries().value(chosenId());
    return chosen && chosen->belongsToPaymentRun ? BatchKind::PaymentRun : BatchKind::Alike;
}

QList<SummaryPtr> InboxPane::alikeRequests(qsizetype enough) const {
    const bool isRun = batchKind() == BatchKind::PaymentRun;
    const Queue queue = m_model->listing().queue;
    const SummaryPtr chosen = m_session.summaries().value(chosenId());
    const bool hasBatches = queue == Queue::Inbox || (isRun && queue == Queue::SecondApproval);
    if (!chosen || !hasBatches) {
        return {};
    }
    const auto isAlike = [&](const SummaryPtr& request) {
        return !request->isDamaged && request->schemaRef == chosen->schemaRef &&
               (!isRun ||
                (request->belongsToPaymentRun && request->task == chosen->task && request->agent == chosen->agent));
    };
    QList<SummaryPtr> alike;
    qsizetype forOneApprover = 0;
    for (const SummaryPtr& request : m_model->rows()) {
        if (!isAlike(request)) {
            continue;
        }
        alike << request;
        forOneApprover += request->tier == Tier::Review ? 1 : 0;
        if (forOneApprover == enough) {
            return alike;
        }
    }
    if (!isRun) {
        return alike;
    }
    // A run's total must not depend on a search or a filter.
    const std::set listed(alike.cbegin(), alike.cend());
    QList<SummaryPtr> others;
    std::ranges::copy_if(m_session.summaries(), std::back_inserter(others), [&](const SummaryPtr& request) {
        const bool isHeld = request->state == State::Pending && request->isOnHold && !request->obstacle;
        return isAlike(request) && (belongsTo(queue, *request) || isHeld) && !listed.contains(request);
    });
    std::ranges::sort(others, {}, [](const SummaryPtr& request) { return std::tie(request->filedAt, request->id); });
    return alike + others;
}

// A few requests at a time are read from the cache, so that the window goes on taking input.
void InboxPane::openBatch() {
    const QList<SummaryPtr> alike = alikeRequests();
    const BatchKind kind = batchKind();
    const qsizetype wanted =
        kind == BatchKind::PaymentRun ? alike.size() : std::min(alike.size(), qsizetype{2} * largestBatch);
    m_batchLoading = std::make_unique<QTimer>();
    m_batchLoading->callOnTimeout(this, [=, this, chosen = chosenId(), opened = QList<RequestPtr>()]() mutable {
        for (const QDeadlineTimer slice(10ms); opened.size() < wanted && !slice.hasExpired();) {
            opened << m_session.request(alike[opened.size()]->id);
        }
        if (opened.size() == wanted) {
            m_batchLoading->stop();
            opened.removeAll(nullptr);
            if (!opened.isEmpty() && chosen == chosenId() && QApplication::activeModalWidget() == nullptr) {
                emit batchAsked(opened, static_cast<int>(alike.size() - opened.size()), kind);
            }
            opened.clear();
        }
    });
    m_batchLoading->start();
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
    constexpr qsizetype smallestBatch = 3;
    const QList<SummaryPtr> alike = alikeRequests(smallestBatch);
    const bool isRun = batchKind() == BatchKind::PaymentRun;
    const bool offersBatch =
        isRun ? alike.size() > 1 : std::ranges::count(alike, Tier::Review, &RequestSummary::tier) >= smallestBatch;
    m_batch->setText(isRun ? tr("Payment run…") : tr("As a batch…"));
    m_export->setVisible(m_showsTable &&
                         (!m_session.account().isAdministrator() || m_session.account().roles.size() > 1));
    m_tableOrList->setText(m_showsTable ? tr("As a list") : tr("As a table"));
    m_tableOrList->setVisible(m_model->listing().queue == Queue::History);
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
