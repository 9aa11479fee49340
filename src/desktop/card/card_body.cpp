#include "desktop/card/card_body.h"

#include "core/rules/concerns.h"
#include "desktop/card/warnings.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {
namespace {

QLayout* sectionTitle(const QString& title, bool isAgentsWord, const Part& rest = Stretch()) {
    QBoxLayout* line = row({heading(title), rest});
    if (isAgentsWord) {
        line->insertWidget(1, new BadgeLabel(RequestWords::agentSays()));
    }
    line->addStrut(Badge().size().height());
    return line;
}

} // namespace

CardBody::CardBody(const Version& version) : m_otherRelated(column({}, gap::tiny)) {
    QBoxLayout* sections = column({}, 10);
    if (version.intact()) {
        constexpr qsizetype mostDiffRows = 12;
        m_parameters = new ParameterTable(version);
        m_evidence = new EvidenceList(version.card());
        m_risk = new RiskStrip(version);
        m_dryRun = new DryRunSection(version, mostDiffRows);
        m_columns =
            row({Grow{widgetOf(column({sectionTitle(tr("Parameters"), false), m_parameters, Stretch()}, gap::tiny))},
                 Grow{widgetOf(
                     column({sectionTitle(tr("Evidence"), version.binding().agent.has_value()), m_evidence, Stretch()},
                            gap::tiny))}});
        // A change to Keyturn is read in its dry run: a policy's parameter is its whole text.
        if (isOwnTool(version.binding().tool)) {
            sections->addWidget(m_dryRun);
        }
        sections->addLayout(m_columns);
        sections->addLayout(column({heading(tr("Risk")), m_risk, m_otherRelated}, gap::tiny));
        sections->addLayout(rollbackSection(version));
        if (!isOwnTool(version.binding().tool)) {
            sections->addWidget(m_dryRun);
        }
    } else {
        sections->addLayout(m_otherRelated);
    }
    if (version.lacksCard()) {
        sections->addLayout(column({heading(tr("Parameters")), new ParameterTable(version)}, gap::tiny));
    }
    sections->addStretch(1);
    setLayout(padded(sections, gap::page, 10));
}

void CardBody::refresh(const KnownRequest& request, Instant now) {
    if (!request.version.intact()) {
        return;
    }
    const QList<Related> onTop = isUnstarted(request.view.state) ? relatedWarnings(request.view) : QList<Related>();
    QList<CardNotice> others;
    for (const Related& other : request.view.related) {
        if (std::ranges::find(onTop, other.id, &Related::id) == onTop.end()) {
            others.append(Warnings::ofRelated(other, request.binding().impact, now));
        }
    }
    showOtherRelated(others);
    m_risk->showRelated(request.view);
    // Once it is decided, what matters is how old the evidence was then.
    const auto& decisions = request.view.decisions;
    const Instant decidedAt = decisions.isEmpty() ? request.card().createdAt : decisions.last().at;
    m_evidence->showAgesAt(isUndecided(request.view.state) ? now : decidedAt);
}

void CardBody::showRecheck(const QString& text) {
    if (m_dryRun != nullptr) {
        m_dryRun->showRecheck(text);
    }
}

void CardBody::resizeEvent(QResizeEvent*) {
    constexpr int widthForTwoColumns = 740;
    if (m_columns != nullptr) {
        const bool sideBySide = m_parameters->isNarrow() && width() >= widthForTwoColumns;
        m_columns->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        m_columns->setSpacing(sideBySide ? gap::large : 10);
        m_columns->setStretch(0, sideBySide ? 8 : 0);
        m_columns->setStretch(1, sideBySide ? 7 : 0);
    }
}

void CardBody::showOtherRelated(const QList<CardNotice>& notices) {
    if (m_shownRelated == notices) {
        return;
    }
    m_shownRelated = notices;
    empty(m_otherRelated);
    for (const CardNotice& entry : notices) {
        m_otherRelated->addWidget(CardNotices::bannerFor(entry, Banner::Shape::Rounded,
                                                         [this](const QString& id) { emit comparisonAsked(id); }));
    }
}

QLayout* CardBody::rollbackSection(const Version& version) {
    const Rollback& rollback = version.card().rollback;
    Spans spans{{shown(rollback.plan) + "  "},
                rollback.tested ? Span{tr("Tested"), Face::Body, Tone::Muted}
                                : Span{"▲ " + tr("Not tested"), Face::Body, Tone::Warning}};
    QStringList facts{QString()};
    if (rollback.owner) {
        facts << shown(*rollback.owner);
    }
    if (rollback.minutesToUndo) {
        constexpr double tenYearsInMinutes = 5e6;
        facts << tr("%1 to undo")
                     .arg(ValueWords::span(
                         Duration(std::llround(std::min(*rollback.minutesToUndo, tenYearsInMinutes) * 60'000))));
    }
    spans.push_back({facts.join(" · "), Face::Body, Tone::Muted});
    return sectionTitle(tr("Rollback"), version.binding().agent.has_value(), Grow{named(new Text(spans), "rollback")});
}

} // namespace keyturn::desktop
