#pragma once

#include "desktop/decision/decision_dialog.h"
#include "desktop/decision/value_editor.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace keyturn::desktop {

/// The typed editor, beside the version that its values would make: headline, tier, findings and dry run.
class EditDialog final : public DecisionDialog {
    Q_OBJECT
public:
    EditDialog(Decider& decider, const RequestPtr& shown, QWidget* parent);

    /// What the reviewer had before them when they saved.
    const RequestPtr& previewed() const { return m_previewed; }
    /// Whether the button that they pressed promised to approve, too.
    bool promisedApproval() const { return m_promisedApproval; }

private:
    bool isComplete() const override;
    void submit() override;
    void takeInput();
    void askForPreview();
    void showPreview();
    void showInstead(const Notice& notice);
    QString currency() const;
    EditBody editBody() const;
    QString draftName() const;

    ValueEditor* m_editor = nullptr;
    QLineEdit* m_note;
    QBoxLayout* m_previewLayout;
    QPushButton* m_confirm;
    QTimer m_previewDelay;
    QTimer m_arming;
    /// Owns the preview that is on its way, so that a later input drops it.
    std::unique_ptr<QObject> m_pendingPreview;
    QJsonObject m_params;
    RequestPtr m_previewed;
    bool m_promisedApproval = false;
};

} // namespace keyturn::desktop
