#pragma once

#include "desktop/card/source_passage.h"

class QBoxLayout;

namespace keyturn::desktop {

/// Each item, with what Keyturn found when it fetched the source. What is missing is among the findings.
class EvidenceList : public QWidget {
    Q_OBJECT
public:
    enum class Tense { Present, Past };

    explicit EvidenceList(const Version& version);

    void showAgesAt(Instant now, Tense tense);
    /// "Keyturn found the quote", or why the item is only the agent's word.
    static Span verdict(const EvidenceItem& item, const Card& card);

private:
    QLayout* itemRow(qsizetype index);
    static Spans citation(const EvidenceItem& item);
    static void addPassage(const SourcePassage& passage, QBoxLayout* lines, QBoxLayout* links);
    Span age(const EvidenceItem& item, Instant now, Tense tense) const;

    Version m_version;
    QList<Text*> m_statuses;
};

/// A button for a link that policy allows, and otherwise the address as text.
QWidget* linkOrAddress(const QString& address, const Card& card);

} // namespace keyturn::desktop
