#pragma once

#include "desktop/diff/diff_dialog.h"
#include "desktop/theme/badge.h"
#include "desktop/theme/text.h"

class QBoxLayout;

namespace keyturn::desktop {

/// Who ran the dry run, how it ended, and the changes in place. What it leaves out is counted, and opens on a click.
class DryRunSection : public QWidget {
    Q_OBJECT
public:
    DryRunSection(const Version& version, qsizetype mostRows);

    /// "records unchanged, checked 09:14"
    void showRecheck(const QString& text);
    static Badge statusBadge(const DryRun& dryRun);

private:
    void addDiff(QBoxLayout* lines, const Diff& diff, qsizetype mostRows);
    void addPlainText(QBoxLayout* lines);
    QString whyNoChange(const Diff& diff) const;
    static QString leftOutText(const DiffModel::LeftOut& leftOut);
    QPushButton* linkToFullDiff(const QString& label, const QString& objectName,
                                DiffDialog::Unchanged unchanged = DiffDialog::Unchanged::Hidden);
    static QWidget* messageOf(const Card& card);

    Version m_version;
    Text* m_recheck;
};

} // namespace keyturn::desktop
