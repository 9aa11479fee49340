#include "desktop/batch/batch.h"

#include "core/rules/concerns.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

Batch::Batch(Session& session, const QList<RequestPtr>& alike, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_decider(new Decider(session, this)) {
    QList<BatchCandidate> candidates;
    for (const RequestPtr& request : alike) {
        candidates.push_back({&request->view, &request->version});
    }
    const auto reasons = sortOutBatch(candidates, session.serverNow());
    for (qsizetype index = 0; index < alike.size(); ++index) {
        const RequestPtr& request = alike[index];
        if (reasons[index]) {
            m_pulledOut[*reasons[index]] << request;
        } else if (m_rows.size() == largestBatch || !session.colleaguesOn(request->view.id).isEmpty()) {
            ++m_leftCount;
        } else {
            m_rows.push_back({request});
            std::ranges::transform(request->card().parameters, std::back_inserter(m_params), &ParamInfo::name);
            m_params += request->binding().params.keys();
            m_params.removeDuplicates();
        }
    }
    m_onScreen.start();
    connect(&session, &Session::requestsChanged, this, &Batch::dropOvertaken);
}

QList<RequestPtr> Batch::ticked() const {
    QList<RequestPtr> requests;
    for (const Row& row : m_rows) {
        if (row.isTicked) {
            requests << row.shown;
        }
    }
    return requests;
}

int Batch::unseenCount() const {
    return static_cast<int>(std::ranges::count_if(m_rows, [](const Row& row) { return row.isTicked && !row.wasSeen; }));
}

int Batch::recallableCount() const {
    return static_cast<int>(std::ranges::count_if(m_rows, [this](const Row& row) { return isRecallable(row); }));
}

bool Batch::isAmountColumn(int column) const {
    return column > 0 && column <= m_params.size() &&
           m_params[column - 1] == m_rows[0].shown->card().impactParams.amount;
}

void Batch::markSeen(int first, int last) {
    const int unseen = unseenCount();
    for (int row = std::max(first, 0); row <= last; ++row) {
        m_rows[row].wasSeen = true;
    }
    if (unseen != unseenCount()) {
        emit coverageChanged();
    }
}

void Batch::toggle(int row) {
    if (m_rows[row].standing == Standing::Open && !m_isSending) {
        m_rows[row].isTicked = !m_rows[row].isTicked;
        announce(row);
    }
}

void Batch::approveTicked() {
    // The reading time is shared out, so that a batch does not pass for careful reading of each card.
    sendFrom(0, {.decision = DecisionKind::Approve,
                 .reviewMs = m_onScreen.elapsed() / std::max<qsizetype>(ticked().size(), 1)});
}

void Batch::recallApproved() {
    sendFrom(0, {.decision = DecisionKind::Recall});
}

int Batch::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int Batch::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_params.size()) + 2;
}

QVariant Batch::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    if (role == Qt::CheckStateRole && index.column() == 0 && row.standing == Standing::Open) {
        return row.isTicked ? Qt::Checked : Qt::Unchecked;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == 0 || index.column() > m_params.size()) {
        return index.column() == 0 ? standingText(row) : shown(row.shown->card().reason.summary);
    }
    const QString& name = m_params[index.column() - 1];
    const QJsonValue value = row.shown->binding().params[name];
    const auto& described = row.shown->card().parameters;
    const auto info = std::ranges::find(described, name, &ParamInfo::name);
    return value.isUndefined() ? QString() : ValueWords::typed(value, info == described.end() ? QString() : info->type);
}

QVariant Batch::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && isAmountColumn(section)) {
        return static_cast<int>(Qt::AlignRight);
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == 0 ? tr("Approve") : shown(m_params.value(section - 1, tr("Agent says")));
}

void Batch::dropOvertaken(const QStringList& ids) {
    for (int index = 0; index < m_rows.size(); ++index) {
        Row& row = m_rows[index];
        if (row.standing != Standing::Open || !ids.contains(row.shown->view.id)) {
            continue;
        }
        const RequestPtr latest = m_session.request(row.shown->view.id);
        const bool isPending = latest && latest->view.state == State::Pending;
        if (!isPending || latest->version.digest() != row.shown->version.digest() ||
            !concernsOf(latest->view, latest->version, m_session.serverNow()).isEmpty()) {
            row.isTicked = false;
            row.standing = Standing::Overtaken;
            row.cause = latest && !isPending ? RequestWords::state(latest->view.state).text : tr("Changed");
            announce(index);
        }
    }
}

bool Batch::isRecallable(const Row& row) const {
    const RequestPtr latest = row.standing == Standing::Approved ? m_session.request(row.shown->view.id) : nullptr;
    return latest && latest->view.state == State::Approved;
}

void Batch::sendFrom(int first, const Statement& statement) {
    const bool approves = statement.decision == DecisionKind::Approve;
    const auto next = std::find_if(m_rows.begin() + first, m_rows.end(),
                                   [&](const Row& row) { return approves ? row.isTicked : isRecallable(row); });
    m_isSending = next != m_rows.end();
    if (!m_isSending) {
        emit sent();
        return;
    }
    const int index = static_cast<int>(next - m_rows.begin());
    m_decider->decide(next->shown, statement, [this, index, statement, approves](const Result<RequestPtr>& result) {
        Row& row = m_rows[index];
        const bool isUnanswered = !result && httpStatus(result.error().code) >= 500;
        row.isTicked = false;
        row.standing = !result ? Standing::Failed : (approves ? Standing::Approved : Standing::Recalled);
        row.cause = result ? QString() : RequestWords::problem(result.error());
        row.cause += isUnanswered ? ' ' + tr("Its card shows whether the decision arrived.") : QString();
        announce(index);
        // With the server gone, the rest stay unsigned: decisions are never queued.
        sendFrom(isUnanswered ? rowCount() : index + 1, statement);
    });
    emit coverageChanged();
}

void Batch::announce(int row) {
    emit dataChanged(index(row, 0), index(row, columnCount() - 1));
    emit coverageChanged();
}

QString Batch::standingText(const Row& row) {
    // In the order of Standing.
    const std::array texts{QString(), tr("Meanwhile: %1").arg(row.cause), RequestWords::state(State::Approved).text,
                           RequestWords::state(State::Recalled).text, tr("Did not go through")};
    return texts.at(static_cast<std::size_t>(row.standing));
}

} // namespace keyturn::desktop
