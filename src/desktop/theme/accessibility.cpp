#include "desktop/theme/accessibility.h"

#include "desktop/theme/text.h"

#include <QAccessibleWidget>
#include <QTextDocumentFragment>

namespace keyturn::desktop {

namespace {

class AccessibleText final : public QAccessibleWidget {
public:
    explicit AccessibleText(Text* label) : QAccessibleWidget(label, QAccessible::StaticText) {}

    // A tool tip is kept as markup.
    QString text(QAccessible::Text kind) const override {
        const bool isToolTip = kind == QAccessible::Description && widget()->accessibleDescription().isEmpty();
        return isToolTip ? QTextDocumentFragment::fromHtml(widget()->toolTip()).toPlainText()
                         : QAccessibleWidget::text(kind);
    }
};

} // namespace

void installAccessibility() {
    QAccessible::installFactory([](const QString& className, QObject* object) -> QAccessibleInterface* {
        return className == Text::staticMetaObject.className() ? new AccessibleText(static_cast<Text*>(object))
                                                               : nullptr;
    });
}

} // namespace keyturn::desktop
