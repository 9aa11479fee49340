#include "desktop/decision/approve_button.h"

#include "core/base/names.h"
#include "desktop/menus/actions.h"
#include "desktop/theme/theme.h"

#include <QKeyEvent>
#include <QShortcut>

namespace keyturn::desktop {

ApproveButton::ApproveButton(const QString& label, const QString& objectName) : QPushButton(label) {
    setObjectName(objectName);
    setAutoDefault(false);
    setFont(fontOf(Face::Strong));
    setForegroundRole(QPalette::Link);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    shortcut->setAutoRepeat(false);
    setToolTip(tr("%1, outside a text field").arg(shortcut->key().toString(QKeySequence::NativeText)));
    connect(shortcut, &QShortcut::activated, this, [this] {
        if (!isTyping()) {
            click();
        }
    });
}

void ApproveButton::keyPressEvent(QKeyEvent* event) {
    if (!isOneOf(event->key(), Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Select)) {
        QPushButton::keyPressEvent(event);
    }
}

} // namespace keyturn::desktop
