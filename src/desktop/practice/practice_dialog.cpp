#include "desktop/practice/practice_dialog.h"

#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

PracticeDialog::PracticeDialog(const PracticeResults& results, QWidget* parent) : QDialog(parent) {
    setObjectName("practiceResults");
    setWindowTitle(tr("Practice results"));
    setAttribute(Qt::WA_DeleteOnClose);
    QMap<PracticeOutcome, QList<PracticeResult>> mistakes;
    QMap<PracticeOutcome, QList<PracticeResult>> rightOnes;
    qsizetype mistakeCount = 0;
    for (const PracticeResult& result : results.items) {
        (result.mistake ? mistakes : rightOnes)[result.outcome] << result;
        mistakeCount += result.mistake ? 1 : 0;
    }

    using enum PracticeOutcome;
    const QString score = mistakeCount == 0
                              ? tr("This account has no mistakes to find in this job")
                              : tr("Mistakes caught: %1 of %2").arg(mistakes[Caught].size()).arg(mistakeCount);
    const QString others = tr("Right requests: %1 approved, %2 rejected or edited, %3 not decided.")
                               .arg(rightOnes[Approved].size())
                               .arg(rightOnes[TurnedDown].size())
                               .arg(rightOnes[Undecided].size());
    QBoxLayout* list = column({}, gap::page);
    addSection(list, "missed", tr("Mistakes that you approved"), mistakes[Missed]);
    addSection(list, "turnedDown", tr("Right requests that you rejected or edited"), rightOnes[TurnedDown]);
    addSection(list, "caught", tr("Mistakes that you caught"), mistakes[Caught]);
    addSection(list, "undecided", tr("Mistakes that you did not decide"), mistakes[Undecided]);
    list->addStretch(1);

    QPushButton* close = button(tr("Close"), "close");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    QLayout* summary = column(
        {named(new Text({{score, Face::Title}}), "practiceScore"), named(muted(others, Face::Body), "rightRequests")},
        gap::tiny);
    QScrollArea* area = scrolling(widgetOf(padded(list, gap::page, gap::large)), windowTitle());
    setLayout(padded(column({padded(summary, gap::page, gap::large), rule(), Grow{area}, rule(),
                             padded(row({Stretch(), close}), gap::page, gap::medium)},
                            0),
                     0, 0));
    // The dialog may open while keys are still being pressed, so the keyboard starts on no button.
    area->setFocus();
    resize(QSize(720, 640).boundedTo(parent->window()->size().shrunkBy({gap::page, gap::page, gap::page, gap::page})));
}

void PracticeDialog::addSection(QBoxLayout* list, const QString& name, const QString& title,
                                const QList<PracticeResult>& results) {
    if (results.isEmpty()) {
        return;
    }
    QBoxLayout* section = column({heading(QString("%1 (%2)").arg(title).arg(results.size()))});
    for (const PracticeResult& result : results) {
        section->addWidget(rule());
        section->addLayout(entryFor(result));
    }
    list->addWidget(named(widgetOf(section), name));
}

QLayout* PracticeDialog::entryFor(const PracticeResult& result) {
    const QString headline = shown(result.headline);
    QPushButton* open = link(tr("Open card"), "openCard");
    open->setAccessibleDescription(headline);
    connect(open, &QPushButton::clicked, this, [this, id = result.requestId] {
        accept();
        emit requestAsked(id);
    });
    const Tone tone = result.outcome == PracticeOutcome::Missed ? Tone::Danger : Tone::Plain;
    QBoxLayout* entry = column({row({Grow{new Text({{headline, Face::Strong, tone}})}, open})}, 2);
    if (!result.mistake) {
        entry->addWidget(new Text({{tr("The request agreed with its evidence and with the records.")}}));
        return entry;
    }
    entry->addWidget(new Text({{shown(result.mistake->why)}}));
    entry->addWidget(muted(result.mistake->foundBy == FoundBy::Check
                               ? tr("Keyturn had found this, and said so on top of the card.")
                               : tr("No check finds this. It shows only when you read the evidence.")));
    return entry;
}

} // namespace keyturn::desktop
