#pragma once

#include "desktop/card/parameter_model.h"

#include <QTreeView>

namespace keyturn::desktop {

/// Name, value and type, each wrapped and never cut. It is as tall as its rows, and scrolls only for a long open list.
class ParameterTable : public QTreeView {
    Q_OBJECT
public:
    explicit ParameterTable(const Version& version);

    /// Whether it reads well at half the card's width.
    bool isNarrow() const { return m_isNarrow; }
    const QList<EntryList>& entryLists() const { return m_model->entryLists(); }
    void setAtFault(const QStringList& names);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void expandToAmount(const QModelIndex& parent);
    void fitColumns();
    void fitHeight();

    ParameterModel* m_model;
    bool m_isNarrow = true;
};

} // namespace keyturn::desktop
