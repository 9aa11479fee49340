#pragma once

#include "desktop/decision/approval_dialog.h"
#include "desktop/signin/credentials_field.h"

namespace keyturn::desktop {

/// Fresh credentials for one high-impact approval. It repeats what is at stake, and looks nothing like signing in.
class StepUpDialog final : public ApprovalDialog {
    Q_OBJECT
public:
    StepUpDialog(Decider& decider, const RequestPtr& shown, Statement statement, QWidget* parent);

private:
    bool isComplete() const override;
    void submit() override;
    void onRefused(const Problem& problem) override;
    QLayout* stakes() const;

    std::optional<QString> m_toRetype;
    QLineEdit* m_retyped;
    CredentialsField* m_credentials;
    Banner* m_hint;
};

} // namespace keyturn::desktop
