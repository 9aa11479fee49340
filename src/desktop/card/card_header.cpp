#include "desktop/card/card_header.h"

#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {

CardHeader::CardHeader()
    : m_question(new Text), m_tier(named(new BadgeLabel, "tier")), m_why(named(new Text, "tierReason")),
      m_version(named(new Text, "version")), m_headline(named(new Text, "headline")),
      m_speaker(new BadgeLabel(RequestWords::agentSays())), m_reason(named(new Text, "reason")),
      m_provenance(named(new Text, "provenance")) {
    // Bounded, so that the largest proposal still leaves room for the rest and the buttons.
    m_question->setMostLines(1);
    m_why->setMostLines(2);
    m_headline->setMostLines(3);
    m_reason->setMostLines(4);
    m_provenance->setMostLines(2);
    m_version->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QPushButton* timeline = link(tr("Timeline"), "timeline");
    connect(timeline, &QPushButton::clicked, this, &CardHeader::timelineAsked);
    QBoxLayout* lines = column({row({m_question, m_tier, Grow{m_why}, m_version, timeline}), m_headline,
                                row({m_speaker, Grow{m_reason}}), m_provenance},
                               gap::tiny);
    setLayout(padded(lines, gap::page, gap::medium));
}

void CardHeader::present(const KnownRequest& request, Instant now) {
    const Card& card = request.card();
    const bool intact = !request.isDamaged();
    QStringList reasons;
    std::ranges::transform(card.tierReasons, std::back_inserter(reasons), RequestWords::tierReason);
    const bool hasTellingReason = !card.tierReasons.isEmpty() && card.tierReasons.first().rule != TierRule::ToolTier;
    m_question->setSpans({{shown(card.question), Face::Strong}});
    m_tier->setBadge(RequestWords::tier(request.binding().tier));
    m_tier->setVisible(intact && !request.version.needsUpdate());
    m_tier->setToolTip(
        plainToolTip(reasons.join('\n') + '\n' + tr("The agent proposed: %1").arg(shown(card.risk.tier))));
    m_why->setSpans({{hasTellingReason || reasons.size() < 2 ? reasons.value(0) : reasons.mid(0, 2).join("; "),
                      Face::Small, Tone::Muted}});
    m_version->setSpans({{tr("Version %1").arg(request.version.number()) + " · ", Face::Small, Tone::Muted},
                         {ValueWords::shortDigest(request.version.digest()), Face::Mono, Tone::Muted}});
    m_headline->setSpans({{RequestWords::headline(request.version), Face::Title}});
    m_speaker->setVisible(request.binding().agent && (request.version.intact() || request.version.needsUpdate()));
    m_reason->setSpans({{shown(card.reason.summary)}});
    m_provenance->setSpans(intact ? provenance(request, now)
                                  : Spans{{shown(request.view.id), Face::Mono, Tone::Muted}});
}

Spans CardHeader::provenance(const KnownRequest& request, Instant now) {
    const Binding& binding = request.binding();
    QStringList facts{{}, shortened(binding.agent.value_or(binding.author), 40)};
    if (binding.onBehalfOf && !isOwnTool(binding.tool)) {
        facts.last() = tr("%1 for %2").arg(facts.last(), shortened(*binding.onBehalfOf, 40));
    }
    // The same tool may be registered for staging and for production.
    if (const QStringList& systems = request.card().risk.systemsTouched; !systems.isEmpty() && binding.agent) {
        facts.insert(1, tr("in %1").arg(shortened(systems.join(", "), 60)));
    }
    if (binding.task) {
        facts << shortened(*binding.task, 40);
    }
    facts << tr("filed %1").arg(ValueWords::moment(request.view.filedAt, now));
    if (isUndecided(request.view.state)) {
        facts << tr("expires in %1").arg(ValueWords::span(binding.expiresAt - now));
    }
    return {{shortened(binding.schemaRef, 60), Face::Mono, Tone::Muted}, {facts.join(" · "), Face::Small, Tone::Muted}};
}

} // namespace keyturn::desktop
