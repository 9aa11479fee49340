#include "desktop/card/evidence_list.h"

#include "core/rules/evidence.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

#include <QDesktopServices>

namespace keyturn::desktop {

EvidenceList::EvidenceList(const Card& card) : m_card(card) {
    setObjectName("evidence");
    QBoxLayout* rows = column({}, 6);
    for (const EvidenceItem& item : card.evidence.items) {
        rows->addWidget(rule());
        rows->addLayout(padded(itemRow(item), 6, 0));
    }
    setLayout(rows);
}

void EvidenceList::showAgesAt(Instant now) {
    for (qsizetype index = 0; index < m_ages.size(); ++index) {
        m_ages[index]->setBadge(ageBadge(m_card.evidence.items.at(index), now));
    }
}

QLayout* EvidenceList::itemRow(const EvidenceItem& item) {
    QStringList details;
    if (item.section) {
        details << tr("section %1").arg(shown(*item.section));
    }
    if (item.fieldName) {
        details << shown(*item.fieldName);
    }
    if (item.rowCount) {
        details << tr("%Ln row(s)", nullptr,
                      static_cast<int>(std::min<qint64>(*item.rowCount, std::numeric_limits<int>::max())));
    }
    auto* source = new Text({{ValueWords::identifier(item.sourceType) + ' '},
                             {shown(item.name()), Face::Strong},
                             {' ' + details.join(", "), Face::Body, Tone::Muted}});
    m_ages.append(named(new BadgeLabel, "evidenceAge"));
    // A warning is too long to share a line with the source, which must stay readable.
    const bool startsFresh = freshness(item, m_card, m_card.createdAt) == Freshness::Fresh;
    QBoxLayout* lines = startsFresh ? column({row({Grow{source}, m_ages.last()})}, 2)
                                    : column({source, row({m_ages.last(), Stretch()})}, 2);
    if (item.seenByGateway) {
        lines->addLayout(row({new BadgeLabel({tr("Seen by the gateway"), Tone::Good, Mark::Check}), Stretch()}));
    }
    if (item.excerpt) {
        lines->addWidget(muted("“" + shown(*item.excerpt, Lines::Many) + "”", Face::Body));
    }
    if (item.url) {
        lines->addWidget(linkOrAddress(*item.url, m_card));
    }
    return lines;
}

Badge EvidenceList::ageBadge(const EvidenceItem& item, Instant now) const {
    const Duration age = now - item.retrievedAt;
    const QString old = age < 1min ? tr("just now") : tr("%1 old").arg(ValueWords::span(age));
    switch (freshness(item, m_card, now)) {
    case Freshness::Fresh:
        break;
    case Freshness::Stale: {
        const bool wasFresh = freshness(item, m_card, m_card.evidenceGivenAt) == Freshness::Fresh;
        return {wasFresh ? tr("Aged in the queue: %1").arg(old) : tr("Stale when filed: %1").arg(old), Tone::Warning,
                Mark::Warning};
    }
    case Freshness::TooOld:
        return {tr("Too old: %1").arg(old), Tone::Danger, Mark::Cross};
    }
    return {old, Tone::Good, Mark::Check};
}

QWidget* linkOrAddress(const QString& address, const Card& card) {
    const auto url = openableLink(address, card);
    if (!url) {
        Text* text = muted(EvidenceList::tr("Not a listed host: %1").arg(shown(address)));
        text->setMostLines(1);
        return text;
    }
    QPushButton* open =
        link(EvidenceList::tr("Open on %1").arg(buttonLabel(url->host(QUrl::FullyEncoded))), "openLink");
    open->setToolTip(plainToolTip(url->toString(QUrl::FullyEncoded)));
    QObject::connect(open, &QPushButton::clicked, open, [url] { QDesktopServices::openUrl(*url); });
    return open;
}

} // namespace keyturn::desktop
