#include "desktop/theme/menu_choices.h"

#include <QActionGroup>

namespace keyturn::desktop {

void addChoices(QMenu* menu, const QStringList& titles, qsizetype chosen, const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < titles.size(); ++index) {
        QAction* entry = group->addAction(menu->addAction(titles[index], menu, [choose, index] { choose(index); }));
        entry->setCheckable(true);
        entry->setChecked(index == chosen);
    }
}

} // namespace keyturn::desktop
