#include "desktop/admin/policy_editor.h"

#include "desktop/admin/change_dialog.h"
#include "desktop/diff/diff_table.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/value_words.h"

#include <QShortcut>
#include <QSplitter>

namespace keyturn::desktop {

namespace {

const QString policyDraft = "policy";
constexpr int placeRole = Qt::UserRole;
constexpr int daysTried = 91;

QListWidget* findingList(const QString& objectName, const QString& accessibleName) {
    auto* list = named(new QListWidget, objectName);
    list->setAccessibleName(accessibleName);
    list->setFrameShape(QFrame::NoFrame);
    list->setWordWrap(true);
    list->setSpacing(2);
    return list;
}

int failedCount(const QList<CaseResult>& cases) {
    return static_cast<int>(
        std::ranges::count_if(cases, [](const CaseResult& result) { return !result.differences.isEmpty(); }));
}

} // namespace

PolicyEditor::PolicyEditor(client::Session& session, const Overview& overview, QWidget* parent)
    : QDialog(parent), m_session(session), m_inForceSha256(overview.policySha256),
      m_editor(named(new SourceEditor, "policySource")), m_find(named(new QLineEdit, "findInPolicy")),
      m_notice(named(new Banner(this), "editorNotice")), m_tabs(named(new QTabWidget, "editorTabs")),
      m_problems(findingList("policyProblems", tr("Problems"))), m_changes(column({})),
      m_cases(findingList("policyCases", tr("Tests"))), m_backtest(new BacktestView(session, this)),
      m_status(named(new Text, "editorStatus")), m_revert(button(tr("Discard my changes"), "revert")),
      m_try(button(tr("Try it on history"), "tryOnHistory")), m_propose(button(tr("Propose…"), "propose")) {
    setWindowTitle(tr("Edit the policy"));
    setAttribute(Qt::WA_DeleteOnClose);
    assemble();
    resize(QSize(1300, 820).boundedTo(parent->window()->size() - QSize(gap::page, gap::page)));
    m_editor->setPlainText(overview.policy);
    m_inForce = m_editor->source();
    resumeDraft();

    m_pause.setSingleShot(true);
    m_pause.setInterval(400ms);
    connect(&m_pause, &QTimer::timeout, this, &PolicyEditor::check);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &PolicyEditor::takeEdit);
    const auto goToItem = [this](const QListWidgetItem* item) {
        if (const QPoint place = item->data(placeRole).toPoint(); place.y() > 0) {
            m_editor->goTo(place.y(), place.x());
        }
    };
    for (const QListWidget* list : {m_problems, m_cases}) {
        connect(list, &QListWidget::itemClicked, this, goToItem);
        connect(list, &QListWidget::itemActivated, this, goToItem);
    }

    new QShortcut(QKeySequence::Find, this, m_find, qOverload<>(&QWidget::setFocus));
    connect(m_find, &QLineEdit::returnPressed, this, &PolicyEditor::findNext);
    connect(m_revert, &QPushButton::clicked, this, [this] {
        // As an edit, so that it can be undone.
        m_editor->selectAll();
        m_editor->insertPlainText(m_inForce);
        m_editor->goTo(1, 1);
        m_notice->setNotice({});
    });
    connect(m_try, &QPushButton::clicked, this, [this] {
        m_tabs->setCurrentIndex(BacktestTab);
        m_backtest->replay(tr("The last %Ln day(s)", nullptr, daysTried), m_editor->source(),
                           {.from = m_session.serverNow() - daysTried * 24h});
    });
    connect(m_backtest, &BacktestView::finished, this, [this] {
        m_wasTried = true;
        refreshButtons();
    });
    connect(this, &QDialog::rejected, this, &PolicyEditor::saveDraft);
    connect(m_propose, &QPushButton::clicked, this, &PolicyEditor::propose);
    m_editor->setFocus();
    refreshButtons();
    check();
}

void PolicyEditor::assemble() {
    m_editor->setAccessibleName(tr("The draft of the policy"));
    m_find->setPlaceholderText(tr("Find"));
    m_find->setAccessibleName(m_find->placeholderText());
    m_find->setFixedWidth(fontMetrics().height() * 14);
    // In the order of Tab.
    m_tabs->addTab(m_problems, tr("Problems"));
    m_tabs->addTab(named(widgetOf(m_changes), "policyChanges"), tr("Changes"));
    m_tabs->addTab(m_cases, tr("Tests"));
    m_tabs->addTab(scrolling(widgetOf(padded(column({m_backtest}), gap::small, gap::small)), tr("Backtest")),
                   tr("Backtest"));
    m_tabs->setDocumentMode(true);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_editor);
    splitter->addWidget(m_tabs);
    splitter->setSizes({3000, 2000});
    QPushButton* close = button(tr("Close"), "close");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    setLayout(padded(column({row({Grow{new Text({{windowTitle(), Face::Title}})}, m_find}), m_notice, Grow{splitter},
                             row({Grow{m_status}, m_revert, close, m_try, m_propose})}),
                     gap::page, gap::large));
}

void PolicyEditor::resumeDraft() {
    const QJsonObject draft = m_session.draft(policyDraft);
    if (draft.isEmpty()) {
        return;
    }
    m_editor->setPlainText(draft["source"].toString());
    m_notice->setNotice(draft["replaces"] == m_inForceSha256
                            ? Notice{Tone::Muted, tr("This is your earlier draft.")}
                            : Notice{Tone::Warning, tr("The policy has changed since you began this draft."),
                                     tr("Look under Changes to see what your draft would undo.")});
}

void PolicyEditor::saveDraft() {
    const QString source = m_editor->source();
    const QString replaces = m_session.draft(policyDraft)["replaces"].toString(m_inForceSha256);
    m_session.saveDraft(policyDraft,
                        source == m_inForce ? QJsonObject() : QJsonObject{{"source", source}, {"replaces", replaces}});
}

void PolicyEditor::takeEdit() {
    m_check.reset();
    m_pendingCheck.reset();
    m_wasTried = false;
    m_backtest->clear();
    m_pause.start();
    refreshButtons();
}

void PolicyEditor::check() {
    const QString source = m_editor->source();
    saveDraft();
    m_pendingCheck = std::make_unique<QObject>();
    m_session.api().checkPolicy({source, {}},
                                {m_pendingCheck.get(), [this](const Result<PolicyCheck>& result) {
                                     if (result) {
                                         showCheck(*result);
                                         return;
                                     }
                                     m_status->setSpans({withSign({tr("The draft could not be checked.") + ' ' +
                                                                       RequestWords::problem(result.error()),
                                                                   Face::Body, Tone::Warning})});
                                     if (isTransient(result.error())) {
                                         QTimer::singleShot(3s, m_pendingCheck.get(), [this] { m_pause.start(); });
                                     }
                                 }});
}

void PolicyEditor::showCheck(const PolicyCheck& check) {
    m_check = check;
    m_problems->clear();
    for (const LineFindings* findings : {&check.errors, &check.warnings}) {
        for (const LineFinding& finding : *findings) {
            const QString text =
                tr("Line %1: %2")
                    .arg(finding.line)
                    .arg(finding.key.isEmpty() ? finding.message : finding.key + ": " + finding.message);
            addLine(*m_problems, text, findings == &check.errors ? Tone::Danger : Tone::Warning, finding.line,
                    finding.column);
        }
    }
    const int problems = m_problems->count();
    if (problems == 0) {
        addLine(*m_problems, tr("No errors and no warnings."), Tone::Good, 0);
    }

    LineFindings marked = check.errors;
    m_cases->clear();
    for (const CaseResult& result : check.cases) {
        addLine(*m_cases, (result.name + "  " + result.differences.join(' ')).trimmed(),
                result.differences.isEmpty() ? Tone::Good : Tone::Danger, result.line);
        if (!result.differences.isEmpty()) {
            marked.push_back({result.line, {}, result.differences.first()});
        }
    }
    if (check.cases.isEmpty() && check.errors.isEmpty()) {
        addLine(*m_cases, tr("This policy has no tests. Add [[cases]] tables at its end."), Tone::Muted, 0);
    }
    m_editor->mark(marked, check.warnings);
    showChanges(check.diff);
    m_tabs->setTabText(ProblemsTab, problems == 0 ? tr("Problems") : tr("Problems (%1)").arg(problems));
    m_tabs->setTabText(
        CasesTab,
        check.cases.isEmpty()
            ? tr("Tests")
            : tr("Tests (%1 of %2 pass)").arg(check.cases.size() - failedCount(check.cases)).arg(check.cases.size()));
    if (!check.errors.isEmpty()) {
        m_tabs->setCurrentIndex(ProblemsTab);
    } else if (failedCount(check.cases) > 0) {
        m_tabs->setCurrentIndex(CasesTab);
    } else if (m_editor->source() != m_inForce) {
        m_tabs->setCurrentIndex(ChangesTab);
    }
    refreshButtons();
}

void PolicyEditor::showChanges(const QJsonValue& json) {
    const Diff diff = readDiff(json);
    clearLayout(m_changes);
    if (diff.changedCount() > 0) {
        m_changes->addWidget(new DiffTable(DiffLayout::of(diff, {})));
    } else {
        m_changes->addWidget(widgetOf(padded(
            column({muted(json.isObject() ? tr("No rule changes.") : tr("Correct the errors first."), Face::Body),
                    Stretch()}),
            gap::small, gap::small)));
    }
    m_tabs->setTabText(ChangesTab,
                       diff.changedCount() == 0 ? tr("Changes") : tr("Changes (%1)").arg(diff.changedCount()));
}

void PolicyEditor::addLine(QListWidget& list, const QString& text, Tone tone, int line, int column) const {
    auto* item = new QListWidgetItem(withSign({shown(text), Face::Body, tone}).text, &list);
    item->setForeground(colorsOf(tone, palette()).text);
    item->setData(placeRole, QPoint(column, line));
}

void PolicyEditor::findNext() {
    if (!m_editor->find(m_find->text())) {
        m_editor->moveCursor(QTextCursor::Start);
        m_editor->find(m_find->text());
    }
    m_editor->centerCursor();
}

void PolicyEditor::refreshButtons() {
    const bool isChanged = m_editor->source() != m_inForce;
    const bool isSound = m_check && m_check->errors.isEmpty() && failedCount(m_check->cases) == 0;
    QString status = tr("A second administrator approves it.");
    if (!m_check) {
        status = tr("Checking…");
    } else if (!isSound) {
        status = m_check->errors.isEmpty() ? tr("A test fails.") : tr("Correct the errors first.");
    } else if (!isChanged) {
        status = tr("This is the policy in force.");
    } else if (!m_wasTried) {
        status = tr("Try it on history before you propose it.");
    }
    m_status->setSpans({{status, Face::Body, m_check && !isSound ? Tone::Danger : Tone::Muted}});
    m_revert->setEnabled(isChanged);
    m_try->setEnabled(isSound && isChanged);
    m_propose->setEnabled(isSound && isChanged && m_wasTried);
}

void PolicyEditor::propose() {
    ChangeDialog* dialog = ChangeDialog::forPolicyText(m_session, m_inForceSha256, m_editor->source(), this);
    connect(dialog, &ChangeDialog::proposed, this, [this](const QString& id) {
        m_session.saveDraft(policyDraft, {});
        accept();
        emit proposed(id);
    });
    dialog->open();
}

} // namespace keyturn::desktop
