#pragma once

#include "desktop/inbox/listing.h"
#include "desktop/theme/banner.h"

#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QLineEdit>

namespace keyturn::desktop {

/// Filters on the amount, and on any parameter, fact, agent or approver. It can also save the list as a view.
class FilterDialog : public QDialog {
    Q_OBJECT

public:
    /// The fields and values that it offers are those of `samples`. Others can be typed.
    FilterDialog(const Listing& listing, const QList<RequestPtr>& samples, QWidget* parent);

    /// "Cost centre" for "param.cost_centre".
    static QString fieldTitle(const QString& name);

    void focusViewName() { m_viewName->setFocus(); }

signals:
    /// `viewName` is empty unless it is to be saved.
    void chosen(const Listing& listing, const QString& viewName);

private:
    void collect(const QList<RequestPtr>& samples);
    void addFilter(const QString& name, const QString& value);
    static QString fieldIn(const QComboBox& box);
    void apply();

    Listing m_listing;
    /// By the field's name.
    QMap<QString, QSet<QString>> m_knownValues;
    DisplayNames m_names;
    QList<std::pair<QComboBox*, QComboBox*>> m_filters;
    QGridLayout* m_grid;
    QLineEdit* m_least;
    QLineEdit* m_most;
    QLineEdit* m_viewName;
    Banner* m_problem;
};

} // namespace keyturn::desktop
