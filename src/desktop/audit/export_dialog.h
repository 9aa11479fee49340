#pragma once

#include "client/account/session.h"
#include "desktop/audit/download_progress.h"

#include <QComboBox>
#include <QDate>
#include <QDialog>

namespace Ui {
class ExportForm;
}

namespace keyturn::desktop {

/// Saves a period report, the decision dataset, the audit log or the server's keys. A file appears whole or not at all.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(client::Session& session, QWidget* parent);
    ~ExportDialog() override;

private:
    QLayout* periodChoice(QDate today);
    void chooseFile();
    void save(const client::HttpCall& call, const QString& path);

    client::Session& m_session;
    std::unique_ptr<Ui::ExportForm> m_form;
    DownloadProgress* m_work;
    QComboBox* m_period;
    QComboBox* m_dateField;
};

} // namespace keyturn::desktop
