#pragma once

#include "desktop/diff/diff_model.h"

#include <QTableView>

namespace keyturn::desktop {

class DiffTable : public QTableView {
    Q_OBJECT
public:
    explicit DiffTable(DiffLayout layout);

    /// The first changes, as tall as they need and no taller, for a card or a dialog.
    static DiffTable* inPlace(DiffLayout layout);
    static DiffLayout layoutInPlace(Diff diff, qsizetype mostRows);

    DiffModel& diffModel() const { return *m_model; }

private:
    void arrangeColumns();

    DiffModel* m_model;
};

} // namespace keyturn::desktop
