#include "desktop/audit/export_dialog.h"

#include "client/api/downloads.h"
#include "desktop/theme/file_choice.h"
#include "desktop/theme/layout.h"
#include "desktop/theme/periods.h"
#include "desktop/words/value_words.h"
#include "ui_export_form.h"

#include <QSaveFile>

namespace keyturn::desktop {

ExportDialog::ExportDialog(client::Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_form(std::make_unique<Ui::ExportForm>()),
      m_work(new DownloadProgress(this)), m_period(named(new QComboBox, "periodPreset")),
      m_dateField(named(new QComboBox, "dateField")) {
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QWidget;
    m_form->setupUi(form);
    QWidget* choice = widgetOf(periodChoice(localDay(session.serverNow())));
    m_form->lines->insertWidget(m_form->lines->indexOf(m_form->days), choice);
    const bool isAuditor = session.account().isAuditor();
    for (QWidget* part : std::initializer_list<QWidget*>{m_form->dataset, m_form->log, m_form->freeText}) {
        part->setVisible(isAuditor);
    }
    Text* scope =
        muted(isAuditor ? QString()
                        : tr("The report has the requests that you may see, with their approvals, notes and totals."),
              Face::Body);
    scope->setVisible(!isAuditor);
    QPushButton* save = button(tr("Save…"), "saveExport");
    QPushButton* close = button(tr("Close"), "close");
    setLayout(padded(column({new Text({{windowTitle(), Face::Title}}), scope, form, Stretch(), m_work,
                             row({Stretch(), close, save})},
                            gap::medium),
                     gap::page, gap::large));
    resize(640, isAuditor ? 460 : 380);

    const auto offerWhatApplies = [this, choice] {
        choice->setEnabled(m_form->report->isChecked() || m_form->dataset->isChecked());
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

QLayout* ExportDialog::periodChoice(QDate today) {
    const QList<CalendarPeriod> periods = CalendarPeriod::around(today);
    for (const CalendarPeriod& period : periods) {
        m_period->addItem(period.title);
    }
    m_period->setPlaceholderText(tr("Other days"));
    const auto take = [this, periods](int index) {
        m_form->firstDay->setDay(periods[index].first);
        m_form->lastDay->setDay(periods[index].last);
        m_period->setCurrentIndex(index);
    };
    take(0);
    connect(m_period, &QComboBox::activated, this, take);
    for (const DayField* day : {m_form->firstDay, m_form->lastDay}) {
        connect(day, &QLineEdit::textChanged, this, [this, periods] {
            const auto first = m_form->firstDay->day();
            const auto last = m_form->lastDay->day();
            const auto isTyped = [&](const CalendarPeriod& period) {
                return first && last && period.first == *first && period.last == *last;
            };
            if (!isTyped(periods.value(m_period->currentIndex()))) {
                const auto same = std::ranges::find_if(periods, isTyped);
                m_period->setCurrentIndex(same == periods.end() ? -1 : static_cast<int>(same - periods.begin()));
            }
        });
    }
    // In the order of DateField.
    m_dateField->addItems({tr("Filed in the period"), tr("Approved in the period"), tr("Executed in the period")});
    return row({labelled(tr("Period"), m_period), labelled(tr("Requests"), m_dateField)});
}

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
    const Search range{.from = startOfDay(*first),
                       .before = startOfDay(last->addDays(1)),
                       .dateField = static_cast<DateField>(m_dateField->currentIndex())};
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
