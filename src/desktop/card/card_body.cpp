#include "desktop/card/card_body.h"

#include "desktop/card/risk_section.h"
#include "desktop/theme/layout.h"
#include "desktop/theme/section_columns.h"
#include "desktop/words/finding_words.h"
#include "desktop/words/param_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

CardBody::CardBody(const Version& version) : m_otherRelated(column({}, gap::tiny)) {
    QBoxLayout* sections = column({}, gap::medium);
    if (version.intact()) {
        addSections(sections, version);
    } else if (version.lacksCard()) {
        sections->addWidget(parameterSection(version));
    }
    sections->addLayout(m_otherRelated);
    sections->addStretch(1);
    sections->setContentsMargins(gap::page, gap::tiny, gap::page, gap::small);
    setLayout(sections);
}

void CardBody::refresh(const KnownRequest& request, const QList<Fact>& changedFacts, Instant now) {
    if (!request.version.intact()) {
        return;
    }
    const Findings findings = findingsOf(request.view, request.version, now);
    QList<CardNotice> others;
    for (const Related& other : request.view.related) {
        const auto isAboutIt = [&](const Finding& finding) {
            return finding.related && finding.related->id == other.id;
        };
        if (std::ranges::none_of(findings, isAboutIt)) {
            others << CardNotices::ofRelated(FindingWords::related(other, request.binding().impact, now), other);
        }
    }
    showOtherRelated(others);
    m_parametersTitle->setSpans(
        {{isUnstarted(request.view.state) ? tr("What will run") : tr("Parameters"), Face::Heading, Tone::Muted}});
    m_parameters->setAtFault(paramsAtFault(findings, request.version));
    if (m_facts != nullptr) {
        m_facts->refresh(changedFacts, now);
    }
    // Once it is decided, what matters is how old the evidence was then.
    const auto& decisions = request.view.decisions;
    const Instant decidedAt = decisions.isEmpty() ? request.card().createdAt : decisions.last().at;
    if (isUndecided(request.view.state)) {
        m_evidence->showAgesAt(now, EvidenceList::Tense::Present);
    } else {
        m_evidence->showAgesAt(decidedAt, EvidenceList::Tense::Past);
    }
}

void CardBody::showRecheck(const QString& text) {
    if (m_dryRun != nullptr) {
        m_dryRun->showRecheck(text);
    }
}

void CardBody::addSections(QBoxLayout* sections, const Version& version) {
    const auto addTwo = [sections](QWidget* first, QWidget* second, bool fitSideBySide) {
        if (fitSideBySide) {
            sections->addWidget(new SectionColumns({first, second}));
        } else {
            sections->addWidget(first);
            sections->addWidget(second);
        }
    };
    constexpr qsizetype mostDiffRows = 12;
    m_dryRun = new DryRunSection(version, mostDiffRows);
    // A change to Keyturn is read in its dry run: a policy's parameter is its whole text.
    const bool leadsWithDryRun = isOwnTool(version.binding().tool);
    if (leadsWithDryRun) {
        sections->addWidget(m_dryRun);
    }
    QWidget* parameters = parameterSection(version);
    if (version.lookups().facts.isEmpty()) {
        sections->addWidget(parameters);
    } else {
        m_facts = new FactsSection(version);
        addTwo(parameters, m_facts, m_parameters->isNarrow());
    }
    m_evidence = new EvidenceList(version);
    sections->addWidget(m_evidence);
    if (leadsWithDryRun) {
        sections->addWidget(new RiskSection(version));
    } else {
        addTwo(m_dryRun, new RiskSection(version), m_dryRun->isNarrow());
    }
}

QWidget* CardBody::parameterSection(const Version& version) {
    m_parameters = new ParameterTable(version);
    m_parametersTitle = heading(tr("Parameters"));
    QBoxLayout* parts = column(
        {sectionHeading(m_parametersTitle, {muted(shortened(version.binding().schemaRef, 60))}), m_parameters}, 0);
    const QList<EntryList>& lists = m_parameters->entryLists();
    for (const EntryList& list : lists) {
        // A single table stands right below its parameter, and needs no name.
        if (lists.size() > 1) {
            parts->addLayout(sectionHeading(ParamWords::title(list.name, list.schema)));
        }
        parts->addWidget(new EntryTable(list, AmountParam(version)));
    }
    return widgetOf(parts);
}

void CardBody::showOtherRelated(const QList<CardNotice>& notices) {
    if (m_shownRelated == notices) {
        return;
    }
    m_shownRelated = notices;
    clearLayout(m_otherRelated);
    if (!notices.isEmpty()) {
        m_otherRelated->addLayout(sectionHeading(tr("Related requests")));
    }
    for (const CardNotice& entry : notices) {
        m_otherRelated->addWidget(CardNotices::bannerFor(entry, Banner::Shape::Rounded,
                                                         [this](const QString& id) { emit comparisonAsked(id); }));
    }
}

} // namespace keyturn::desktop
