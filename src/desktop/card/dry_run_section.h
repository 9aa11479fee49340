#pragma once

#include "core/diff/diff.h"
#include "core/request/version.h"
#include "desktop/theme/badge.h"
#include "desktop/theme/text.h"

class QBoxLayout;

namespace keyturn::desktop {

/// Who ran the dry run, how it ended, and the changed fields in place.
class DryRunSection : public QWidget {
    Q_OBJECT
public:
    DryRunSection(const Version& version, qsizetype mostRows);

    /// "records unchanged, checked 09:14"
    void showRecheck(const QString& text);
    static Badge statusBadge(const DryRun& dryRun);

private:
    void addDiff(QBoxLayout* lines, const Diff& diff, qsizetype mostRows);
    static QWidget* messageOf(const Card& card);

    Text* m_recheck;
};

} // namespace keyturn::desktop
