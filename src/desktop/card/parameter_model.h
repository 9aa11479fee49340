#pragma once

#include "core/request/version.h"
#include "desktop/card/entry_table.h"
#include "desktop/theme/text.h"
#include "desktop/words/amount_param.h"

#include <QAbstractItemModel>
#include <deque>

namespace keyturn::desktop {

/// A version's parameters as a tree. The entries of a list or object are made when it is first asked for them.
class ParameterModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column { NameColumn, ValueColumn, TypeColumn, ColumnCount };

    ParameterModel(const Version& version, QObject* parent = nullptr);

    Spans spansAt(const QModelIndex& index) const;
    /// Marks these parameters red. False if they were already.
    bool setAtFault(const QStringList& names);
    /// The lists of alike objects. They are the last rows, and their entries are in tables of their own.
    const QList<EntryList>& entryLists() const { return m_entryLists; }
    QJsonValue valueAt(const QModelIndex& index) const { return nodeAt(index)->value; }
    /// Whether the amount is inside this value, where its one line would not show it.
    bool hidesAmount(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Node {
        Node* parent = nullptr;
        int row = 0;
        QString name;
        QString pointer;
        QString type;
        QJsonValue value;
        QJsonValue schema;
        /// Bounds and edits, on the lines below the value.
        Spans remarks = {};
        bool hasTable = false;
        QList<Node*> children = {};
    };

    Node* nodeAt(const QModelIndex& index) const;
    Node& addChild(Node& parent, const QString& name, const QJsonValue& value, const QJsonValue& schema) const;
    const QList<Node*>& childrenOf(Node& node) const;
    void addChangeRemarks(Node& node, const ParamChange& change, const AmountParam& earlierAmount) const;
    static void addBoundRemarks(Node& node, const Card& card);
    Spans valueSpans(const Node& node) const;

    AmountParam m_amount;
    QStringList m_atFault;
    QList<EntryList> m_entryLists;
    /// The first is the root. A deque, so that nodes stay where they are.
    mutable std::deque<Node> m_nodes;
};

} // namespace keyturn::desktop
