#pragma once

#include "core/request/version.h"

#include <QDialog>

namespace keyturn::desktop {

/// Two requests, or two versions of one, field by field.
class CompareDialog : public QDialog {
    Q_OBJECT
public:
    struct Side {
        QString label;
        Version version;
    };

    CompareDialog(const Side& earlier, const Side& later, QWidget* parent);
};

} // namespace keyturn::desktop
