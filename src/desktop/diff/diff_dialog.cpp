#include "desktop/diff/diff_dialog.h"

#include "desktop/diff/background.h"
#include "desktop/diff/text_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

#include <QShortcut>

namespace keyturn::desktop {
namespace {

QPlainTextEdit* valuePane(const QString& name) {
    auto* pane = new QPlainTextEdit;
    pane->setAccessibleName(name);
    pane->setReadOnly(true);
    pane->setTabChangesFocus(true);
    pane->setFont(fontOf(Face::Mono));
    pane->setFixedHeight(pane->fontMetrics().height() * 4);
    return pane;
}

} // namespace

void DiffDialog::openFor(const Version& version, QWidget* parent, Unchanged unchanged) {
    const QJsonValue& json = version.diff();
    // A second click while a large one is on its way must not open another.
    const QString marker = "openingDiff";
    if (parent->findChild<QObject*>(marker, Qt::FindDirectChildrenOnly) != nullptr) {
        return;
    }
    auto* opening = new QObject(parent);
    opening->setObjectName(marker);
    whenComputed(
        isLargeJson(json), opening, [json, unchanged] { return Content::of(json, unchanged); },
        [json, title = RequestWords::headline(version), parent, opening](const Content& content) {
            opening->setObjectName({});
            opening->deleteLater();
            if (content.layout.diff.isPlainText()) {
                (new TextDialog(title, json["unified"].toString(), parent))->open();
            } else {
                (new DiffDialog(title, content, parent))->open();
            }
        });
}

DiffDialog::Content DiffDialog::Content::of(const QJsonValue& json, Unchanged unchanged) {
    const Diff diff = readDiff(json);
    const DiffOptions options{.showsUnchanged = diff.form == Diff::Form::Unified || unchanged == Unchanged::Shown,
                              .largestFirst = diff.groups.size() > 1 && diff.form != Diff::Form::Plan};
    return {DiffLayout::of(diff, options), summaryOf(diff, 4), FileList::filesOf(diff)};
}

DiffDialog::DiffDialog(const QString& title, const Content& content, QWidget* parent)
    : QDialog(parent), m_table(new DiffTable(content.layout)), m_find(named(new QLineEdit, "findInDiff")),
      m_unified(named(new QCheckBox(tr("Unified")), "unified")),
      m_unchanged(named(new QCheckBox(tr("Show unchanged")), "showUnchanged")),
      m_largestFirst(named(new QCheckBox(tr("Largest change first")), "largestFirst")),
      m_before(valuePane(tr("Before"))), m_after(valuePane(tr("After"))) {
    setWindowTitle(tr("Dry run"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_unchanged->setChecked(content.layout.options.showsUnchanged);
    m_largestFirst->setChecked(content.layout.hasNumbers && content.layout.options.largestFirst);
    QPushButton* previous = button(tr("Previous change"), "previousChange");
    QPushButton* next = button(tr("Next change"), "nextChange");
    QPushButton* close = button(tr("Close"), "close");
    previous->setShortcut(Qt::ALT | Qt::Key_Up);
    next->setShortcut(Qt::ALT | Qt::Key_Down);
    m_find->setPlaceholderText(tr("Find a record, field or value"));
    m_find->setAccessibleName(m_find->placeholderText());
    m_find->setClearButtonEnabled(true);
    new QShortcut(QKeySequence::Find, this, m_find, qOverload<>(&QWidget::setFocus));
    connect(m_find, &QLineEdit::textChanged, this, &DiffDialog::applyOptions);
    auto* headline = new Text({{title, Face::Title}});
    headline->setMostLines(2);
    setLayout(padded(column({headline, named(new Text(content.summary), "diffSummary"),
                             row({Grow{m_find}, m_unified, m_unchanged, m_largestFirst}, gap::large), rule(),
                             Grow{widgetOf(filesAndTable(content.files))},
                             row({column({heading(tr("Before")), m_before}, gap::tiny),
                                  column({heading(tr("After")), m_after}, gap::tiny)},
                                 gap::medium),
                             row({previous, next, Stretch(), close})},
                            gap::small),
                     gap::page, gap::large));
    m_largestFirst->setVisible(content.layout.hasNumbers);
    resize(
        QSize(content.layout.diff.form == Diff::Form::Records ? 1040 : 1400, 760).boundedTo(parent->window()->size()));

    for (QCheckBox* option : {m_unified, m_unchanged, m_largestFirst}) {
        connect(option, &QCheckBox::toggled, this, &DiffDialog::applyOptions);
    }
    connect(previous, &QPushButton::clicked, this, [this] { step(-1); });
    connect(next, &QPushButton::clicked, this, [this] { step(1); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DiffDialog::showValues);
    connect(&m_table->diffModel(), &QAbstractItemModel::modelReset, this, [this] { step(1); });
    step(1);
    m_table->setFocus();
}

QLayout* DiffDialog::filesAndTable(const QList<FileList::File>& files) {
    if (files.size() < 2) {
        return row({Grow{m_table}});
    }
    auto* list = new FileList(files);
    connect(list, &FileList::fileChosen, this, [this](qsizetype group) {
        const QModelIndex first =
            m_table->diffModel().index(m_table->diffModel().firstRowOf(group), DiffModel::BeforeColumn);
        m_table->setCurrentIndex(first);
        m_table->scrollTo(first, QAbstractItemView::PositionAtTop);
    });
    return row({list, rule(Qt::Vertical), Grow{m_table}});
}

Spans DiffDialog::summaryOf(const Diff& diff, qsizetype mostFields) {
    const int changed = static_cast<int>(diff.changedCount());
    if (diff.form == Diff::Form::Unified) {
        QStringList counts{tr("%Ln change(s)", nullptr, changed)};
        if (const auto files = static_cast<int>(diff.groups.size() - diff.groups.count(QString())); files > 0) {
            counts << tr("%Ln file(s)", nullptr, files);
        }
        return {{counts.join(" · "), Face::Body, Tone::Muted}};
    }
    const auto deleted = static_cast<int>(diff.deletedGroups.size());
    const auto created = static_cast<int>(diff.createdGroups.size());
    if (diff.form == Diff::Form::Plan || (diff.groups.size() < 2 && deleted + created == 0)) {
        return {{tr("%Ln field(s) change", nullptr, changed), Face::Body, Tone::Muted}};
    }
    Spans spans;
    if (deleted > 0) {
        spans << withSign({tr("%Ln record(s) will be deleted", nullptr, deleted), Face::Strong, Tone::Warning});
    }
    if (created > 0) {
        spans.push_back({(spans.isEmpty() ? "" : "\n") + tr("%Ln new record(s)", nullptr, created), Face::Strong});
    }
    const QList<FieldSummary> fields = summarise(diff);
    for (const FieldSummary& field : fields.mid(0, mostFields)) {
        spans.push_back({(spans.isEmpty() ? "" : "\n") + shortened(field.field, 60), Face::Strong});
        QString detail = ' ' + tr("changes in %Ln record(s)", nullptr, static_cast<int>(field.changedRows));
        if (const DiffRow& row = field.largest; row.percent()) {
            detail += "; " + tr("largest: %1 → %2 (%3) in %4")
                                 .arg(ValueWords::value(row.before), ValueWords::value(row.after),
                                      DiffModel::changeText(row), shortened(diff.groups.value(row.group), 60));
        }
        spans.push_back({detail, Face::Body, Tone::Muted});
    }
    if (fields.size() > mostFields) {
        spans.push_back({'\n' + tr("and %Ln more field(s)", nullptr, static_cast<int>(fields.size() - mostFields)),
                         Face::Body, Tone::Muted});
    }
    return spans;
}

void DiffDialog::applyOptions() {
    m_table->diffModel().setOptions(
        {m_unified->isChecked(), m_unchanged->isChecked(), m_largestFirst->isChecked(), {}, m_find->text().trimmed()});
}

void DiffDialog::step(int direction) {
    const int target = m_table->diffModel().nextChange(m_table->currentIndex().row(), direction);
    if (target >= 0) {
        m_table->setCurrentIndex(m_table->diffModel().index(target, DiffModel::BeforeColumn));
    }
}

void DiffDialog::showValues(const QModelIndex& current) {
    const DiffModel& model = m_table->diffModel();
    const DiffRow chosen =
        current.isValid() && !model.isHeading(current.row()) ? model.rowAt(current.row()) : DiffRow();
    m_before->setPlainText(model.sideText(chosen, DiffModel::Side::Removed, false));
    m_after->setPlainText(model.sideText(chosen, DiffModel::Side::Added, false));
}

} // namespace keyturn::desktop
