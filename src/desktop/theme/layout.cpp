#include "desktop/theme/layout.h"

#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

namespace keyturn::desktop {
namespace {

QBoxLayout* filled(QBoxLayout* layout, const QList<Part>& parts, int spacing) {
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Part& part : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&part)) {
            layout->addWidget(*widget);
        } else if (const auto* inner = std::get_if<QLayout*>(&part)) {
            layout->addLayout(*inner);
        } else if (const auto* growing = std::get_if<Grow>(&part)) {
            layout->addWidget(growing->widget, 1);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

} // namespace

QBoxLayout* row(const QList<Part>& parts, int spacing) {
    return filled(new QHBoxLayout, parts, spacing);
}

QBoxLayout* column(const QList<Part>& parts, int spacing) {
    return filled(new QVBoxLayout, parts, spacing);
}

QLayout* padded(QLayout* layout, int horizontal, int vertical) {
    layout->setContentsMargins(horizontal, vertical, horizontal, vertical);
    return layout;
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* shaded(QWidget* widget) {
    widget->setBackgroundRole(QPalette::AlternateBase);
    widget->setAutoFillBackground(true);
    return widget;
}

QLayout* labelled(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    return column({new Text({{label}}), field}, gap::tiny);
}

QWidget* rule(Qt::Orientation orientation) {
    auto* line = new QWidget;
    line->setBackgroundRole(QPalette::Midlight);
    line->setAutoFillBackground(true);
    orientation == Qt::Horizontal ? line->setFixedHeight(1) : line->setFixedWidth(1);
    return line;
}

QScrollArea* scrolling(QWidget* content, const QString& accessibleName) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setAccessibleName(accessibleName);
    area->setWidget(content);
    return area;
}

QWidget* withinHeight(QWidget* content, QSize room, const QString& accessibleName) {
    if (content->heightForWidth(room.width()) <= room.height()) {
        return content;
    }
    QScrollArea* area = scrolling(content, accessibleName);
    area->setFixedHeight(room.height());
    return area;
}

QLayout* centredSheet(const QList<Part>& parts) {
    QWidget* sheet = widgetOf(column(parts, gap::medium));
    sheet->setFixedWidth(sheet->fontMetrics().height() * 26);
    return column({Stretch(), row({Stretch(), sheet, Stretch()}), Stretch()});
}

QLayout* titleWithIcon(const QString& title) {
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(40));
    return row({icon, Grow{new Text({{title, Face::Title}})}}, gap::medium);
}

void asPlainTable(QTableView* table) {
    table->setShowGrid(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    const int rowHeight = table->fontMetrics().height() + gap::medium - 1;
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setMinimumSectionSize(rowHeight);
    table->verticalHeader()->setDefaultSectionSize(rowHeight);
    table->horizontalHeader()->setFixedHeight(rowHeight);
    table->horizontalHeader()->setSectionsClickable(false);
}

void clearLayout(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            // One of its buttons may be the reason for the change.
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
    }
}

Text* heading(const QString& title) {
    return muted(title, Face::Heading);
}

QLayout* sectionHeading(const QString& title, const QList<Part>& aside) {
    return sectionHeading(heading(title), aside);
}

QLayout* sectionHeading(Text* title, const QList<Part>& aside) {
    QBoxLayout* line = row(QList<Part>{title, Stretch()} + aside);
    line->addStrut(QFontMetrics(fontOf(Face::SmallStrong)).height() + gap::small);
    return line;
}

Text* muted(const QString& text, Face face) {
    return new Text({{text, face, Tone::Muted}});
}

QPushButton* button(const QString& label, const QString& objectName) {
    auto* made = named(new QPushButton(label), objectName);
    made->setAutoDefault(false);
    made->setFont(fontOf(Face::Strong));
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return made;
}

QPushButton* link(const QString& label, const QString& objectName) {
    QPushButton* made = button(label, objectName);
    made->setFlat(true);
    made->setFont(fontOf(Face::SmallStrong));
    made->setCursor(Qt::PointingHandCursor);
    return made;
}

QString buttonLabel(QString text) {
    return text.replace('&', "&&");
}

} // namespace keyturn::desktop
