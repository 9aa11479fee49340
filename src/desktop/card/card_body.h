#pragma once

#include "desktop/card/dry_run_section.h"
#include "desktop/card/evidence_list.h"
#include "desktop/card/notices.h"
#include "desktop/card/parameter_table.h"
#include "desktop/card/risk_strip.h"

namespace keyturn::desktop {

/// The part of the card that scrolls. It is built for one version, and `refresh` keeps what is live up to date.
class CardBody : public QWidget {
    Q_OBJECT
public:
    explicit CardBody(const Version& version);

    void refresh(const KnownRequest& request, Instant now);
    void showRecheck(const QString& text);

signals:
    void comparisonAsked(const QString& otherId);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showOtherRelated(const QList<CardNotice>& notices);
    static QLayout* rollbackSection(const Version& version);

    /// The related requests that are not among the findings.
    QBoxLayout* m_otherRelated;
    QList<CardNotice> m_shownRelated;
    QBoxLayout* m_columns = nullptr;
    ParameterTable* m_parameters = nullptr;
    EvidenceList* m_evidence = nullptr;
    RiskStrip* m_risk = nullptr;
    DryRunSection* m_dryRun = nullptr;
};

} // namespace keyturn::desktop
