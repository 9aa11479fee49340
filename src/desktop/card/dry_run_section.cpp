#include "desktop/card/dry_run_section.h"

#include "core/json/canonical.h"
#include "desktop/card/evidence_list.h"
#include "desktop/card/plan_summary.h"
#include "desktop/diff/background.h"
#include "desktop/diff/text_dialog.h"
#include "desktop/theme/banner.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

#include <QRegularExpression>

namespace keyturn::desktop {
namespace {

/// Whether it is about one record, with few changes, and each value is short enough to compare by eye.
bool readsAsFields(const Diff& diff, qsizetype mostChanges) {
    constexpr qsizetype mostFields = 60;
    constexpr qsizetype longestValue = 60;
    constexpr qsizetype longestName = 40;
    return diff.form != Diff::Form::Unified && diff.groups.size() <= 1 && diff.rows.size() <= mostFields &&
           diff.changedCount() <= mostChanges && std::ranges::all_of(diff.rows, [](const DiffRow& row) {
               const QString before = plainText(row.before);
               const QString after = plainText(row.after);
               // Where only the type changes, the table shows that.
               return !row.changed() || (std::max(before.size(), after.size()) <= longestValue &&
                                         row.field.size() <= longestName && before != after);
           });
}

Field fieldOf(const DiffRow& row) {
    static const QRegularExpression plainName(R"(\A[a-z]+(_[a-z]+)*\z)");
    const auto side = [](const QJsonValue& value) { return value.isUndefined() ? "–" : ValueWords::value(value); };
    Field field{plainName.match(row.field).hasMatch() ? ValueWords::identifier(row.field) : DiffModel::fieldText(row),
                {{side(row.after), Face::Body, Tone::Muted}}};
    if (row.changed()) {
        field.value = {{side(row.before) + " → ", Face::Body, Tone::Muted}, {side(row.after), Face::Strong}};
    }
    constexpr double largePercent = 20;
    if (std::abs(row.percent().value_or(0)) >= largePercent) {
        field.value.push_back({"  " + DiffModel::changeText(row), Face::Small, Tone::Muted});
    }
    return field;
}

} // namespace

DryRunSection::DryRunSection(const Version& version, qsizetype mostRows)
    : m_version(version), m_recheck(named(new Text, "recheck")) {
    setObjectName("dryRun");
    const Card& card = version.card();
    const DryRun& dryRun = card.dryRun;
    QPushButton* fullDiff = linkToFullDiff(tr("Full diff"), "openDiff");
    const QList<Part> aside{named(new Text({withSign(status(dryRun))}), "dryRunStatus"), fullDiff};
    QBoxLayout* lines = column({}, gap::tiny);
    if (dryRun.detail) {
        lines->addWidget(
            new Banner(Notice{dryRun.status == DryRunStatus::Failed ? Tone::Danger : Tone::Muted,
                              isOwnTool(version.binding().tool) ? tr("Keyturn says:") : tr("The connector says:"),
                              shown(*dryRun.detail)}));
    }
    QBoxLayout* changes = column({}, gap::tiny);
    lines->addLayout(changes);
    if (dryRun.predictedFor) {
        addRestCall(lines, *dryRun.predictedFor);
    }
    for (const QString& caveat : dryRun.caveats.value_or(QStringList())) {
        lines->addWidget(named(new Text({withSign({shown(caveat), Face::Small, Tone::Warning})}), "caveat"));
    }
    if (!card.ignoreFields.isEmpty()) {
        lines->addWidget(muted(tr("May have other values when it runs: %1").arg(shown(card.ignoreFields.join(", ")))));
    }
    if (dryRun.resultUrl) {
        lines->addLayout(row({linkOrAddress(*dryRun.resultUrl, card), Stretch()}));
    }
    lines->addWidget(m_recheck);
    setLayout(column({sectionHeading(tr("Dry run"), aside), lines}, 0));
    m_recheck->hide();

    const QJsonValue& json = version.diff();
    const bool isLarge = isLargeJson(json);
    if (isLarge) {
        changes->addWidget(muted(tr("The changes are being compared…"), Face::Body));
    }
    whenComputed(
        isLarge, this, [json, mostRows] { return Compared::of(json, mostRows); },
        [this, changes, fullDiff, mostRows](const Compared& compared) {
            clearLayout(changes);
            if (compared.layout.diff.rows.isEmpty()) {
                fullDiff->hide();
            }
            addChanges(changes, compared, mostRows);
        });
}

DryRunSection::Compared DryRunSection::Compared::of(const QJsonValue& json, qsizetype mostRows) {
    const Diff diff = readDiff(json);
    const qsizetype changed = diff.changedCount();
    const bool hasManyRecords = diff.form == Diff::Form::Records && diff.groups.size() > 1;
    return {DiffTable::layoutInPlace(diff, hasManyRecords && changed > mostRows ? mostRows / 2 : mostRows), changed,
            hasManyRecords || !diff.deletedGroups.isEmpty() ? DiffDialog::summaryOf(diff, 3) : Spans()};
}

void DryRunSection::addChanges(QBoxLayout* lines, const Compared& compared, qsizetype mostRows) {
    const Diff& diff = compared.layout.diff;
    if (diff.form == Diff::Form::Records && !compared.summary.isEmpty()) {
        lines->addWidget(new Text(compared.summary));
    }
    if (QWidget* message = messageOf(m_version.card())) {
        lines->addWidget(message);
    } else if (diff.form == Diff::Form::Plan && !diff.rows.isEmpty()) {
        auto* plan = new PlanSummary(m_version.diff()["terraform"], diff);
        lines->addWidget(plan);
        if (plan->leavesOut()) {
            lines->addLayout(row({linkToFullDiff(tr("Show all changes"), "leftOut"), Stretch()}));
        }
    } else if (diff.isPlainText()) {
        addPlainText(lines);
    } else if (readsAsFields(diff, mostRows)) {
        m_isNarrow = true;
        addFields(lines, diff);
    } else {
        addDiff(lines, compared);
    }
}

void DryRunSection::showRecheck(const QString& text) {
    m_recheck->setSpans({{text, Face::Small, Tone::Muted}});
    m_recheck->show();
}

Span DryRunSection::status(const DryRun& dryRun) {
    const bool byKeyturn = dryRun.runBy == RunBy::Keyturn;
    switch (dryRun.status) {
    case DryRunStatus::Passed:
        if (dryRun.predictedFor) {
            return {tr("Predicted by policy, not tried"), Face::Small, Tone::Muted};
        }
        return byKeyturn ? Span{tr("Passed, run by Keyturn"), Face::Small, Tone::Good}
                         : Span{tr("Agent says: passed"), Face::Small, Tone::Muted};
    case DryRunStatus::Failed:
        return {byKeyturn ? tr("Failed, run by Keyturn") : tr("Agent says: failed"), Face::Small, Tone::Danger};
    case DryRunStatus::Skipped:
        break;
    }
    return {tr("Skipped"), Face::Small, Tone::Muted};
}

void DryRunSection::addDiff(QBoxLayout* lines, const Compared& compared) {
    const Diff& diff = compared.layout.diff;
    const qsizetype changed = compared.changedRows;
    const bool isText = diff.form == Diff::Form::Unified;
    QBoxLayout* links = row({}, gap::medium);
    if (changed == 0 && std::ranges::count(diff.rows, DiffRow::Kind::Text, &DiffRow::kind) == 0) {
        lines->addWidget(muted(whyNoChange(diff), Face::Body));
    } else {
        DiffTable* table = DiffTable::inPlace(compared.layout);
        // A value that is too long for its cell is whole in the full diff.
        connect(table, &DiffTable::clicked, this, [this] { DiffDialog::openFor(m_version, this); });
        lines->addLayout(column({rule(), table}, 0));
        if (const QString leftOut = leftOutText(table->diffModel().leftOut()); !leftOut.isEmpty()) {
            links->addWidget(linkToFullDiff(leftOut, "leftOut"));
        }
    }
    if (!isText && diff.rows.size() > changed) {
        links->addWidget(
            linkToFullDiff(unchangedText(diff.rows.size() - changed), "unchangedFields", DiffDialog::Unchanged::Shown));
    }
    links->addStretch(1);
    lines->addLayout(links);
}

void DryRunSection::addFields(QBoxLayout* lines, const Diff& diff) {
    QList<Field> changed;
    QList<Field> unchanged;
    for (const DiffRow& row : diff.rows) {
        (row.changed() ? changed : unchanged) << fieldOf(row);
    }
    if (changed.isEmpty()) {
        lines->addWidget(rule());
        lines->addWidget(muted(whyNoChange(diff), Face::Body));
    }
    auto* fields = named(new FieldList(changed), "changes");
    lines->addWidget(fields);
    QBoxLayout* lastLine = row({});
    if (const QString record = diff.groups.value(0); !record.isEmpty()) {
        lastLine->addWidget(muted(shown(record)));
    }
    lastLine->addStretch(1);
    if (!unchanged.isEmpty()) {
        QPushButton* unfold = link(unchangedText(unchanged.size()), "unchangedFields");
        unfold->setCheckable(true);
        connect(unfold, &QPushButton::toggled, fields, [=](bool isOpen) {
            fields->setFields(isOpen ? changed + unchanged : changed);
            unfold->setText(isOpen ? tr("Hide unchanged fields") : unchangedText(unchanged.size()));
        });
        lastLine->addWidget(unfold);
    }
    lines->addLayout(lastLine);
}

QString DryRunSection::unchangedText(qsizetype count) {
    return tr("%Ln unchanged field(s)", nullptr, static_cast<int>(count));
}

void DryRunSection::addPlainText(QBoxLayout* lines) {
    // Laying out more than this would hold up the window.
    constexpr qsizetype mostLines = 300;
    constexpr qsizetype mostCharacters = 30'000;
    QString rest = m_version.diff()["unified"].toString();
    rest.chop(rest.endsWith('\n') ? 1 : 0);
    const QString start = rest.left(mostCharacters).section('\n', 0, mostLines - 1);
    rest.remove(0, start.size());
    lines->addWidget(muted(tr("This is not a unified diff, so it is shown as it was given.")));
    lines->addWidget(shaded(
        widgetOf(padded(column({new Text({{shown(start, Lines::Many), Face::Mono}})}), gap::medium, gap::small))));
    if (!rest.isEmpty()) {
        const qsizetype lineCount = rest.count('\n') + (rest.startsWith('\n') ? 0 : 1);
        lines->addLayout(row({linkToFullDiff(leftOutText({.textLines = lineCount}), "leftOut"), Stretch()}));
    }
}

void DryRunSection::addRestCall(QBoxLayout* lines, const QString& call) {
    constexpr qsizetype mostCharacters = 600;
    const bool isCut = call.size() > mostCharacters;
    lines->addWidget(named(new Text({{tr("Keyturn will send:") + ' ', Face::Small, Tone::Muted},
                                     {shown(call.left(mostCharacters)) + (isCut ? "…" : ""), Face::Mono, Tone::Muted}}),
                           "restCall"));
    if (isCut) {
        QPushButton* open = link(tr("Show the whole call"), "wholeCall");
        connect(open, &QPushButton::clicked, this,
                [this, call] { (new TextDialog(m_version.card().title, call, this))->open(); });
        lines->addLayout(row({open, Stretch()}));
    }
}

QString DryRunSection::whyNoChange(const Diff& diff) const {
    const DryRun& dryRun = m_version.card().dryRun;
    if (!diff.rows.isEmpty()) {
        return diff.form == Diff::Form::Unified ? tr("No line changes.") : tr("No field changes.");
    }
    return dryRun.passedByKeyturn() && m_version.diff()["records"].isArray() ? tr("It changes no record.")
                                                                             : tr("No changes were recorded.");
}

QString DryRunSection::leftOutText(const DiffLayout::LeftOut& leftOut) {
    QStringList counts;
    if (leftOut.changes > 0) {
        counts << tr("%Ln more change(s)", nullptr, static_cast<int>(leftOut.changes));
    }
    if (leftOut.textLines > 0) {
        counts << tr("%Ln more line(s)", nullptr, static_cast<int>(leftOut.textLines));
    }
    if (leftOut.files > 0) {
        counts << tr("%Ln more file(s)", nullptr, static_cast<int>(leftOut.files));
    }
    return counts.join(" · ");
}

QPushButton* DryRunSection::linkToFullDiff(const QString& label, const QString& objectName,
                                           DiffDialog::Unchanged unchanged) {
    QPushButton* open = link(label, objectName);
    connect(open, &QPushButton::clicked, this, [this, unchanged] { DiffDialog::openFor(m_version, this, unchanged); });
    return open;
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
