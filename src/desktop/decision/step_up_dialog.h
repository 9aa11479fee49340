#pragma once

#include "client/account/oidc_browser_flow.h"
#include "desktop/decision/approval_dialog.h"

namespace Ui {
class StepUpForm;
}

namespace keyturn::desktop {

/// Fresh credentials for one high-impact approval. It repeats what is at stake, and looks nothing like signing in.
class StepUpDialog final : public ApprovalDialog {
    Q_OBJECT
public:
    StepUpDialog(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent);
    ~StepUpDialog() override;

private:
    bool isComplete() const override;
    void submit() override;
    void onRefused(const Problem& problem) override;
    QLayout* stakes() const;
    bool usesProvider() const { return session().account().method == SignInMethod::SingleSignOn; }

    std::optional<QString> m_toRetype;
    std::unique_ptr<Ui::StepUpForm> m_form;
    Banner* m_hint;
    std::unique_ptr<client::OidcBrowserFlow> m_browserFlow;
};

} // namespace keyturn::desktop
