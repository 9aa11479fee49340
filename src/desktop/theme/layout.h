#pragma once

#include "desktop/theme/text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <variant>

class QTableView;

/// The small parts that every screen is put together from.
namespace keyturn::desktop {

struct Stretch {};
/// A widget that takes the room that is left.
struct Grow {
    QWidget* widget;
};
using Part = std::variant<QWidget*, QLayout*, Stretch, Grow>;

QBoxLayout* row(const QList<Part>& parts, int spacing = gap::small);
QBoxLayout* column(const QList<Part>& parts, int spacing = gap::small);
QLayout* padded(QLayout* layout, int horizontal, int vertical);
QWidget* widgetOf(QLayout* layout);
/// On the second background colour.
QWidget* shaded(QWidget* widget);
/// A field below its label.
QLayout* labelled(const QString& label, QWidget* field);
QWidget* rule(Qt::Orientation orientation = Qt::Horizontal);
QScrollArea* scrolling(QWidget* content, const QString& accessibleName);
/// The content itself if it is at most this tall at this width, and otherwise an area of that height that scrolls it.
QWidget* withinHeight(QWidget* content, QSize room, const QString& accessibleName);
/// A narrow column in the middle of a page.
QLayout* centredSheet(const QList<Part>& parts);
QLayout* titleWithIcon(const QString& title);
/// Rows of one height, chosen whole, with no grid or frame.
void asPlainTable(QTableView* table);
/// Removes and deletes everything in it.
void clearLayout(QLayout* layout);

Text* heading(const QString& title);
/// A heading, with these parts at the other end of its line.
QLayout* sectionHeading(const QString& title, const QList<Part>& aside = {});
QLayout* sectionHeading(Text* title, const QList<Part>& aside);
Text* muted(const QString& text, Face face = Face::Small);

/// Never the default button.
QPushButton* button(const QString& label, const QString& objectName);
QPushButton* link(const QString& label, const QString& objectName);
/// Others' text on a button, where "&" would name a shortcut.
QString buttonLabel(QString text);

template <class W>
W* named(W* widget, const QString& objectName) {
    widget->setObjectName(objectName);
    return widget;
}

} // namespace keyturn::desktop
