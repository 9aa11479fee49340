#include "desktop/decision/list_editor.h"

#include "desktop/decision/typed_value.h"
#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

#include <QHeaderView>
#include <QLineEdit>

namespace keyturn::desktop {
namespace {

constexpr qsizetype mostColumns = 8;
constexpr int mostRowsInView = 7;

} // namespace

ListEditor::ListEditor(const QString& name, QJsonValue entrySchema, const QJsonArray& entries)
    : m_schema(std::move(entrySchema)), m_columns(columnsOf(m_schema, entries)),
      m_table(named(new QTableWidget, "param." + name)) {
    m_table->setAccessibleName(name);
    m_table->setColumnCount(std::max(1, static_cast<int>(m_columns.size())));
    QStringList titles;
    std::ranges::transform(m_columns, std::back_inserter(titles), [](const QString& column) { return shown(column); });
    m_table->setHorizontalHeaderLabels(titles);
    m_table->horizontalHeader()->setVisible(!m_columns.isEmpty());
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    for (const auto& entry : entries) {
        appendRow(entry);
    }
    const int rowsInView =
        std::clamp(static_cast<int>(entries.size()) + 1, 2, mostRowsInView) + int{!m_columns.isEmpty()};
    m_table->setFixedHeight(rowsInView * m_table->verticalHeader()->defaultSectionSize());

    QPushButton* add = link(tr("Add a row"), "add." + name);
    QPushButton* remove = link(tr("Remove selected rows"), "remove." + name);
    QBoxLayout* parts = column({m_table, row({add, remove, Stretch()}, gap::medium)}, gap::tiny);
    if (entries.size() > mostRowsInView) {
        auto* find = named(new QLineEdit, "find." + name);
        find->setPlaceholderText(tr("Find among %Ln row(s)", nullptr, static_cast<int>(entries.size())));
        find->setAccessibleName(find->placeholderText());
        connect(find, &QLineEdit::textChanged, this, &ListEditor::filter);
        parts->insertWidget(0, find);
    }
    setLayout(parts);
    connect(m_table, &QTableWidget::itemChanged, this, &ValueEditor::edited);
    connect(remove, &QPushButton::clicked, this, &ListEditor::removeSelected);
    connect(add, &QPushButton::clicked, this, [this] {
        appendRow(QJsonValue::Undefined);
        m_table->setCurrentCell(m_table->rowCount() - 1, 0);
        m_table->editItem(m_table->currentItem());
        emit edited();
    });
}

bool ListEditor::canShow(const QJsonValue& entrySchema, const QJsonArray& entries) {
    const QStringList columns = columnsOf(entrySchema, entries);
    return !entrySchema.isArray() && columns.size() <= mostColumns &&
           std::all_of(entries.begin(), entries.end(),
                       [&](const QJsonValue& entry) { return columns.isEmpty() || entry.isObject(); });
}

Result<QJsonValue> ListEditor::value() const {
    QJsonArray entries;
    for (int line = 0; line < m_table->rowCount(); ++line) {
        const auto entry = entryAt(line);
        if (!entry) {
            return Problem{Code::Invalid, tr("Row %1: %2").arg(QString::number(line + 1), entry.error().detail)};
        }
        entries.append(*entry);
    }
    return QJsonValue(entries);
}

QStringList ListEditor::columnsOf(const QJsonValue& entrySchema, const QJsonArray& entries) {
    QStringList columns =
        entrySchema["required"].toVariant().toStringList() + entrySchema["properties"].toObject().keys();
    for (qsizetype index = 0; index < entries.size() && columns.size() < 1000; ++index) {
        columns += entries[index].toObject().keys();
        columns.removeDuplicates();
    }
    columns.removeDuplicates();
    return columns;
}

QJsonValue ListEditor::schemaOf(int column) const {
    return m_columns.isEmpty() ? m_schema : m_schema["properties"][m_columns[column]];
}

QJsonValue ListEditor::leafOf(const QJsonValue& entry, int column) const {
    return m_columns.isEmpty() ? entry : entry[m_columns[column]];
}

void ListEditor::appendRow(const QJsonValue& entry) {
    const QSignalBlocker quiet(m_table);
    m_originals.append(entry);
    m_table->insertRow(m_table->rowCount());
    for (int column = 0; column < m_table->columnCount(); ++column) {
        m_table->setItem(m_table->rowCount() - 1, column,
                         new QTableWidgetItem(TypedValue(schemaOf(column), leafOf(entry, column)).originalText()));
    }
}

void ListEditor::removeSelected() {
    for (int line = m_table->rowCount() - 1; line >= 0; --line) {
        if (m_table->item(line, 0)->isSelected() && !m_table->isRowHidden(line)) {
            m_originals.removeAt(line);
            m_table->removeRow(line);
        }
    }
    emit edited();
}

void ListEditor::filter(const QString& text) {
    for (int line = 0; line < m_table->rowCount(); ++line) {
        bool matches = false;
        for (int column = 0; column < m_table->columnCount(); ++column) {
            matches = matches || m_table->item(line, column)->text().contains(text.trimmed(), Qt::CaseInsensitive);
        }
        m_table->setRowHidden(line, !matches);
    }
}

Result<QJsonValue> ListEditor::entryAt(int row) const {
    QJsonObject object;
    for (int column = 0; column < m_table->columnCount(); ++column) {
        const QJsonValue original = leafOf(m_originals[row], column);
        const QString text = m_table->item(row, column)->text();
        if (m_columns.isEmpty()) {
            return TypedValue(m_schema, original).read(text);
        }
        if (original.isUndefined() && text.isEmpty()) {
            continue;
        }
        auto leaf = TypedValue(schemaOf(column), original).read(text);
        if (!leaf) {
            return leaf;
        }
        object[m_columns[column]] = *leaf;
    }
    return QJsonValue(object);
}

} // namespace keyturn::desktop
