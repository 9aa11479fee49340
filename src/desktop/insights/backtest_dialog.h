#pragma once

#include "client/account/session.h"
#include "client/api/downloads.h"
#include "desktop/audit/download_progress.h"
#include "desktop/insights/chart_table.h"

#include <QDialog>
#include <QTableWidget>

namespace keyturn::desktop {

/// Replays history under a draft policy. Nothing is put in force.
class BacktestDialog : public QDialog {
    Q_OBJECT

public:
    BacktestDialog(client::Session& session, QWidget* parent);

signals:
    void requestAsked(const QString& id);

private:
    void run(const QString& path);
    void replay(const QString& path, const Result<QString>& source);
    void showResult(const Backtest& result);
    static Spans summaryOf(const Backtest& result);

    client::Session& m_session;
    DownloadProgress* m_work;
    Text* m_summary;
    QTableWidget* m_table;
    ChartTable* m_checks;
};

} // namespace keyturn::desktop
