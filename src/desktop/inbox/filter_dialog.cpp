#include "desktop/inbox/filter_dialog.h"

#include "core/money/typed_amount.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QPushButton>
#include <QUrlQuery>

namespace keyturn::desktop {

namespace {

const QString parameterPrefix = "param.";
const QString factPrefix = "fact.";

QLineEdit* amountField(const std::optional<Decimal>& amount, const QString& name) {
    return named(new QLineEdit(amount ? amount->withPlaces(std::max(2, amount->places())).value_or(*amount).toString()
                                      : QString()),
                 name);
}

QComboBox* editableBox(const QString& objectName, const QString& accessibleName) {
    auto* box = named(new QComboBox, objectName);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setAccessibleName(accessibleName);
    box->lineEdit()->setPlaceholderText(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

/// What the chosen entry stands for, or else nothing.
QString dataOfText(const QComboBox& box) {
    return box.itemData(box.findText(box.currentText().trimmed(), Qt::MatchFixedString)).toString();
}

} // namespace

FilterDialog::FilterDialog(const Listing& listing, const QList<RequestPtr>& samples, QWidget* parent)
    : QDialog(parent), m_listing(listing), m_grid(new QGridLayout),
      m_least(amountField(listing.search.minAmount, "leastAmount")),
      m_most(amountField(listing.search.maxAmount, "mostAmount")), m_viewName(named(new QLineEdit, "viewName")),
      m_problem(named(new Banner(this), "problem")) {
    setWindowTitle(tr("Filter"));
    setAttribute(Qt::WA_DeleteOnClose);
    collect(samples);
    m_viewName->setMaxLength(60);
    m_grid->setSpacing(gap::small);
    QPushButton* more = link(tr("Add a filter"), "addFilter");
    QPushButton* cancel = button(tr("Cancel"), "cancel");
    QPushButton* confirm = button(tr("Show"), "confirm");
    setLayout(padded(
        column({new Text({{windowTitle(), Face::Title}}),
                muted(tr("A request must match all filters. Use * at the end for any text: INV-7* matches INV-71."),
                      Face::Body),
                m_grid, row({more, Stretch()}),
                row({labelled(tr("Amount at least"), m_least), labelled(tr("Amount at most"), m_most)}), rule(),
                labelled(tr("To keep it as a view, give it a name"), m_viewName), m_problem, Stretch(),
                row({Stretch(), cancel, confirm})},
               gap::medium),
        gap::page, gap::large));
    for (const auto& [name, value] : listing.search.fields.asKeyValueRange()) {
        addFilter(name, value);
    }
    addFilter({}, {});
    constexpr int width = 600;
    resize(width, layout()->totalHeightForWidth(width));
    connect(more, &QPushButton::clicked, this, [this] { addFilter({}, {}); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, &FilterDialog::apply);
    // It decides nothing, so Enter may apply it.
    confirm->setDefault(true);
}

QString FilterDialog::fieldTitle(const QString& name) {
    if (name.startsWith(factPrefix)) {
        return shown(name.mid(factPrefix.size()));
    }
    const QMap<QString, QString> titles{
        {"agent", tr("Agent")}, {"approver", tr("Approver")}, {"currency", tr("Currency")}, {"task", tr("Task")}};
    return titles.value(name, ValueWords::identifier(name.mid(parameterPrefix.size())));
}

void FilterDialog::collect(const QList<RequestPtr>& samples) {

    constexpr qsizetype mostValues = 200;
    m_knownValues = {{"agent", {}}, {"approver", {}}};
    for (const RequestPtr& request : samples) {
        m_names.insert(request->view.team().names);
        forEachField(
            request->version.content(), request->view.approvals, [this](const QString& name, const QString& value) {
                if (QSet<QString>& values = m_knownValues[name]; values.size() < mostValues && value.size() < 80) {
                    values << value;
                }
            });
    }
    // It would stand beside the one that all tools have.
    m_knownValues.remove(parameterPrefix + "currency");
}

void FilterDialog::addFilter(const QString& name, const QString& value) {
    QComboBox* field = editableBox("filterField", tr("Parameter, fact, agent or approver"));
    QComboBox* wanted = editableBox("filterValue", tr("Value"));
    QStringList names = m_knownValues.keys() << name;
    names.removeAll(QString());
    names.removeDuplicates();
    for (const QString& known : std::as_const(names)) {
        const bool isFact = known.startsWith(factPrefix);
        field->addItem(isFact && names.contains(parameterPrefix + known.mid(factPrefix.size()).toLower())
                           ? tr("%1, as looked up").arg(fieldTitle(known))
                           : fieldTitle(known),
                       known);
    }
    field->model()->sort(0);
    const auto offerValues = [this, field, wanted] {
        wanted->clear();
        for (const QString& known : m_knownValues.value(fieldIn(*field))) {
            wanted->addItem(fieldIn(*field) == "approver" ? shownName(known, m_names) : shown(known), known);
        }
        wanted->model()->sort(0);
        wanted->setCurrentIndex(-1);
    };
    field->setCurrentIndex(field->findData(name));
    offerValues();
    wanted->setCurrentText(value);
    connect(field, &QComboBox::currentTextChanged, this, offerValues);
    const auto line = static_cast<int>(m_filters.size());
    m_grid->addWidget(field, line, 0);
    m_grid->addWidget(wanted, line, 1);
    setTabOrder(m_filters.isEmpty() ? static_cast<QWidget*>(this) : m_filters.last().second, field);
    setTabOrder(field, wanted);
    m_filters.emplace_back(field, wanted);
    field->setFocus();
}

// A name that no loaded request has is a parameter's, unless it begins with "fact.".
QString FilterDialog::fieldIn(const QComboBox& box) {
    QString typed = box.currentText().trimmed();
    if (QString known = dataOfText(box); !known.isEmpty()) {
        return known;
    }
    return typed.isEmpty() || typed.startsWith(factPrefix) || typed.startsWith(parameterPrefix)
               ? typed
               : parameterPrefix + typed;
}

void FilterDialog::apply() {
    const auto fail = [this](const QString& cause) { m_problem->setNotice(Notice{Tone::Danger, cause}); };
    Search& search = m_listing.search;
    search.fields.clear();
    for (const auto& [field, wanted] : std::as_const(m_filters)) {
        const QString name = fieldIn(*field);
        const QString value = dataOfText(*wanted).isEmpty() ? wanted->currentText().trimmed() : dataOfText(*wanted);
        if (value.isEmpty()) {
            continue;
        }
        if (name.isEmpty() || search.fields.contains(name)) {
            return fail(tr("Each value needs a field of its own."));
        }
        search.fields[name] = value;
    }
    for (const auto& [typed, bound] :
         {std::pair{m_least->text().trimmed(), &search.minAmount}, {m_most->text().trimmed(), &search.maxAmount}}) {
        const auto amount = readTypedAmount(typed, {});
        if (!typed.isEmpty() && !amount) {
            return fail(tr("“%1” is not clear as an amount. Write it as 1480 or 1480.00.").arg(shortened(typed, 30)));
        }
        *bound = typed.isEmpty() ? std::nullopt : std::optional(*amount);
    }
    if (const auto read = Search::fromQuery(QUrlQuery(search.toQuery())); !read) {
        return fail(RequestWords::problem(read.error()));
    }
    accept();
    emit chosen(m_listing, m_viewName->text().simplified());
}

} // namespace keyturn::desktop
