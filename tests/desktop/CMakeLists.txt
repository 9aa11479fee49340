add_library(keyturn_desktop_support STATIC authenticator.cpp checked_refunds.cpp desk.cpp gui_main.cpp
    keyring_${KEYTURN_PLATFORM}.cpp)
target_link_libraries(keyturn_desktop_support PUBLIC keyturn_test_support keyturn_desktop Qt6::Sql
    PRIVATE OpenSSL::Crypto PkgConfig::fido2)

keyturn_add_tests(desktop
    SUITES accidents administration batch card controls decisions demo diffs editor findings flow formats impact
           insights languages lookups offline outages overrides practice proxy rejecting selection storage take_back team witness
    WINDOWS windows
    NOT_WINDOWS auditor enrolment keychain screen_reader screens security_keys widths workstation
    LIBRARIES keyturn_desktop_support
    LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/in-private-session
)
add_dependencies(desktop_tests keyturn keyturn-cli)
# German has the longest labels.
set_tests_properties(desktop.languages PROPERTIES ENVIRONMENT KEYTURN_LOCALE=de_DE)

if(WIN32)
    add_library(webauthn MODULE webauthn_stand_in.cpp authenticator.cpp)
    set_target_properties(webauthn PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    target_include_directories(webauthn PRIVATE ..)
    target_link_libraries(webauthn PRIVATE Qt6::Core OpenSSL::Crypto PkgConfig::fido2)
    add_dependencies(desktop_tests webauthn)
    target_link_libraries(desktop_tests PRIVATE crypt32)
    set_source_files_properties(keyring_windows.cpp windows_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    return()
endif()

set_tests_properties(desktop.screens PROPERTIES ENVIRONMENT KEYTURN_LOCALE=de_DE)
target_sources(keyturn_desktop_support PRIVATE software_key.cpp)
target_sources(desktop_tests PRIVATE single_sign_on_test.cpp)
# Its identity provider is an npm package.
add_test(NAME desktop.single_sign_on COMMAND ${PROJECT_SOURCE_DIR}/tests/interop/with-packages
    ${CMAKE_CURRENT_SOURCE_DIR}/in-private-session $<TARGET_FILE:desktop_tests> single_sign_on)
set_tests_properties(desktop.single_sign_on PROPERTIES SKIP_RETURN_CODE 77)

add_test(NAME desktop.translations
    COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check $<TARGET_FILE:Qt6::lupdate>)

add_subdirectory(../benchmarks ${PROJECT_BINARY_DIR}/tests/benchmarks)
