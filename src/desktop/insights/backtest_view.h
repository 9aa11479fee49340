#pragma once

#include "client/account/session.h"
#include "core/insights/backtest.h"
#include "desktop/audit/download_progress.h"
#include "desktop/insights/chart_table.h"
#include "desktop/theme/text.h"

#include <QTableWidget>

namespace keyturn::desktop {

/// Replays history under a draft policy, and shows what would change. The current policy does not change.
class BacktestView : public QWidget {
    Q_OBJECT

public:
    BacktestView(client::Session& session, QWidget* parent);

    void clear();
    /// `name` is what the result is called. Of `range`, only the period counts.
    void replay(const QString& name, const Result<QString>& source, const Search& range = {});

signals:
    void finished();
    void requestAsked(const QString& id);

private:
    void showResult(const Backtest& result);
    static Spans summaryOf(const Backtest& result);

    client::Session& m_session;
    DownloadProgress* m_work;
    Text* m_summary;
    QTableWidget* m_table;
    ChartTable* m_checks;
};

} // namespace keyturn::desktop
