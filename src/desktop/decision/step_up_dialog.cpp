#include "desktop/decision/step_up_dialog.h"

#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"

#include <QGridLayout>
#include <QLineEdit>

namespace keyturn::desktop {

StepUpDialog::StepUpDialog(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent)
    : ApprovalDialog(decider, shown, std::move(statement), parent),
      m_toRetype(confirmationFor(shown->version, shown->view.approvals.size())),
      m_retyped(named(new QLineEdit, "confirmation")), m_credentials(new CredentialsField(decider.session(), {shown})),
      m_hint(named(new Banner(this), "hint")) {
    setWindowTitle(tr("Confirm a high-impact approval"));
    const Impact& impact = shown->binding().impact;
    QWidget* retyping = widgetOf(labelled(impact.payee ? tr("It cannot be reversed. Type the payee again")
                                                       : tr("It cannot be reversed. Type the target again"),
                                          m_retyped));
    if (!m_toRetype) {
        retyping->hide();
    }

    const bool isLast = shown->view.approvals.size() + 1 >= shown->view.approvalsNeeded;
    QString effect = isLast ? tr("With your signature, this runs.")
                            : tr("After you, %Ln more must sign.", nullptr,
                                 static_cast<int>(shown->view.approvalsNeeded - shown->view.approvals.size() - 1));
    if (shown->view.awaitsPreview) {
        effect = tr("Keyturn's own dry run is still missing.");
    }
    auto* band = new Banner(Notice{Tone::Warning, tr("High impact."),
                                   (effect + ' ' + TeamWords::viewersCapacity(shown->view.team())).trimmed()},
                            Banner::Shape::FullWidth);
    band->layout()->setContentsMargins(band->layout()->contentsMargins() + QMargins(0, gap::small, 0, gap::small));
    const QString amount = ValueWords::money(impact);
    assembleApproval(band, {named(widgetOf(stakes()), "stakes"), rule()}, {retyping, m_credentials, m_hint},
                     amount.isEmpty() ? tr("Sign and approve") : tr("Sign and approve %1").arg(amount));
    connect(m_credentials, &CredentialsField::changed, this, &StepUpDialog::refreshConfirm);
    connect(m_retyped, &QLineEdit::textChanged, this, [this] {
        m_hint->setNotice(std::nullopt);
        refreshConfirm();
    });
    const QString wrong = impact.payee ? tr("That is not the payee.") : tr("That is not the target.");
    connect(m_retyped, &QLineEdit::editingFinished, this, [this, wrong] {
        if (m_toRetype && !m_retyped->text().isEmpty() && !confirms(m_retyped->text(), *m_toRetype)) {
            m_hint->setNotice(
                Notice{Tone::Warning, wrong, tr("Type it exactly as it stands above, with the same capital letters.")});
        }
    });
    if (redFindings().isEmpty()) {
        (m_toRetype ? static_cast<QWidget*>(m_retyped) : m_credentials)->setFocus();
    }
}

bool StepUpDialog::isComplete() const {
    return ApprovalDialog::isComplete() && m_credentials->isReady() &&
           (!m_toRetype || confirms(m_retyped->text(), *m_toRetype));
}

void StepUpDialog::submit() {
    // People are used to finding the cursor in the password's field.
    if (const QString secret = m_credentials->typedSecret(); !secret.isEmpty() && removeFromReason(secret)) {
        m_hint->setNotice(Notice{Tone::Warning, tr("Your password or PIN was in the reason, and has been taken out."),
                                 tr("Nothing was sent. Check the reason, and sign again.")});
        return;
    }
    Statement statement = this->statement();
    if (m_toRetype) {
        statement.confirmation = m_retyped->text();
    }
    m_credentials->obtain([this, statement, note = comment()](const Result<FreshCredentials>& own) {
        if (!own) {
            finishing()(own.error());
        } else if (!whyOvertaken()) {
            decider().stepUpAndApprove(request(), statement, *own, finishing(), note);
        }
    });
}

void StepUpDialog::onRefused(const Problem&) {
    m_credentials->setFocus();
}

QLayout* StepUpDialog::stakes() const {
    const Version& version = request()->version;
    const Impact& impact = version.binding().impact;
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(gap::page);
    grid->setVerticalSpacing(gap::tiny);
    const auto add = [grid](const QString& label, const QString& value, Face face = Face::Strong) {
        if (!value.isEmpty()) {
            auto* text = new Text({{value, face}});
            text->setMostLines(3);
            // To be typed, not copied.
            text->setContextMenuPolicy(Qt::NoContextMenu);
            grid->addWidget(muted(label, Face::Body), grid->rowCount(), 0);
            grid->addWidget(text, grid->rowCount() - 1, 1);
        }
    };
    add(tr("Action"),
        version.lookups().headline ? RequestWords::headline(version) : RequestWords::title(version.card()));
    add(tr("Amount"), ValueWords::money(impact), Face::Title);
    add(tr("In all on this target"), ValueWords::money(version.card().targetTotals));
    add(tr("Payee"), shown(impact.payee.value_or(QString())));
    add(tr("Account"), shown(impact.account.value_or(QString())));
    add(tr("Target"), shown(impact.target.value_or(impact.payee ? QString() : version.binding().tool)));
    add(tr("Records"), version.card().recordCount > 1 ? QLocale().toString(version.card().recordCount) : QString());
    add(tr("Version"), QString::number(version.number()) + " · " + ValueWords::shortDigest(version.digest()),
        Face::Mono);
    return grid;
}

} // namespace keyturn::desktop
