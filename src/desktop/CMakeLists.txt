set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOUIC ON)
set(CMAKE_AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

add_library(keyturn_desktop STATIC
    admin/administration_page.cpp
    admin/change_dialog.cpp
    admin/freeze_dialog.cpp
    admin/policy_editor.cpp
    admin/rule_tables.cpp
    admin/sections.cpp
    admin/source_editor.cpp
    admin/stand_in_dialog.cpp
    audit/download_progress.cpp
    audit/export_dialog.cpp
    audit/receipt_file.cpp
    audit/witness_banner.cpp
    batch/batch.cpp
    batch/batch_dialog.cpp
    batch/batch_table.cpp
    batch/run_step_up_dialog.cpp
    batch/run_summary.cpp
    card/activity_list.cpp
    card/activity_panel.cpp
    card/card_body.cpp
    card/card_header.cpp
    card/comment_box.cpp
    card/compare_dialog.cpp
    card/dry_run_section.cpp
    card/entry_table.cpp
    card/evidence_list.cpp
    card/facts_section.cpp
    card/findings_panel.cpp
    card/notices.cpp
    card/parameter_model.cpp
    card/parameter_table.cpp
    card/plan_summary.cpp
    card/risk_section.cpp
    card/source_passage.cpp
    decision/approval_dialog.cpp
    decision/approve_button.cpp
    decision/choices.cpp
    decision/decider.cpp
    decision/decision_bar.cpp
    decision/decision_dialog.cpp
    decision/decision_flow.cpp
    decision/edit_dialog.cpp
    decision/list_editor.cpp
    decision/note_dialog.cpp
    decision/recall_strip.cpp
    decision/reject_dialog.cpp
    decision/reject_reasons.cpp
    decision/step_up_dialog.cpp
    decision/take_back_action.cpp
    decision/typed_value.cpp
    decision/value_editor.cpp
    diff/background.cpp
    diff/diff_dialog.cpp
    diff/diff_layout.cpp
    diff/diff_model.cpp
    diff/diff_table.cpp
    diff/diff_words.cpp
    diff/file_list.cpp
    diff/text_dialog.cpp
    inbox/filter_dialog.cpp
    inbox/filter_menu.cpp
    inbox/history_table.cpp
    inbox/inbox_pane.cpp
    inbox/listing.cpp
    inbox/queue_list.cpp
    inbox/request_list.cpp
    inbox/request_list_model.cpp
    inbox/request_row.cpp
    inbox/saved_views.cpp
    insights/backtest_dialog.cpp
    insights/backtest_view.cpp
    insights/bar_chart.cpp
    insights/chart_table.cpp
    insights/charts.cpp
    insights/insights_page.cpp
    insights/money_overview.cpp
    main_window.cpp
    menus/actions.cpp
    menus/help_dialogs.cpp
    menus/menu_bar.cpp
    platform/${KEYTURN_PLATFORM}.cpp
    platform/system_desktop.h
    practice/practice_button.cpp
    practice/practice_dialog.cpp
    queues/queue.cpp
    review/card_pane.cpp
    review/team_actions.cpp
    review/team_dialog.cpp
    signin/account_banner.cpp
    signin/authenticator_secret.cpp
    signin/credentials_field.cpp
    signin/demo_banner.cpp
    signin/demo_process.cpp
    signin/factor_dialog.cpp
    signin/invitation_dialog.cpp
    signin/keychain_banner.cpp
    signin/qr_code.cpp
    signin/security_dialog.cpp
    signin/sign_in_page.cpp
    status_strip.cpp
    theme/accessibility.cpp
    theme/badge.cpp
    theme/banner.cpp
    theme/copying.cpp
    theme/day_field.cpp
    theme/field_list.cpp
    theme/file_choice.cpp
    theme/layout.cpp
    theme/menu_choices.cpp
    theme/periods.cpp
    theme/section_columns.cpp
    theme/section_list.cpp
    theme/style.cpp
    theme/text.cpp
    theme/theme.cpp
    theme/theme_switch.cpp
    words/amount_param.cpp
    words/finding_words.cpp
    words/param_words.cpp
    words/request_words.cpp
    words/server_words.cpp
    words/team_words.cpp
    words/translations.cpp
    words/value_words.cpp
    workspace.cpp
    workstation/alerts.cpp
    workstation/idle_lock.cpp
    workstation/lock_page.cpp
    workstation/proxy_banner.cpp
    workstation/single_instance.cpp
    workstation/storage_banner.cpp
)
target_link_libraries(keyturn_desktop PUBLIC keyturn_account Qt6::Widgets PRIVATE PkgConfig::qrencode)
set_source_files_properties(platform/${KEYTURN_PLATFORM}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
    target_link_libraries(keyturn_desktop PRIVATE wtsapi32)
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(keyturn_desktop PUBLIC Qt6::DBus)
endif()
qt_add_resources(keyturn_desktop icons PREFIX / BASE ${KEYTURN_RESOURCES} FILES ${KEYTURN_RESOURCES}/icons/keyturn.png)
target_precompile_headers(keyturn_desktop PRIVATE
    <QAbstractItemView> <QApplication> <QBoxLayout> <QDialog> <QJsonArray> <QJsonObject> <QNetworkAccessManager>
    <QPainter> <QPushButton> <QStyledItemDelegate> <QTimer> <chrono> <functional> <variant>)

file(GLOB translation_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(translation_files ${translation_sources} OPTIONS -silent)
qt_add_resources(keyturn_desktop translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation_files})

add_executable(keyturn WIN32 main.cpp)
target_link_libraries(keyturn PRIVATE keyturn_desktop)
keyturn_add_windows_resources(keyturn Keyturn)
