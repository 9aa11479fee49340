#pragma once

#include "desktop/batch/batch.h"

#include <QTableView>

namespace keyturn::desktop {

/// Draws a batch, and tells it which rows have been on screen.
class BatchTable : public QTableView {
    Q_OBJECT

public:
    explicit BatchTable(Batch* batch);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Batch* m_batch;
};

} // namespace keyturn::desktop
