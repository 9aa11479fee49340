#include "desktop/diff/text_dialog.h"

#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

namespace keyturn::desktop {

TextDialog::TextDialog(const QString& title, const QString& text, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Dry run"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* headline = new Text({{title, Face::Title}});
    headline->setMostLines(2);
    auto* whole = named(new QPlainTextEdit(shown(text, Lines::Many)), "wholeText");
    whole->setAccessibleName(windowTitle());
    whole->setReadOnly(true);
    whole->setTabChangesFocus(true);
    whole->setFont(fontOf(Face::Mono));
    auto* find = named(new QLineEdit, "findInText");
    find->setPlaceholderText(tr("Find; Enter goes to the next match"));
    find->setAccessibleName(find->placeholderText());
    QPushButton* close = button(tr("Close"), "close");
    setLayout(padded(column({headline, find, Grow{whole}, row({Stretch(), close})}), gap::page, gap::large));
    resize(QSize(1040, 660).boundedTo(parent->window()->size()));

    new QShortcut(QKeySequence::Find, this, find, qOverload<>(&QWidget::setFocus));
    connect(find, &QLineEdit::returnPressed, this, [whole, find] {
        if (!whole->find(find->text())) {
            whole->moveCursor(QTextCursor::Start);
            whole->find(find->text());
        }
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    whole->setFocus();
}

} // namespace keyturn::desktop
