#pragma once

#include "desktop/diff/diff_table.h"
#include "desktop/theme/text.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace keyturn::desktop {

/// The whole of a diff: summed up by field, side by side or unified, and each value in full.
class DiffDialog : public QDialog {
    Q_OBJECT
public:
    DiffDialog(const QString& title, const Diff& diff, QWidget* parent);

    static Spans summaryOf(const Diff& diff, qsizetype mostFields);

private:
    void applyOptions();
    void step(int direction);
    void showValues(const QModelIndex& current);

    DiffTable* m_table;
    QLineEdit* m_find;
    QCheckBox* m_unified;
    QCheckBox* m_unchanged;
    QCheckBox* m_largestFirst;
    QPlainTextEdit* m_before;
    QPlainTextEdit* m_after;
};

} // namespace keyturn::desktop
