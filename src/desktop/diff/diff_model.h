#pragma once

#include "desktop/diff/diff_layout.h"

#include <QAbstractTableModel>

namespace keyturn::desktop {

/// A diff's layout as a table. In unified mode both sides are in the Before column. In a text diff the first two
/// columns are the line's numbers.
class DiffModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { RecordColumn, FieldColumn, BeforeColumn, AfterColumn, ChangeColumn, ColumnCount };
    using Side = DiffSide;

    /// What one cell of values shows. The stretch that differs from the other side is marked.
    struct Cell {
        Side side = Side::Nothing;
        QString text;
        qsizetype markStart = 0;
        qsizetype markLength = 0;
    };

    DiffModel(DiffLayout layout, QObject* parent) : QAbstractTableModel(parent), m_layout(std::move(layout)) {}

    const Diff& diff() const { return m_layout.diff; }
    const DiffOptions& options() const { return m_layout.options; }
    /// For a large diff, the model is reset a moment later.
    void setOptions(const DiffOptions& options);
    bool uses(Column column) const;
    const DiffRow& rowAt(int row) const { return m_layout.diff.rows[m_layout.lines[row].row]; }
    bool isHeading(int row) const { return m_layout.lines[row].isHeading; }
    /// A heading or a sentence takes the whole row. Its text is in the Before column.
    bool spansColumns(int row) const { return isHeading(row) || rowAt(row).kind != DiffRow::Kind::Value; }
    const DiffLayout::LeftOut& leftOut() const { return m_layout.leftOut; }
    Cell cell(const QModelIndex& index) const;
    /// For copying: with no marks or quotes.
    QString exactText(const QModelIndex& index) const;
    /// The first row of this file or record, or -1.
    int firstRowOf(qsizetype group) const;
    /// Lines of its file are left out just above it.
    bool followsGap(int row) const;
    /// The next changed row in this direction, or -1.
    int nextChange(int from, int direction) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    static QString fieldText(const DiffRow& row);
    static QString changeText(const DiffRow& row);
    /// In full, and in quotes where only the type changed.
    QString sideText(const DiffRow& row, Side side, bool onOneLine) const;

private:
    bool isText() const { return m_layout.isText(); }
    QString textAt(const QModelIndex& index) const;
    QString lineNumber(int row, Side side) const;

    DiffLayout m_layout;
    /// Of the layouts that were asked for. Only the last one is shown.
    int m_layoutCount = 0;
};

} // namespace keyturn::desktop
