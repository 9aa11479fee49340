add_library(keyturn_desktop_support STATIC desk.cpp gui_main.cpp keyring.cpp)
target_link_libraries(keyturn_desktop_support PUBLIC keyturn_test_support keyturn_desktop keyturn_server)

keyturn_add_tests(desktop
    SUITES accidents auditor batch card controls decisions demo editor flow insights keychain offline proxy screens
           witness workstation
    LIBRARIES keyturn_desktop_support
    LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/in-private-session
)
add_dependencies(desktop_tests keyturn keyturn-cli)
# German has the longest labels.
set_tests_properties(desktop.screens PROPERTIES ENVIRONMENT KEYTURN_LOCALE=de_DE)

add_test(NAME desktop.translations
    COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check $<TARGET_FILE:Qt6::lupdate>)

add_subdirectory(../benchmarks ${PROJECT_BINARY_DIR}/tests/benchmarks)
