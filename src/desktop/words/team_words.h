#pragma once

#include "client/account/known_request.h"
#include "desktop/theme/text.h"

#include <QCoreApplication>

namespace keyturn::desktop {

/// Words on steps, stand-ins and comments.
struct TeamWords {
    Q_DECLARE_TR_FUNCTIONS(TeamWords)

public:
    /// "Maria", or "Maria for Anna".
    static QString signer(const Decision& decision, const DisplayNames& names);
    static QString signers(const QList<Decision>& approvals, const DisplayNames& names);
    /// "✓ Finance: Maria → Finance lead: you, for Anna until 9 January"
    static Spans steps(const client::KnownRequest& request);
    static QString stepName(int index, const Version& version);
    /// "You sign for Anna until 9 January." Empty if the viewer signs in their own right.
    static QString viewersCapacity(const TeamView& team);
    static QString delegation(const Delegation& delegation, const QString& viewer, const DisplayNames& names,
                              Instant now);
    /// "Maria put it on hold"
    static QString commentHeading(const Comment& comment, const DisplayNames& names);
    /// With its mentions marked.
    static Spans commentText(const Comment& comment, const DisplayNames& names);

private:
    static QString whoIsNext(const RequestView& view, const StepProgress& step, qsizetype signedCount);
};

} // namespace keyturn::desktop
