#include "desktop/inbox/history_table.h"

#include "core/request/party.h"
#include "desktop/theme/copying.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"
#include "desktop/words/value_words.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>

namespace keyturn::desktop {

namespace {

class HistoryModel final : public QAbstractTableModel {
public:
    HistoryModel(RequestListModel* rows, QObject* parent) : QAbstractTableModel(parent), m_rows(rows) {
        connect(rows, &QAbstractItemModel::modelAboutToBeReset, this, [this] { beginResetModel(); });
        connect(rows, &QAbstractItemModel::modelReset, this, [this] { endResetModel(); });
    }

    int rowCount(const QModelIndex& parent) const override { return m_rows->rowCount(parent); }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(allNames<SortKey>().size());
    }
    bool canFetchMore(const QModelIndex& parent) const override {
        return static_cast<QWidget*>(QObject::parent())->isVisible() && m_rows->canFetchMore(parent);
    }
    void fetchMore(const QModelIndex& parent) override { m_rows->fetchMore(parent); }

    QVariant data(const QModelIndex& index, int role) const override {
        const RequestPtr request =
            isOneOf(role, Qt::DisplayRole, Qt::ToolTipRole, Qt::ForegroundRole) ? m_rows->at(index.row()) : nullptr;
        const auto key = static_cast<SortKey>(index.column());
        if (request && isOneOf(role, Qt::DisplayRole, Qt::ToolTipRole)) {
            return role == Qt::DisplayRole ? textOf(*request, key) : plainToolTip(textOf(*request, key));
        }
        if (request && role == Qt::ForegroundRole && key == SortKey::State) {
            const Tone tone = RequestWords::state(request->view.state).tone;
            return colorsOf(tone == Tone::Muted ? Tone::Plain : tone,
                            static_cast<QWidget*>(QObject::parent())->palette())
                .text;
        }
        return role == Qt::TextAlignmentRole ? alignmentOf(key) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        // In the order of SortKey.
        const QStringList titles{HistoryTable::tr("Filed"),       HistoryTable::tr("Who"),
                                 HistoryTable::tr("What"),        HistoryTable::tr("Amount"),
                                 HistoryTable::tr("State"),       HistoryTable::tr("Agent"),
                                 HistoryTable::tr("Approved by"), HistoryTable::tr("Executed")};
        if (orientation != Qt::Horizontal) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(static_cast<SortKey>(section));
        }
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

private:
    static QVariant alignmentOf(SortKey key) {
        return static_cast<int>(Qt::AlignVCenter | (key == SortKey::Amount ? Qt::AlignRight : Qt::AlignLeft));
    }

    static QString textOf(const KnownRequest& request, SortKey key) {
        const RequestView& view = request.view;
        const Binding& binding = request.binding();
        const auto started = std::find_if(view.timeline.rbegin(), view.timeline.rend(), [](const Event& event) {
            return event.kind == EventKind::StateChanged && event.state == State::Executing;
        });
        switch (key) {
        case SortKey::Filed:
            return ValueWords::day(view.filedAt);
        case SortKey::Party:
            return request.isDamaged() ? RequestWords::headline(request.version) : RequestWords::party(request.version);
        case SortKey::Tool:
            return RequestWords::title(request.card()) +
                   (binding.impact.target && binding.impact.target != partyOf(request.version.content())
                        ? " · " + shown(*binding.impact.target)
                        : QString());
        case SortKey::Amount:
            return ValueWords::money(binding.impact);
        case SortKey::State:
            return RequestWords::state(view.state).text;
        case SortKey::Agent:
            return shown(binding.agent.value_or(QString()));
        case SortKey::Approvers:
            return TeamWords::signers(view.approvals, view.team().names);
        case SortKey::Executed:
            break;
        }
        return hasRun(view.state) && started != view.timeline.rend() ? ValueWords::day(started->at) : QString();
    }

    RequestListModel* m_rows;
};

} // namespace

HistoryTable::HistoryTable(RequestListModel* rows) {
    setObjectName("historyTable");
    setAccessibleName(tr("History"));
    setModel(new HistoryModel(rows, this));
    asPlainTable(this);
    setWordWrap(false);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicatorShown(true);
    horizontalHeader()->setHighlightSections(false);
    offerCopying(this, [](const QModelIndex& index) { return index.data().toString(); });

    const auto sortBy = [this](int column) {
        const auto key = static_cast<SortKey>(column);
        emit sortChosen({key, key == m_sort.key ? !m_sort.isDescending
                                                : isOneOf(key, SortKey::Filed, SortKey::Amount, SortKey::Executed)});
    };
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, sortBy);
    auto* keys = new QShortcut(
        Qt::Key_Space, this, this, [this, sortBy] { sortBy(std::max(0, currentIndex().column())); },
        Qt::WidgetShortcut);
    keys->setAutoRepeat(false);
    setAccessibleDescription(tr("Enter opens a request. Space sorts by the present column."));
    const auto open = [this](const QModelIndex& index) { emit rowOpened(index.row()); };
    connect(this, &QTableView::clicked, this, open);
    connect(this, &QTableView::activated, this, open);

    connect(model(), &QAbstractItemModel::modelAboutToBeReset, this, [this, rows] {
        if (const SummaryPtr current = rows->summaryAt(currentIndex().row())) {
            m_currentId = currentIndex().row() > 0 ? current->id : QString();
            m_currentColumn = currentIndex().column();
        }
    });
    connect(model(), &QAbstractItemModel::modelReset, this, [this, rows] {
        setAutoScroll(false);
        setCurrentIndex(model()->index(std::max(0, rows->rowOf(m_currentId)), m_currentColumn));
        setAutoScroll(true);
    });
    showSort({});
}

void HistoryTable::showSort(const std::optional<Sort>& sort) {
    m_sort = sort.value_or(Sort{SortKey::Filed, true});
    horizontalHeader()->setSortIndicator(static_cast<int>(m_sort.key),
                                         m_sort.isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void HistoryTable::goToTop() {
    m_currentId.clear();
    setCurrentIndex(model()->index(0, std::max(0, currentIndex().column())));
    scrollToTop();
}

void HistoryTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    // In the order of SortKey, and in hundredths of the width.
    constexpr std::array shares{10, 15, 18, 12, 9, 10, 16, 10};
    const int whole = std::max(viewport()->width(), fontMetrics().height() * 60);
    for (int column = 0; column < std::ssize(shares); ++column) {
        setColumnWidth(column, whole * shares.at(static_cast<std::size_t>(column)) / 100);
    }
}

} // namespace keyturn::desktop
