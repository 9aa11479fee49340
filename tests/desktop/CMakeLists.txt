add_library(keyturn_desktop_support STATIC checked_refunds.cpp desk.cpp gui_main.cpp keyring.cpp newer_server.cpp
    software_key.cpp)
target_link_libraries(keyturn_desktop_support PUBLIC keyturn_test_support keyturn_desktop Qt6::Sql
    PRIVATE OpenSSL::Crypto PkgConfig::fido2)

keyturn_add_tests(desktop
    SUITES accidents administration auditor batch card controls decisions demo diffs editor enrolment findings flow
           formats impact insights keychain lookups offline overrides practice proxy rejecting screens
           security_keys selection storage take_back team widths witness workstation
    SOURCES single_sign_on_test.cpp
    LIBRARIES keyturn_desktop_support
    LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/in-private-session
)
add_dependencies(desktop_tests keyturn keyturn-cli)
# Its identity provider is an npm package.
add_test(NAME desktop.single_sign_on COMMAND ${PROJECT_SOURCE_DIR}/tests/interop/with-packages
    ${CMAKE_CURRENT_SOURCE_DIR}/in-private-session $<TARGET_FILE:desktop_tests> single_sign_on)
set_tests_properties(desktop.single_sign_on PROPERTIES SKIP_RETURN_CODE 77)
# German has the longest labels.
set_tests_properties(desktop.screens PROPERTIES ENVIRONMENT KEYTURN_LOCALE=de_DE)

add_test(NAME desktop.translations
    COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check $<TARGET_FILE:Qt6::lupdate>)

add_subdirectory(../benchmarks ${PROJECT_BINARY_DIR}/tests/benchmarks)
