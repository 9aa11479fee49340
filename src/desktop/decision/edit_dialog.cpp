#include "desktop/decision/edit_dialog.h"

#include "core/base/limits.h"
#include "core/json/pointer.h"
#include "core/rules/findings.h"
#include "desktop/card/dry_run_section.h"
#include "desktop/card/findings_panel.h"
#include "desktop/decision/approve_button.h"
#include "desktop/decision/choices.h"
#include "desktop/diff/diff_table.h"
#include "desktop/theme/layout.h"
#include "desktop/words/amount_param.h"
#include "desktop/words/param_words.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {
namespace {

std::optional<QStringList> pathOf(const std::optional<QString>& param) {
    return param ? std::optional(pointerTokens(paramPointer(*param))) : std::nullopt;
}

} // namespace

EditDialog::EditDialog(Decider& decider, const RequestPtr& shown, QWidget* parent)
    : DecisionDialog(decider, shown, parent), m_note(named(new QLineEdit, "note")), m_previewLayout(column({})),
      m_confirm(new ApproveButton(tr("Save and approve"), "confirm")) {
    setWindowTitle(tr("Edit then approve"));
    const Card& card = shown->card();
    const QJsonObject draft = session().draft(draftName());
    m_params = draft["params"].toObject(shown->binding().params);
    QStringList order;
    std::ranges::transform(card.parameters, std::back_inserter(order), &ParamInfo::name);
    order.removeIf([&](const QString& name) { return !m_params.contains(name); });
    const MoneyField money{pathOf(card.impactParams.amount), card.impactParams.minorUnits,
                           [this] { return currency(); }};
    m_editor = objectEditor(ParamWords::schemaOf(card), m_params, order, money);
    m_note->setText(draft["note"].toString());
    m_note->setMaxLength(limits::noteCharacters);
    m_note->setPlaceholderText(tr("Why, for the agent and your colleagues"));
    m_note->setAccessibleName(tr("Note"));

    const auto scrollingColumn = [](QLayout* content) {
        content->setContentsMargins(0, 0, gap::small, 0);
        QScrollArea* area = scrolling(widgetOf(content), {});
        area->setFocusPolicy(Qt::NoFocus);
        return area;
    };
    QWidget* form = widgetOf(column({heading(tr("Parameters")), Grow{scrollingColumn(column({m_editor, Stretch()}))},
                                     heading(tr("Note")), m_note}));
    QWidget* preview =
        widgetOf(column({heading(tr("The new version")), Grow{scrollingColumn(column({m_previewLayout, Stretch()}))}}));
    assemble(titleBlock(windowTitle()),
             widgetOf(row({Grow{form}, rule(Qt::Vertical), Grow{named(preview, "preview")}}, gap::large)), m_confirm);
    resize(QSize(1060, card.parameters.size() > 6 || card.recordCount > 1 ? 660 : 540)
               .boundedTo(parent->window()->size()));

    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(250ms);
    m_arming.setSingleShot(true);
    m_arming.setTimerType(Qt::PreciseTimer);
    m_arming.setInterval(armingDelay);
    connect(&m_previewDelay, &QTimer::timeout, this, &EditDialog::askForPreview);
    connect(&m_arming, &QTimer::timeout, this, &EditDialog::refreshConfirm);
    connect(m_editor, &ValueEditor::edited, this, &EditDialog::takeInput);
    connect(m_note, &QLineEdit::textChanged, this,
            [this] { session().saveDraft(draftName(), {{"params", m_params}, {"note", m_note->text()}}); });
    connect(this, &DecisionDialog::succeeded, this, [this] { session().saveDraft(draftName(), {}); });
    takeInput();
    if (auto* amount = money.path ? m_editor->findChild<QLineEdit*>("param." + money.path->last()) : nullptr) {
        amount->setFocus();
        amount->selectAll();
    }
}

bool EditDialog::isComplete() const {
    return m_previewed && !m_arming.isActive();
}

void EditDialog::submit() {
    decider().saveEdit(request(), editBody(), finishing());
}

void EditDialog::takeInput() {
    m_previewed.reset();
    m_pendingPreview.reset();
    m_previewDelay.stop();
    refreshConfirm();
    const auto params = m_editor->value();
    if (!params) {
        showInstead({Tone::Danger, tr("This cannot be read."), shown(params.error().detail)});
        return;
    }
    m_params = params->toObject();
    const bool isUnchanged = m_params == request()->binding().params;
    session().saveDraft(draftName(), isUnchanged && m_note->text().isEmpty()
                                         ? QJsonObject()
                                         : QJsonObject{{"params", m_params}, {"note", m_note->text()}});
    if (isUnchanged) {
        showInstead({Tone::Muted, tr("Nothing is changed yet."),
                     tr("Change a value to see the new total, checks and dry run.")});
        m_previewLayout->addWidget(FindingsPanel::forSigning(*request(), session().serverNow(), this));
    } else {
        showInstead({Tone::Muted, tr("Checking…")});
        m_previewDelay.start();
    }
}

void EditDialog::askForPreview() {
    m_pendingPreview = std::make_unique<QObject>();
    session().api().edit(
        request()->view.id, editBody(), client::Commit::OnlyValidate,
        {m_pendingPreview.get(), [this](const Result<RequestView>& view) {
             if (!view) {
                 showInstead({Tone::Danger, tr("This cannot be saved."), RequestWords::problem(view.error())});
                 if (isTransient(view.error())) {
                     QTimer::singleShot(2s, m_pendingPreview.get(), [this] { m_previewDelay.start(); });
                 }
             } else if (const auto known = std::make_shared<const KnownRequest>(*view); known->version.needsUpdate()) {
                 showInstead({Tone::Warning, tr("Update Keyturn to edit this request.")});
             } else if (!known->version.intact()) {
                 showInstead({Tone::Danger, tr("The server's preview does not match its digest.")});
             } else {
                 m_previewed = known;
                 m_arming.start();
                 showPreview();
             }
         }});
}

void EditDialog::showPreview() {
    const Version& version = m_previewed->version;
    const Card& card = version.card();
    const auto obstacle = Choices::obstacleToApproval(*m_previewed, session().serverNow());
    m_promisedApproval = !obstacle;
    const QString amount = ValueWords::money(version.binding().impact);
    QString approving = (amount.isEmpty() ? tr("Save and approve") : tr("Save and approve %1").arg(amount)) +
                        (card.highImpact ? "…" : "");
    if (!namesToAcknowledge(findingsOf(m_previewed->view, version, session().serverNow())).isEmpty()) {
        approving = tr("Save, then approve anyway…");
    }
    m_confirm->setText(obstacle ? tr("Save for a colleague to approve") : approving);

    clearLayout(m_previewLayout);
    m_previewLayout->addWidget(named(new Text({{RequestWords::headline(version), Face::Title}}), "previewHeadline"));
    m_previewLayout->addWidget(named(muted(RequestWords::tierAndReason(version), Face::Body), "previewTier"));
    if (obstacle) {
        m_previewLayout->addWidget(new Banner(Notice{Tone::Warning, *obstacle}));
    }
    m_previewLayout->addWidget(FindingsPanel::forSigning(*m_previewed, session().serverNow(), this));
    constexpr qsizetype mostRows = 8;
    const Diff edits = diffOf(tr("Your changes"), AmountParam::comparableParams(request()->version),
                              AmountParam::comparableParams(version));
    m_previewLayout->addWidget(DiffTable::inPlace(DiffTable::layoutInPlace(edits, mostRows)));
    if (edits.changedCount() > mostRows) {
        m_previewLayout->addWidget(
            muted(tr("and %Ln more", nullptr, static_cast<int>(edits.changedCount() - mostRows))));
    }
    m_previewLayout->addWidget(new DryRunSection(version, mostRows));
}

void EditDialog::showInstead(const Notice& notice) {
    m_confirm->setText(tr("Save and approve"));
    clearLayout(m_previewLayout);
    m_previewLayout->addWidget(named(new Banner(notice), "previewNotice"));
}

QString EditDialog::currency() const {
    const auto path = pathOf(request()->card().impactParams.currency);
    if (const auto typed = path && m_editor != nullptr ? m_editor->textAt(*path) : std::nullopt;
        typed && !typed->trimmed().isEmpty()) {
        return typed->trimmed().toUpper();
    }
    return AmountParam(request()->version, m_params).currency();
}

EditBody EditDialog::editBody() const {
    return {request()->version.number(), m_params, session().masked(m_note->text())};
}

// By digest: values that were typed over one version must not reappear over another.
QString EditDialog::draftName() const {
    return request()->view.id + "/edit/" + request()->version.digest();
}

} // namespace keyturn::desktop
