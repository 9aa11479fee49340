keyturn_add_tests(desktop
    SUITES accidents card controls decisions demo editor keychain offline
    SOURCES desk.cpp gui_main.cpp keyring.cpp
    LIBRARIES keyturn_desktop keyturn_server
    LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/in-private-session
)
add_dependencies(desktop_tests keyturn)
