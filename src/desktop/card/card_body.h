#pragma once

#include "desktop/card/dry_run_section.h"
#include "desktop/card/evidence_list.h"
#include "desktop/card/facts_section.h"
#include "desktop/card/notices.h"
#include "desktop/card/parameter_table.h"

namespace keyturn::desktop {

/// The part of the card that scrolls. It is built for one version, and `refresh` keeps what is live up to date.
class CardBody : public QWidget {
    Q_OBJECT
public:
    explicit CardBody(const Version& version);

    void refresh(const KnownRequest& request, const QList<Fact>& changedFacts, Instant now);
    void showRecheck(const QString& text);

signals:
    void comparisonAsked(const QString& otherId);

private:
    void addSections(QBoxLayout* sections, const Version& version);
    QWidget* parameterSection(const Version& version);
    void showOtherRelated(const QList<CardNotice>& notices);

    /// The related requests that are not among the findings.
    QBoxLayout* m_otherRelated;
    QList<CardNotice> m_shownRelated;
    Text* m_parametersTitle = nullptr;
    ParameterTable* m_parameters = nullptr;
    FactsSection* m_facts = nullptr;
    EvidenceList* m_evidence = nullptr;
    DryRunSection* m_dryRun = nullptr;
};

} // namespace keyturn::desktop
