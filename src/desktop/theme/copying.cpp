#include "desktop/theme/copying.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QShortcut>

namespace keyturn::desktop {

void offerCopying(QAbstractItemView* view, const std::function<QString(const QModelIndex&)>& textAt) {
    new QShortcut(
        QKeySequence::Copy, view, view,
        [view, textAt] {
            if (view->currentIndex().isValid()) {
                QApplication::clipboard()->setText(textAt(view->currentIndex()));
            }
        },
        Qt::WidgetShortcut);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, view, [view, textAt](QPoint place) {
        if (const QModelIndex index = view->indexAt(place); index.isValid()) {
            auto* menu = new QMenu(view);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addAction(QCoreApplication::translate("Copying", "Copy"), view,
                            [text = textAt(index)] { QApplication::clipboard()->setText(text); });
            menu->popup(view->viewport()->mapToGlobal(place));
        }
    });
}

} // namespace keyturn::desktop
