keyturn_add_tests(cli
    SUITES commands mcp_policy reports submit verify
    WINDOWS windows
    NOT_WINDOWS recorded_calls run
    ON_POSTGRES reports
    SOURCES ../support/console_main.cpp
    LIBRARIES keyturn_cli
)
add_dependencies(cli_tests keyturn keyturn-cli)
if(WIN32)
    add_executable(echo_tool echo_tool.cpp)
    target_link_libraries(echo_tool PRIVATE Qt6::Core)
    keyturn_add_windows_resources(echo_tool "A tool for the tests")
    add_dependencies(cli_tests echo_tool)
    set_source_files_properties(windows_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
