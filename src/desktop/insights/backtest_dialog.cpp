#include "desktop/insights/backtest_dialog.h"

#include "client/api/policy_loading.h"
#include "desktop/insights/backtest_view.h"
#include "desktop/theme/file_choice.h"
#include "desktop/theme/layout.h"

#include <QFileInfo>
#include <QPushButton>

namespace keyturn::desktop {

BacktestDialog::BacktestDialog(client::Session& session, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Try a policy"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* view = new BacktestView(session, this);
    QPushButton* choose = button(tr("Choose a policy file…"), "choosePolicy");
    QPushButton* close = button(tr("Close"), "close");
    Text* purpose = muted(
        tr("All past requests are filed again under a draft, by the same rules. The current policy does not change."),
        Face::Body);
    setLayout(padded(column({new Text({{windowTitle(), Face::Title}}), row({Grow{purpose}, choose}), Grow{view},
                             row({Stretch(), close})},
                            gap::medium),
                     gap::page, gap::large));
    resize(QSize(1000, 660).boundedTo(parent->window()->size()));

    const auto run = [view, &session](const QString& path) {
        view->clear();
        client::loadPolicy(
            session.api(), path, readPolicyFile(path),
            {view, [view, path](const Result<QString>& source) { view->replay(QFileInfo(path).fileName(), source); }});
    };
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(choose, &QPushButton::clicked, this,
            [this, run] { askForFileToOpen(this, tr("Policies (*.toml);;All files (*)"), run); });
    connect(view, &BacktestView::requestAsked, this, [this](const QString& id) {
        accept();
        emit requestAsked(id);
    });
}

} // namespace keyturn::desktop
