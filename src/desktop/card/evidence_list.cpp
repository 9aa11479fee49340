#include "desktop/card/evidence_list.h"

#include "core/rules/evidence.h"
#include "desktop/theme/field_list.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

#include <QDesktopServices>

namespace keyturn::desktop {

EvidenceList::EvidenceList(const Version& version) : m_version(version) {
    setObjectName("evidence");
    const qsizetype count = version.card().evidence.items.size();
    QBoxLayout* rows = column({sectionHeading(tr("Evidence"))}, 0);
    for (qsizetype index = 0; index < count; ++index) {
        rows->addWidget(rule());
        rows->addLayout(padded(itemRow(index), 0, FieldList::rowPadding));
    }
    if (count == 0) {
        rows->addWidget(rule());
        rows->addLayout(padded(row({muted(tr("None was given."), Face::Body)}), 0, FieldList::rowPadding));
    }
    setLayout(rows);
}

void EvidenceList::showAgesAt(Instant now, Tense tense) {
    for (qsizetype index = 0; index < m_statuses.size(); ++index) {
        const EvidenceItem& item = m_version.card().evidence.items.at(index);
        Spans status{withSign(verdict(item, m_version.card()))};
        if (const Span old = age(item, now, tense); !old.text.isEmpty()) {
            status << Span{" · ", Face::Small, Tone::Muted} << withSign(old);
        }
        m_statuses[index]->setSpans(status);
    }
}

Span EvidenceList::verdict(const EvidenceItem& item, const Card& card) {
    switch (item.check.value_or(EvidenceCheck::Unchecked)) {
    case EvidenceCheck::Confirmed:
        return {item.excerpt ? tr("Keyturn found the quote") : tr("Keyturn found the source"), Face::Small, Tone::Good};
    case EvidenceCheck::QuoteNotFound:
        return {tr("The quote is not in it"), Face::Small, Tone::Danger};
    case EvidenceCheck::NotFound:
        return {tr("There is no such source"), Face::Small, Tone::Danger};
    case EvidenceCheck::Unchecked:
        break;
    }
    if (card.fetchedTypes.contains(item.sourceType)) {
        return {tr("Keyturn could not fetch it"), Face::Small, Tone::Warning};
    }
    return {item.seenByGateway ? tr("Seen by the gateway") : tr("Not checked"), Face::Small, Tone::Muted};
}

QLayout* EvidenceList::itemRow(qsizetype index) {
    const Card& card = m_version.card();
    const EvidenceItem& item = card.evidence.items.at(index);
    const auto passage = SourcePassage::of(m_version, index);
    m_statuses << named(new Text, "evidenceStatus");
    QBoxLayout* firstLine = row({new Text(citation(item))});
    QBoxLayout* lines = column({firstLine}, 2);
    if (item.excerpt && item.check != EvidenceCheck::Confirmed) {
        lines->addWidget(new Text({{tr("The agent quotes:") + ' ', Face::Body, Tone::Muted},
                                   {"“" + shown(*item.excerpt, Lines::Many) + "”", Face::Body,
                                    item.check == EvidenceCheck::QuoteNotFound ? Tone::Danger : Tone::Muted}}));
    }
    if (passage) {
        addPassage(*passage, lines, firstLine);
    }
    // The source's own address is better than the one that the agent gave.
    const auto address = passage && openableLink(passage->url(), card) ? passage->url() : item.url;
    if (address) {
        (openableLink(address, card) ? firstLine : lines)->addWidget(linkOrAddress(*address, card));
    }
    firstLine->addStretch(1);
    firstLine->addWidget(m_statuses.last());
    return lines;
}

Spans EvidenceList::citation(const EvidenceItem& item) {
    QStringList details{QString()};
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
    return {{ValueWords::identifier(item.sourceType) + ' '}, {shown(item.name()), Face::Strong}, {details.join(", ")}};
}

void EvidenceList::addPassage(const SourcePassage& passage, QBoxLayout* lines, QBoxLayout* links) {
    auto* text = named(new Text(passage.excerpt()), "sourceText");
    lines->addWidget(text);
    if (passage.excerptIsWhole()) {
        return;
    }
    QPushButton* toggle = link(tr("Read it all"), "readSource");
    toggle->setCheckable(true);
    links->addWidget(toggle);
    connect(toggle, &QPushButton::toggled, text, [passage, text, toggle](bool isOpen) {
        text->setSpans(isOpen ? passage.whole() : passage.excerpt());
        toggle->setText(isOpen ? tr("Show less") : tr("Read it all"));
    });
}

Span EvidenceList::age(const EvidenceItem& item, Instant now, Tense tense) const {
    const Card& card = m_version.card();
    const Duration elapsed = now - item.retrievedAt;
    const QString span = ValueWords::span(elapsed);
    const QString old = tr("%1 old").arg(span);
    switch (freshness(item, card, now)) {
    case Freshness::Fresh:
        break;
    case Freshness::Stale: {
        const bool wasFresh = freshness(item, card, card.evidenceGivenAt) == Freshness::Fresh;
        return {wasFresh ? tr("Became too old while waiting: %1").arg(old) : tr("Too old when filed: %1").arg(old),
                Face::Small, Tone::Warning};
    }
    case Freshness::TooOld:
        return {tr("Too old: %1").arg(old), Face::Small, Tone::Warning};
    }
    if (card.fetchedTypes.contains(item.sourceType)) {
        return {};
    }
    if (tense == Tense::Past) {
        return {tr("then %1 old, the agent said").arg(span), Face::Small, Tone::Muted};
    }
    return {elapsed < 1min ? tr("the agent says it read this just now")
                           : tr("the agent says it read this %1 ago").arg(span),
            Face::Small, Tone::Muted};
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
