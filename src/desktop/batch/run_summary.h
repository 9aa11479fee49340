#pragma once

#include "desktop/batch/batch.h"
#include "desktop/theme/text.h"

#include <QBoxLayout>

namespace keyturn::desktop {

/// Beside the table of a payment run: the payments that must be decided alone, and the totals by payee.
class RunSummary : public QWidget {
    Q_OBJECT

public:
    RunSummary(const Batch& batch, Instant now);

signals:
    void requestAsked(const QString& id);

private:
    QLayout* pulledOut(Instant now);
    static Span whyAlone(PulledOut reason, const KnownRequest& request, Instant now);
    void showTotals();

    const Batch& m_batch;
    QBoxLayout* m_totals;
    QList<RequestPtr> m_counted;
};

} // namespace keyturn::desktop
