#pragma once

#include "desktop/diff/diff_dialog.h"
#include "desktop/theme/field_list.h"

class QBoxLayout;

namespace keyturn::desktop {

/// Who ran the dry run, how it ended, and the changes in place. What it leaves out is counted, and opens on a click.
class DryRunSection : public QWidget {
    Q_OBJECT
public:
    DryRunSection(const Version& version, qsizetype mostRows);

    /// "records unchanged, checked 09:14"
    void showRecheck(const QString& text);
    static Span status(const DryRun& dryRun);
    /// Whether it reads well at half the card's width.
    bool isNarrow() const { return m_isNarrow; }

private:
    /// All that takes long for a large diff.
    struct Compared {
        static Compared of(const QJsonValue& json, qsizetype mostRows);

        DiffLayout layout;
        qsizetype changedRows = 0;
        /// Only for many records, or a deleted one.
        Spans summary;
    };

    void addChanges(QBoxLayout* lines, const Compared& compared, qsizetype mostRows);
    void addDiff(QBoxLayout* lines, const Compared& compared);
    void addFields(QBoxLayout* lines, const Diff& diff);
    static QString unchangedText(qsizetype count);
    void addPlainText(QBoxLayout* lines);
    void addRestCall(QBoxLayout* lines, const QString& call);
    QString whyNoChange(const Diff& diff) const;
    static QString leftOutText(const DiffLayout::LeftOut& leftOut);
    QPushButton* linkToFullDiff(const QString& label, const QString& objectName,
                                DiffDialog::Unchanged unchanged = DiffDialog::Unchanged::Hidden);
    static QWidget* messageOf(const Card& card);

    Version m_version;
    Text* m_recheck;
    bool m_isNarrow = false;
};

} // namespace keyturn::desktop
