#pragma once

#include <QPushButton>

namespace keyturn::desktop {

/// A button whose press signs an approval. Enter, Space and a held key never press it. Ctrl+Enter does, outside text
/// fields.
class ApproveButton : public QPushButton {
    Q_OBJECT
public:
    ApproveButton(const QString& label, const QString& objectName);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace keyturn::desktop
