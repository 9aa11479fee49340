#include "desktop/card/facts_section.h"

#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {
namespace {

bool isAllFromGateway(const Lookups& lookups) {
    return std::ranges::all_of(lookups.facts, [](const Fact& fact) { return fact.isFromGateway.has_value(); });
}

} // namespace

FactsSection::FactsSection(const Version& version)
    : m_version(version), m_readAt(named(new Text, "factsReadAt")), m_facts(new FieldList) {
    setObjectName("facts");
    const auto& title = version.card().factsTitle;
    const QString usual =
        isAllFromGateway(version.lookups()) ? tr("What the agent looked up") : tr("What Keyturn looked up");
    setLayout(column(
        {sectionHeading(title ? shown(inUsersLanguage(*title, version.card())) : usual, {m_readAt}), m_facts}, 0));
}

void FactsSection::refresh(const QList<Fact>& changed, Instant now) {
    const Lookups& lookups = m_version.lookups();
    const Duration age = now - lookups.readAt;
    const QString readAt =
        age < 1min ? tr("read by Keyturn just now") : tr("read by Keyturn %1 ago").arg(ValueWords::span(age));
    m_readAt->setSpans({{isAllFromGateway(lookups) ? QString() : readAt, Face::Small, Tone::Muted}});
    QList<Field> fields;
    for (const Fact& fact : lookups.facts) {
        const bool hasValue = !fact.value.value_or(QString()).isEmpty();
        Spans value{
            {ValueWords::fact(fact), hasValue ? Face::Strong : Face::Body, hasValue ? Tone::Plain : Tone::Muted}};
        if (fact.isFromGateway) {
            value << Span{"  " + tr("seen by the gateway"), Face::Small, Tone::Muted};
        }
        if (const auto later = std::ranges::find(changed, fact.label, &Fact::label); later != changed.end()) {
            value << Span{"  "} << withSign({tr("now %1").arg(ValueWords::fact(*later)), Face::Strong, Tone::Warning});
        }
        fields.push_back({shown(inUsersLanguage(fact.label, m_version.card())), value});
    }
    m_facts->setFields(fields);
}

} // namespace keyturn::desktop
