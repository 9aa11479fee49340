#pragma once

#include <QDialog>

namespace keyturn::desktop {

/// The whole of a dry run that is plain text, such as a tool's plan.
class TextDialog : public QDialog {
    Q_OBJECT
public:
    TextDialog(const QString& title, const QString& text, QWidget* parent);
};

} // namespace keyturn::desktop
