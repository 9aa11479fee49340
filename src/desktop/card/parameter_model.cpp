#include "desktop/card/parameter_model.h"

#include "core/diff/diff.h"
#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/schema/param_type.h"
#include "core/text/sql_tokens.h"
#include "desktop/words/param_words.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {
namespace {

constexpr qsizetype mostMembersInLine = 6;

/// The parameters before the changes that the card lists.
QJsonObject earlierParams(const Version& version) {
    QJsonObject params = version.binding().params;
    for (const ParamChange& change : version.card().changes) {
        params[change.name] = change.before;
    }
    return params;
}

QString briefly(const QJsonValue& value) {
    constexpr qsizetype longest = 80;
    const QString text = ValueWords::value(value);
    return text.size() > longest ? text.left(longest) + "…" : text;
}

/// Green is kept for what Keyturn has checked.
Spans highlightedSql(const QString& sql) {
    static const QMap<SqlToken::Kind, Tone> tones{{SqlToken::Kind::Keyword, Tone::Accent},
                                                  {SqlToken::Kind::Comment, Tone::Muted}};
    Spans spans{{{}, Face::Mono}};
    for (const SqlToken& token : sqlTokensOf(shown(sql.trimmed(), Lines::Many))) {
        if (const Tone tone = tones.value(token.kind, Span().tone); tone != spans.last().tone) {
            spans.push_back({{}, Face::Mono, tone});
        }
        spans.last().text += token.text;
    }
    return spans;
}

} // namespace

ParameterModel::ParameterModel(const Version& version, QObject* parent)
    : QAbstractItemModel(parent), m_amount(version), m_nodes(1) {
    const Card& card = version.card();
    const QJsonObject& params = version.binding().params;
    const QJsonValue schema = ParamWords::schemaOf(card);
    // The card gives the order. The binding says what runs, so none of its parameters is left out.
    QStringList names;
    std::ranges::transform(card.parameters, std::back_inserter(names), &ParamInfo::name);
    names.removeIf([&](const QString& name) { return !params.contains(name); });
    names += params.keys();
    std::ranges::transform(card.changes, std::back_inserter(names), &ParamChange::name);
    names.removeDuplicates();
    QStringList tabled;
    for (const QString& name : std::as_const(names)) {
        if (const auto list = EntryList::of(name, params[name], memberSchema(schema, name))) {
            m_entryLists << *list;
            tabled << name;
        }
    }
    std::ranges::stable_partition(names, [&](const QString& name) { return !tabled.contains(name); });
    const AmountParam earlierAmount(version, earlierParams(version));
    const std::optional<Decimal>& total = version.binding().impact.amount;
    for (const QString& name : names) {
        Node& node = addChild(m_nodes.front(), name, params[name], memberSchema(schema, name));
        node.hasTable = tabled.contains(name);
        if (std::ranges::any_of(card.parameters, [&](const ParamInfo& info) {
                return info.name == name && info.type == sqlParamType;
            })) {
            node.type = sqlParamType;
        }
        if (m_amount.isWithin(node.pointer) && total && m_amount.value() != total) {
            node.remarks.push_back(
                {' ' + tr("each; %1 in all").arg(ValueWords::money(*total, {})), Face::Small, Tone::Muted});
        }
        for (const ParamChange& change : card.changes) {
            if (change.name == name) {
                addChangeRemarks(node, change, earlierAmount);
            }
        }
        addBoundRemarks(node, card);
    }
}

void ParameterModel::addChangeRemarks(Node& node, const ParamChange& change, const AmountParam& earlierAmount) const {
    const auto remark = [&node](const QString& text) {
        node.remarks.push_back({'\n' + text, Face::Small, Tone::Accent});
    };
    if (change.added) {
        remark(tr("Added by %1").arg(shown(change.by)));
    } else if (node.value.isArray() && change.before.isArray() &&
               node.value.toArray().size() != change.before.toArray().size()) {
        remark(tr("Had %Ln entries; changed by %1", nullptr, static_cast<int>(change.before.toArray().size()))
                   .arg(shown(change.by)));
    } else if (node.value.isArray() || node.value.isObject()) {
        QList<DiffRow> rows = diffOf({}, change.before, node.value).rows;
        rows.removeIf([](const DiffRow& row) { return !row.changed(); });
        remark(tr("%Ln value(s) changed by %1", nullptr, static_cast<int>(rows.size())).arg(shown(change.by)));
        for (const DiffRow& row : rows.mid(0, 3)) {
            remark(shown(row.field) + ": " + briefly(row.before) + " → " + briefly(row.after));
        }
        if (m_amount.isWithin(node.pointer) && m_amount.isInMinorUnits() && earlierAmount.value() != m_amount.value()) {
            remark(tr("The amount was %1").arg(earlierAmount.text()));
        }
    } else {
        const QString before = m_amount.isAt(node.pointer) ? earlierAmount.text() : briefly(change.before);
        remark(tr("Was %1; changed by %2").arg(before, shown(change.by)));
    }
}

void ParameterModel::addBoundRemarks(Node& node, const Card& card) {
    for (const CrossedBound& bound : card.bounds) {
        if (bound.param && pointerTokens(paramPointer(*bound.param)).value(0) == node.name) {
            const QString limit = bound.limit ? ": " + ValueWords::limit(bound.limit->section(' ', 0, 0)) : QString();
            node.remarks << Span{"\n"} << withSign({shown(bound.name) + limit, Face::Small, Tone::Warning});
        }
    }
}

Spans ParameterModel::valueSpans(const Node& node) const {
    if (node.value.isUndefined()) {
        return {{tr("removed"), Face::Body, Tone::Muted}};
    }
    if (node.value.isArray()) {
        return {{tr("%Ln entries", nullptr, static_cast<int>(node.value.toArray().size())), Face::Strong}};
    }
    if (m_amount.isAt(node.pointer)) {
        return m_amount.spans();
    }
    if (node.type == sqlParamType && node.value.isString()) {
        return highlightedSql(node.value.toString());
    }
    if (!node.value.isObject() || node.value.toObject().isEmpty()) {
        return {{ParamWords::value(node.value, node.schema), Face::Strong}};
    }
    // An object's first members stand on its own line, so that a list of them reads as a table.
    const QStringList names = node.value.toObject().keys();
    Spans spans;
    for (const QString& name : names.mid(0, mostMembersInLine)) {
        spans.push_back({(spans.isEmpty() ? "" : "   ") + shortened(name, 40) + QChar::Nbsp, Face::Small, Tone::Muted});
        spans += m_amount.isAt(childPointer(node.pointer, name)) ? m_amount.spans()
                                                                 : Spans{{briefly(node.value[name]), Face::Strong}};
    }
    if (names.size() > mostMembersInLine) {
        spans.push_back({"   " + tr("and %Ln more", nullptr, static_cast<int>(names.size() - mostMembersInLine)),
                         Face::Small, Tone::Muted});
    }
    return spans;
}

Spans ParameterModel::spansAt(const QModelIndex& index) const {
    const Node& node = *nodeAt(index);
    if (index.column() == NameColumn) {
        return {{node.parent->value.isArray() ? node.name : ParamWords::title(node.name, node.schema), Face::Body,
                 Tone::Muted}};
    }
    if (index.column() == TypeColumn) {
        return {{node.type, Face::Small, Tone::Muted}};
    }
    Spans value = valueSpans(node);
    if (!index.parent().isValid() && m_atFault.contains(node.name)) {
        value.first() = withSign({value.first().text, value.first().face, Tone::Danger});
    }
    return value + node.remarks;
}

bool ParameterModel::setAtFault(const QStringList& names) {
    if (m_atFault == names) {
        return false;
    }
    m_atFault = names;
    emit dataChanged(index(0, ValueColumn), index(rowCount() - 1, ValueColumn));
    return true;
}

bool ParameterModel::hidesAmount(const QModelIndex& index) const {
    const Node& node = *nodeAt(index);
    const QStringList inLine = node.value.toObject().keys().mid(0, mostMembersInLine);
    const auto isAmount = [&](const QString& name) { return m_amount.isAt(childPointer(node.pointer, name)); };
    return !node.hasTable && m_amount.isWithin(node.pointer) && !m_amount.isAt(node.pointer) &&
           std::ranges::none_of(inLine, isAmount);
}

QModelIndex ParameterModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(*nodeAt(parent)).at(row))
                                         : QModelIndex();
}

QModelIndex ParameterModel::parent(const QModelIndex& child) const {
    const Node* above = nodeAt(child)->parent;
    return above == nullptr || above->parent == nullptr ? QModelIndex() : createIndex(above->row, 0, above);
}

int ParameterModel::rowCount(const QModelIndex& parent) const {
    const Node& node = *nodeAt(parent);
    if (parent.column() > 0 || node.hasTable) {
        return 0;
    }
    return static_cast<int>(parent.isValid() ? node.value.toArray().size() + node.value.toObject().size()
                                             : node.children.size());
}

int ParameterModel::columnCount(const QModelIndex&) const {
    return ColumnCount;
}

QVariant ParameterModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::ToolTipRole) {
        const Node& node = *nodeAt(index);
        return plainToolTip(shown(node.name) + " = " + shown(plainText(node.value).left(500)));
    }
    return index.isValid() && role == Qt::DisplayRole ? plainTextOf(spansAt(index)) : QVariant();
}

QVariant ParameterModel::headerData(int section, Qt::Orientation, int role) const {
    return role == Qt::DisplayRole ? QStringList{tr("Name"), tr("Value"), tr("Type")}.value(section) : QVariant();
}

ParameterModel::Node* ParameterModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? static_cast<Node*>(index.internalPointer()) : &m_nodes.front();
}

ParameterModel::Node& ParameterModel::addChild(Node& parent, const QString& name, const QJsonValue& value,
                                               const QJsonValue& schema) const {
    Node& child =
        m_nodes.emplace_back(Node{&parent, static_cast<int>(parent.children.size()), name,
                                  parent.value.isArray() ? childPointer(parent.pointer, parent.children.size())
                                                         : childPointer(parent.pointer, name),
                                  paramType(schema, value), value, schema});
    parent.children.append(&child);
    return child;
}

const QList<ParameterModel::Node*>& ParameterModel::childrenOf(Node& node) const {
    if (node.children.isEmpty()) {
        for (const auto& entry : node.value.toArray()) {
            addChild(node, QLocale().toString(node.children.size() + 1), entry, node.schema["items"]);
        }
        for (const QString& name : node.value.toObject().keys()) {
            addChild(node, name, node.value[name], memberSchema(node.schema, name));
        }
    }
    return node.children;
}

} // namespace keyturn::desktop
