#pragma once

#include "client/account/known_request.h"
#include "core/rules/findings.h"
#include "desktop/theme/banner.h"

#include <QCoreApplication>

namespace keyturn::desktop {

/// Findings and checks in the user's language.
struct FindingWords {
    Q_DECLARE_TR_FUNCTIONS(FindingWords)
public:
    static Tone toneOf(const Finding& finding) { return finding.isRed() ? Tone::Danger : Tone::Warning; }
    /// A sentence with its values, for the card.
    static Notice sentence(const Finding& finding, const client::KnownRequest& request, Instant now);
    /// A few words, for a row.
    static QString label(const Finding& finding, const Version& version);
    /// For the agent, and so without any looked-up value. Empty if the finding is no reason to reject.
    static QString rejectReason(const Finding& finding);
    /// The findings that an approval acknowledged, as a list.
    static QString acknowledged(const Decision& decision, const Card& card);

    /// A check's name under this title, with its explanation or else the values that it compared.
    static Notice check(Tone tone, const QString& title, const CheckValues& values);
    static QString checkResult(CheckResult result);
    /// `own` is the impact of the request that `other` is related to.
    static Notice related(const Related& other, const Impact& own, Instant now);

private:
    static QString title(FindingKind kind);
    static QString detail(const Finding& finding, const Version& version, Instant now);
    static QString evidenceAges(const Finding& finding, const Card& card, Instant now);
    static QString lookAlikes(const QStringList& names);
    static QString crossedBounds(const Card& card);
};

} // namespace keyturn::desktop
