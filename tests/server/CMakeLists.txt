keyturn_add_tests(server
    SUITES administration agents audit authority backup checks comments confirming connector connector_check controls decision demo duplicates edit endless_files
           executor failover filing first_run free_text intake isolation load main_job month_end operations payment_run policy_change policy_files practice preview
           readers reading redirection related reloading retention roles rollback search_filters sign_in sql_faults sql_rows sqlite startup steps store tampering tenants tier timing undo upgrade values
    ON_POSTGRES administration backup checks confirming duplicates executor month_end nodes policy_change reading related search_filters steps store tampering

    SOURCES ../support/console_main.cpp attacked_server.cpp driver.cpp full_disk_test.cpp shop.cpp target_connector.cpp
)
add_dependencies(server_tests keyturn-cli)
target_link_libraries(server_tests PRIVATE SQLite::SQLite3)
add_test(NAME server.full_disk
    COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with-small-disk $<TARGET_FILE:server_tests> full_disk)
set_tests_properties(server.full_disk PROPERTIES SKIP_RETURN_CODE 77)
