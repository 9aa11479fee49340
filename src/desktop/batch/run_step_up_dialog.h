#pragma once

#include "desktop/batch/batch.h"
#include "desktop/signin/credentials_field.h"
#include "desktop/theme/banner.h"

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

namespace keyturn::desktop {

/// Fresh credentials, once, for the ticked payments of a run. It repeats their count and their totals.
class RunStepUpDialog : public QDialog {
    Q_OBJECT

public:
    RunStepUpDialog(Session& session, const Batch& batch, QWidget* parent);

    /// Whether one of these takes fresh credentials.
    static bool isNeededFor(const QList<RequestPtr>& requests);

signals:
    /// With the challenge and the confirmation.
    void confirmed(const Statement& statement);

private:
    void refresh();
    void submit();

    Session& m_session;
    const Batch& m_batch;
    /// What the dialog shows. It signs nothing once the batch has other rows ticked.
    const QList<RequestPtr> m_shown;
    Totals m_totals;
    /// One for each currency. There are none unless this signature makes something irreversible run.
    QMap<QString, QLineEdit*> m_retyped;
    CredentialsField* m_credentials = nullptr;
    Banner* m_problem;
    QPushButton* m_confirm;
    bool m_isWaiting = false;
};

} // namespace keyturn::desktop
