#include "desktop/batch/batch.h"

#include "core/json/pointer.h"
#include "core/rules/findings.h"
#include "core/schema/param_type.h"
#include "desktop/card/source_passage.h"
#include "desktop/words/amount_param.h"
#include "desktop/words/param_words.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {
namespace {

Spans parameterCell(const QString& pointer, const QJsonValue& schema, const Version& version) {
    const QJsonValue value = valueAt(version.binding().params, pointer);
    if (value.isUndefined()) {
        return {};
    }
    // In major units, and with the currency's own places: yen have none.
    if (const auto& amount = version.binding().impact.amount; amount && AmountParam(version).isAt(pointer)) {
        return {{ValueWords::money(*amount, {}), Face::Strong}};
    }
    return {{ParamWords::value(value, schema)}};
}

/// In the card's order.
QStringList cellPointers(const Version& version) {
    const QJsonObject& params = version.binding().params;
    QStringList pointers;
    for (const ParamInfo& info : version.card().parameters) {
        pointers += batchCells({{info.name, params[info.name]}}).keys();
    }
    return pointers + batchCells(params).keys();
}

} // namespace

Batch::Batch(Session& session, const QList<RequestPtr>& alike, int unopened, BatchKind kind, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_decider(new Decider(session, this)), m_leftCount(unopened) {
    QList<BatchCandidate> candidates;
    for (const RequestPtr& request : alike) {
        candidates.push_back({&request->view, &request->version});
    }
    const auto reasons = sortOutBatch(candidates, kind, session.serverNow());
    for (qsizetype index = 0; index < alike.size(); ++index) {
        const RequestPtr& request = alike[index];
        if (reasons[index]) {
            m_pulledOut[*reasons[index]] << request;
        } else if (m_rows.size() == largestBatch || !session.colleaguesOn(request->view.id).isEmpty()) {
            ++m_leftCount;
        } else {
            m_rows.push_back({request});
        }
    }
    m_columns = columnsFor(m_rows);
    if (std::ranges::any_of(m_rows, [](const Row& row) { return !row.shown->view.approvals.isEmpty(); })) {
        m_columns.insert(m_columns.size() - lookupColumnsFor(m_rows).size(),
                         {tr("Signed"), [this](const Version& version) {
                              const RequestView& view = std::ranges::find(m_rows, version.digest(), [](const Row& row) {
                                                            return row.shown->version.digest();
                                                        })->shown->view;
                              return Spans{{TeamWords::signers(view.approvals, view.team().names)}};
                          }});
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
    return m_columns.value(column - 1).isAmount;
}

Spans Batch::cellAt(const QModelIndex& index) const {
    return m_columns.at(index.column() - 1).cell(m_rows[index.row()].shown->version);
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
    if (m_rows[row].state == RowState::Open && !m_isSending) {
        m_rows[row].isTicked = !m_rows[row].isTicked;
        announce(row);
    }
}

void Batch::approveTicked(Statement statement) {
    statement.decision = DecisionKind::Approve;
    // The reading time is shared out, so that a batch does not pass for careful reading of each card.
    statement.reviewMs = m_onScreen.elapsed() / std::max<qsizetype>(ticked().size(), 1);
    sendFrom(0, statement);
}

void Batch::recallApproved() {
    sendFrom(0, {.decision = DecisionKind::Recall});
}

int Batch::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int Batch::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size()) + 1;
}

QVariant Batch::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    if (role == Qt::CheckStateRole && index.column() == 0 && row.state == RowState::Open) {
        return row.isTicked ? Qt::Checked : Qt::Unchecked;
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const QString text = index.column() == 0 ? standingText(row) : plainTextOf(cellAt(index));
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

QVariant Batch::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && isAmountColumn(section)) {
        return static_cast<int>(Qt::AlignRight);
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == 0 ? tr("Approve") : m_columns.value(section - 1).title;
}

// What the connector supplied is signed too, so it gets a column where no parameter shows it.
QList<Batch::Column> Batch::columnsFor(const QList<Row>& rows) {
    QStringList pointers;
    bool showsTotal = false;
    bool showsPayee = false;
    bool showsName = false;
    for (const Row& row : rows) {
        const Binding& binding = row.shown->binding();
        const ImpactParams& names = row.shown->card().impactParams;
        pointers += cellPointers(row.shown->version);
        const auto lacks = [&binding](const std::optional<QString>& name) {
            const QJsonValue value = paramAt(binding.params, name);
            return value.isUndefined() || value.isNull();
        };
        showsTotal = showsTotal || (binding.impact.amount && (lacks(names.amount) || lacks(names.currency)));
        showsPayee = showsPayee || (binding.impact.payee && lacks(names.payee)) ||
                     (binding.impact.account && lacks(names.account));
        showsName = showsName || RequestWords::party(row.shown->version) !=
                                     shown(binding.impact.payee.value_or(binding.impact.target.value_or(QString())));
    }
    pointers.removeDuplicates();
    QList<Column> columns;
    if (showsName) {
        columns.push_back({tr("Name"), [](const Version& version) {
                               return Spans{{shortened(RequestWords::party(version), 40), Face::Strong}};
                           }});
    }
    const QJsonValue paramsSchema = rows.isEmpty() ? QJsonValue() : ParamWords::schemaOf(rows[0].shown->card());
    for (const QString& pointer : std::as_const(pointers)) {
        QJsonValue schema = paramsSchema;
        QStringList titles;
        for (const QString& name : pointerTokens(pointer)) {
            schema = memberSchema(schema, name);
            titles << ParamWords::title(name, schema);
        }
        columns.push_back({titles.join(" · "), std::bind_front(parameterCell, pointer, schema),
                           AmountParam(rows[0].shown->version).isAt(pointer)});
    }
    if (showsTotal) {
        columns.push_back(
            {tr("Total"),
             [](const Version& version) { return Spans{{ValueWords::money(version.binding().impact), Face::Strong}}; },
             true});
    }
    if (showsPayee) {
        columns.push_back({tr("Payee"), [](const Version& version) {
                               return Spans{{RequestWords::payeeAndAccount(version.binding().impact)}};
                           }});
    }
    // The amount follows the first column, so that a narrow window still shows it.
    if (const auto amount = std::ranges::find(columns, true, &Column::isAmount);
        amount != columns.end() && amount != columns.begin() &&
        batchKindOf(rows[0].shown->version) == BatchKind::PaymentRun) {
        amount->cell = [](const Version& version) {
            return Spans{{ValueWords::money(version.binding().impact), Face::Strong}};
        };
        columns.move(amount - columns.begin(), 1);
    }
    return columns + lookupColumnsFor(rows);
}

QList<Batch::Column> Batch::lookupColumnsFor(const QList<Row>& rows) {
    QList<Column> columns;
    if (std::ranges::any_of(rows, [](const Row& row) { return !row.shown->card().checks.isEmpty(); })) {
        columns.push_back({tr("Checks"), [](const Version& version) {
                               const auto count = static_cast<int>(passedChecks(version.card()).size());
                               return Spans{count > 0
                                                ? withSign({tr("%Ln passed", nullptr, count), Face::Body, Tone::Good})
                                                : Span{tr("None applies"), Face::Body, Tone::Muted}};
                           }});
    }
    columns.push_back({tr("Evidence"), evidenceCell});
    // The source's own words say more than the agent's, and there is room for only one of them.
    if (std::ranges::all_of(rows, [](const Row& row) { return row.shown->version.lookups().sources.isEmpty(); })) {
        columns.push_back({tr("Agent says"), [](const Version& version) {
                               return Spans{{shown(version.card().reason.summary), Face::Body, Tone::Muted}};
                           }});
    }
    return columns;
}

Spans Batch::evidenceCell(const Version& version) {
    const QList<EvidenceItem>& items = version.card().evidence.items;
    Spans confirmed;
    QStringList unchecked;
    for (qsizetype index = 0; index < items.size(); ++index) {
        const auto passage = SourcePassage::of(version, index);
        if (passage && items[index].check == EvidenceCheck::Confirmed) {
            confirmed << Span{confirmed.isEmpty() ? "" : "   "} << withSign({{}, Face::Body, Tone::Good})
                      << passage->excerptFromQuote();
        } else {
            unchecked << shown(items[index].name());
        }
    }
    if (!confirmed.isEmpty()) {
        return confirmed;
    }
    return {{unchecked.isEmpty() ? tr("None") : tr("Not checked: %1").arg(shortened(unchecked.join(", "), 30)),
             Face::Body, Tone::Muted}};
}

void Batch::dropOvertaken(const QStringList& ids) {
    for (int index = 0; index < m_rows.size(); ++index) {
        Row& row = m_rows[index];
        if (row.state != RowState::Open || !ids.contains(row.shown->view.id)) {
            continue;
        }
        const RequestPtr latest = m_session.request(row.shown->view.id);
        const bool isPending = latest && latest->view.state == State::Pending;
        if (!isPending || !latest->version.intact() || latest->version.digest() != row.shown->version.digest() ||
            !findingsOf(latest->view, latest->version, m_session.serverNow()).isEmpty() || latest->view.obstacle ||
            latest->view.approvals.size() != row.shown->view.approvals.size() ||
            !latest->view.team().comments.isEmpty()) {
            row.isTicked = false;
            row.state = RowState::Overtaken;
            row.cause = latest && !isPending ? RequestWords::state(latest->view.state).text : tr("Changed");
            announce(index);
        }
    }
}

bool Batch::isRecallable(const Row& row) const {
    const RequestPtr latest =
        isOneOf(row.state, RowState::Approved, RowState::NotRecalled) ? m_session.request(row.shown->view.id) : nullptr;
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
        if (approves) {
            row.state = result ? RowState::Approved : RowState::Failed;
        } else {
            row.state = result ? RowState::Recalled : RowState::NotRecalled;
        }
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
    const std::array texts{QString(),
                           tr("Meanwhile: %1").arg(row.cause),
                           RequestWords::state(State::Approved).text,
                           RequestWords::state(State::Recalled).text,
                           tr("Did not go through"),
                           tr("Not recalled")};
    return texts.at(static_cast<std::size_t>(row.state));
}

} // namespace keyturn::desktop
