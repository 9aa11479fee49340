#pragma once

#include "core/rules/batching.h"
#include "desktop/decision/decider.h"
#include "desktop/theme/text.h"

#include <QAbstractTableModel>
#include <QElapsedTimer>

namespace keyturn::desktop {

/// Alike requests as one table. Its rows are fixed when it opens, and each is signed by its own digest.
class Batch : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class RowState { Open, Overtaken, Approved, Recalled, Failed, NotRecalled };
    struct Row {
        RequestPtr shown;
        bool isTicked = true;
        bool wasSeen = false;
        RowState state = RowState::Open;
        /// Why it was overtaken, or failed.
        QString cause = {};
    };

    /// `unopened` more requests are left for a later batch.
    Batch(Session& session, const QList<RequestPtr>& alike, int unopened, BatchKind kind, QObject* parent = nullptr);

    const QList<Row>& rows() const { return m_rows; }
    const QMap<PulledOut, QList<RequestPtr>>& pulledOut() const { return m_pulledOut; }
    /// Those that a colleague has open, and those past the largest batch.
    int leftCount() const { return m_leftCount; }
    QList<RequestPtr> ticked() const;
    int unseenCount() const;
    int recallableCount() const;
    bool isSending() const { return m_isSending; }
    bool isAmountColumn(int column) const;
    /// Of any column but the one with the ticks.
    Spans cellAt(const QModelIndex& index) const;

    void markSeen(int first, int last);
    void toggle(int row);
    /// `statement` has the challenge and the confirmation of a payment run, if it took them.
    void approveTicked(Statement statement);
    void recallApproved();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// What an approval would cover, or what has been seen of it, is no longer the same.
    void coverageChanged();
    void sent();

private:
    struct Column {
        QString title;
        std::function<Spans(const Version&)> cell;
        bool isAmount = false;
    };

    static QList<Column> columnsFor(const QList<Row>& rows);
    static QList<Column> lookupColumnsFor(const QList<Row>& rows);
    static Spans evidenceCell(const Version& version);
    void dropOvertaken(const QStringList& ids);
    bool isRecallable(const Row& row) const;
    void sendFrom(int first, const Statement& statement);
    void announce(int row);
    static QString standingText(const Row& row);

    Session& m_session;
    Decider* m_decider;
    QList<Row> m_rows;
    /// After the one with the ticks.
    QList<Column> m_columns;
    QMap<PulledOut, QList<RequestPtr>> m_pulledOut;
    int m_leftCount;
    QElapsedTimer m_onScreen;
    bool m_isSending = false;
};

} // namespace keyturn::desktop
