#pragma once

#include "desktop/batch/batch_table.h"
#include "desktop/theme/banner.h"

#include <QDialog>
#include <QPushButton>
#include <QScrollArea>

namespace keyturn::desktop {

/// The table of a batch, the checks, evidence, facts and dry run of its current row, and its totals.
class BatchDialog : public QDialog {
    Q_OBJECT

public:
    BatchDialog(Session& session, const QList<RequestPtr>& alike, int unopened, BatchKind kind, QWidget* parent);

    void reject() override;

signals:
    /// One that was pulled out. The dialog has closed.
    void requestAsked(const QString& id);

private:
    QWidget* runSummary();
    void approve();
    std::optional<Notice> pulledOutNotice() const;
    static QString reasonText(PulledOut reason, int count);
    void showDetail(int row);
    void refresh();
    void showResult();

    Session& m_session;
    BatchKind m_kind;
    Batch* m_batch;
    BatchTable* m_table;
    QScrollArea* m_detail;
    Banner* m_result;
    Text* m_totals;
    QPushButton* m_recall;
    QPushButton* m_approve;
    QTimer m_arming;
};

} // namespace keyturn::desktop
