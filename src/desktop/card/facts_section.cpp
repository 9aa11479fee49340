#include "desktop/card/facts_section.h"

#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

FactsSection::FactsSection(const Version& version)
    : m_version(version), m_readAt(named(new Text, "factsReadAt")), m_facts(new FieldList) {
    setObjectName("facts");
    const auto& title = version.card().factsTitle;
    setLayout(column({sectionHeading(title ? shown(*title) : tr("What Keyturn looked up"), {m_readAt}), m_facts}, 0));
}

void FactsSection::refresh(const QList<Fact>& changed, Instant now) {
    const Lookups& lookups = m_version.lookups();
    const Duration age = now - lookups.readAt;
    m_readAt->setSpans(
        {{age < 1min ? tr("read by Keyturn just now") : tr("read by Keyturn %1 ago").arg(ValueWords::span(age)),
          Face::Small, Tone::Muted}});
    QList<Field> fields;
    for (const Fact& fact : lookups.facts) {
        const bool hasValue = !fact.value.value_or(QString()).isEmpty();
        Spans value{
            {ValueWords::fact(fact), hasValue ? Face::Strong : Face::Body, hasValue ? Tone::Plain : Tone::Muted}};
        if (const auto later = std::ranges::find(changed, fact.label, &Fact::label); later != changed.end()) {
            value << Span{"  "} << withSign({tr("now %1").arg(ValueWords::fact(*later)), Face::Strong, Tone::Warning});
        }
        fields.push_back({shown(fact.label), value});
    }
    m_facts->setFields(fields);
}

} // namespace keyturn::desktop
