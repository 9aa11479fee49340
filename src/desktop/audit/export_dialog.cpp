#include "desktop/audit/export_dialog.h"

#include "client/api/downloads.h"
#include "desktop/theme/file_choice.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"
#include "ui_export_form.h"

#include <QSaveFile>

namespace keyturn::desktop {

ExportDialog::ExportDialog(client::Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_form(std::make_unique<Ui::ExportForm>()),
      m_work(new DownloadProgress(this)) {
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QWidget;
    m_form->setupUi(form);
    const QDate today = localDay(session.serverNow());
    m_form->firstDay->setDay(QDate(today.year(), today.month(), 1));
    m_form->lastDay->setDay(today);
    QPushButton* save = button(tr("Save…"), "saveExport");
    QPushButton* close = button(tr("Close"), "close");
    setLayout(padded(
        column({new Text({{windowTitle(), Face::Title}}), form, Stretch(), m_work, row({Stretch(), close, save})},
               gap::medium),
        gap::page, gap::large));
    resize(640, 400);

    const auto offerWhatApplies = [this] {
        m_form->days->setEnabled(m_form->report->isChecked() || m_form->dataset->isChecked());
        m_form->freeText->setEnabled(m_form->dataset->isChecked());
    };
    offerWhatApplies();
    connect(m_form->report, &QRadioButton::toggled, this, offerWhatApplies);
    connect(m_form->dataset, &QRadioButton::toggled, this, offerWhatApplies);
    connect(save, &QPushButton::clicked, this, &ExportDialog::chooseFile);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
}

ExportDialog::~ExportDialog() = default;

void ExportDialog::chooseFile() {
    const auto askFor = [this](const QString& name, const client::HttpCall& call) {
        askForFileToSave(this, name, [this, call](const QString& path) { save(call, path); });
    };
    namespace downloads = client::downloads;
    if (m_form->log->isChecked()) {
        askFor("keyturn-audit.jsonl", downloads::auditLog());
        return;
    }
    if (m_form->keys->isChecked()) {
        askFor("keyturn-keys.json", {.path = "/v1/keys"});
        return;
    }
    const auto first = m_form->firstDay->day();
    const auto last = m_form->lastDay->day();
    if (!first || !last) {
        m_work->fail(shown((first ? last : first).error().detail));
        return;
    }
    if (*last < *first) {
        m_work->fail(tr("The last day is before the first."));
        return;
    }
    const Search range{.filedFrom = startOfDay(*first), .filedBefore = startOfDay(last->addDays(1))};
    const QString days = first->toString(Qt::ISODate) + '_' + last->toString(Qt::ISODate);
    if (m_form->report->isChecked()) {
        askFor("keyturn-report_" + days + ".csv",
               downloads::report(range, QLocale().decimalPoint() == "," ? DecimalMark::Comma : DecimalMark::Point));
    } else {
        askFor("keyturn-decisions_" + days + ".jsonl",
               downloads::dataset(range, m_form->freeText->isChecked() ? FreeText::Included : FreeText::LeftOut));
    }
}

void ExportDialog::save(const client::HttpCall& call, const QString& path) {
    const auto file = std::make_shared<QSaveFile>(path);
    if (!file->open(QIODevice::WriteOnly)) {
        m_work->fail(file->errorString());
        return;
    }
    m_work->run(
        m_session.api(), call, [file](const QByteArray& part) { file->write(part); },
        [file] {
            return file->commit() ? Notice{Tone::Good, tr("Saved."), shown(file->fileName())}
                                  : Notice{Tone::Danger, tr("Nothing was saved."), file->errorString()};
        });
}

} // namespace keyturn::desktop
