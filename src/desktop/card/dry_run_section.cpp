#include "desktop/card/dry_run_section.h"

#include "desktop/card/evidence_list.h"
#include "desktop/diff/diff_dialog.h"
#include "desktop/theme/banner.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {

DryRunSection::DryRunSection(const Version& version, qsizetype mostRows) : m_recheck(named(new Text, "recheck")) {
    setObjectName("dryRun");
    const Card& card = version.card();
    const DryRun& dryRun = card.dryRun;
    const Diff diff = readDiff(dryRun.diff);
    QBoxLayout* title =
        row({heading(tr("Dry run")), named(new BadgeLabel(statusBadge(dryRun)), "dryRunStatus"), Grow{m_recheck}});
    QBoxLayout* lines = column({title}, 6);
    if (dryRun.resultUrl) {
        title->addWidget(linkOrAddress(*dryRun.resultUrl, card));
    }
    if (!diff.rows.isEmpty()) {
        QPushButton* open = link(tr("Open full diff"), "openDiff");
        title->addWidget(open);
        connect(open, &QPushButton::clicked, this, [this, diff, headline = RequestWords::headline(version)] {
            (new DiffDialog(headline, diff, this))->open();
        });
    }
    if (dryRun.detail) {
        lines->addWidget(
            new Banner(Notice{dryRun.status == DryRunStatus::Failed ? Tone::Danger : Tone::Muted,
                              isOwnTool(version.binding().tool) ? tr("Keyturn says:") : tr("The connector says:"),
                              shown(*dryRun.detail)}));
    }
    for (const CrossedBound& bound : card.bounds) {
        if (bound.diffField) {
            lines->addWidget(new Banner(Notice{Tone::Warning, shown(bound.name)}));
        }
    }
    if (QWidget* message = messageOf(card)) {
        lines->addWidget(message);
    } else {
        addDiff(lines, diff, mostRows);
    }
    setLayout(lines);
}

void DryRunSection::showRecheck(const QString& text) {
    m_recheck->setSpans({{text, Face::Small, Tone::Muted}});
}

Badge DryRunSection::statusBadge(const DryRun& dryRun) {
    const bool byKeyturn = dryRun.runBy == RunBy::Keyturn;
    switch (dryRun.status) {
    case DryRunStatus::Passed:
        return byKeyturn ? Badge{tr("Passed, run by Keyturn"), Tone::Good, Mark::Check}
                         : Badge{tr("Agent says: passed"), Tone::Muted, Mark::Info};
    case DryRunStatus::Failed:
        return {byKeyturn ? tr("Failed, run by Keyturn") : tr("Agent says: failed"), Tone::Danger, Mark::Cross};
    case DryRunStatus::Skipped:
        break;
    }
    return {tr("Skipped"), Tone::Warning, Mark::Warning};
}

void DryRunSection::addDiff(QBoxLayout* lines, const Diff& diff, qsizetype mostRows) {
    const qsizetype changed = diff.changedCount();
    if (changed == 0) {
        lines->addWidget(
            muted(diff.rows.isEmpty() ? tr("No changes were recorded.") : tr("No field changes."), Face::Body));
        return;
    }
    const bool hasManyRecords = diff.form == Diff::Form::Records && diff.groups.size() > 1;
    if (hasManyRecords) {
        lines->addWidget(new Text(DiffDialog::summaryOf(diff, 3)));
    }
    const qsizetype shownRows = hasManyRecords && changed > mostRows ? mostRows / 2 : mostRows;
    QStringList rest;
    if (changed > shownRows) {
        rest << tr("%Ln more change(s) in the full diff", nullptr, static_cast<int>(changed - shownRows));
    }
    if (diff.form != Diff::Form::Unified && diff.rows.size() > changed) {
        rest << tr("%Ln unchanged field(s)", nullptr, static_cast<int>(diff.rows.size() - changed));
    }
    lines->addLayout(column({rule(), DiffTable::inPlace(diff, shownRows)}, 0));
    if (!rest.isEmpty()) {
        lines->addLayout(padded(row({muted(rest.join(" · "))}), gap::small, 0));
    }
}

/// A message is a new record of a communication tool with just these three fields.
QWidget* DryRunSection::messageOf(const Card& card) {
    const QJsonValue records = card.dryRun.diff["records"];
    const QJsonValue message = records[0]["after"];
    if (card.toolClass != ToolClass::Communication || records.toArray().size() != 1 || !records[0]["before"].isNull() ||
        message.toObject().keys() != QStringList{"recipients", "subject", "text"}) {
        return nullptr;
    }
    const auto line = [&](const QString& label, const char* field) {
        return new Text({{label + ' ', Face::Body, Tone::Muted}, {ValueWords::value(message[field]), Face::Strong}});
    };
    auto* text = new Text({{ValueWords::value(message["text"], Lines::Many)}});
    return named(shaded(widgetOf(
                     padded(column({line(tr("To:"), "recipients"), line(tr("Subject:"), "subject"), rule(), text}, 6),
                            gap::medium, gap::medium))),
                 "message");
}

} // namespace keyturn::desktop
