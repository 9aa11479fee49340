#pragma once

#include <QListWidget>

namespace keyturn::desktop {

/// The parts of a page, at its left edge.
class SectionList : public QListWidget {
public:
    explicit SectionList(const QString& accessibleName);
};

} // namespace keyturn::desktop
