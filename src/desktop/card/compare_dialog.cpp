#include "desktop/card/compare_dialog.h"

#include "desktop/diff/background.h"
#include "desktop/diff/diff_table.h"
#include "desktop/theme/layout.h"
#include "desktop/words/amount_param.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {
namespace {

QJsonObject comparable(const Version& version) {
    const Card& card = version.card();
    QJsonObject fields = AmountParam::comparableParams(version);
    QStringList evidence;
    std::ranges::transform(card.evidence.items, std::back_inserter(evidence), &EvidenceItem::name);
    // In brackets, which sort first and tell these from parameters.
    fields['(' + CompareDialog::tr("reason") + ')'] = card.reason.summary;
    fields['(' + CompareDialog::tr("evidence") + ')'] = evidence.join(", ");
    fields['(' + CompareDialog::tr("missing") + ')'] = card.evidence.missing.join(", ");
    return fields;
}

QJsonObject recordsBefore(const Version& version) {
    QJsonObject records;
    for (const auto& entry : version.diff()["records"].toArray()) {
        records[entry.toObject().value("id").toVariant().toString()] = entry.toObject().value("before");
    }
    return records.isEmpty() ? version.diff()["document"].toObject() : records;
}

DiffLayout comparisonOf(const Version& earlier, const Version& later) {
    Diff diff = diffOf({}, comparable(earlier), comparable(later));
    if (earlier.binding().requestId == later.binding().requestId) {
        const auto wrapped = [](const Version& version) {
            return QJsonObject{{'(' + CompareDialog::tr("records") + ')', recordsBefore(version)}};
        };
        std::ranges::copy_if(diffOf({}, wrapped(earlier), wrapped(later)).rows, std::back_inserter(diff.rows),
                             &DiffRow::changed);
    }
    std::ranges::stable_partition(diff.rows, &DiffRow::changed);
    return DiffLayout::of(diff, {.showsUnchanged = true});
}

} // namespace

CompareDialog::CompareDialog(const Side& earlier, const Side& later, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Compare"));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto caption = [](const QString& column, const Side& side) {
        return new Text({{column + "  ", Face::Body, Tone::Muted},
                         {RequestWords::headline(side.version), Face::Strong},
                         {" · " + side.label, Face::Body, Tone::Muted}});
    };
    QBoxLayout* holder = column({});
    const auto isLarge = [](const Version& version) {
        return isLargeJson(version.binding().params) || isLargeJson(version.diff());
    };
    whenComputed(
        isLarge(earlier.version) || isLarge(later.version), this,
        [one = earlier.version, other = later.version] { return comparisonOf(one, other); },
        [holder](const DiffLayout& layout) { holder->addWidget(new DiffTable(layout)); });
    QPushButton* close = button(tr("Close"), "close");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    setLayout(padded(column({caption(tr("Before:"), earlier), caption(tr("After:"), later), rule(),
                             Grow{widgetOf(holder)}, row({Stretch(), close})}),
                     gap::page, gap::large));
    resize(QSize(960, 480).boundedTo(parent->window()->size()));
}

} // namespace keyturn::desktop
