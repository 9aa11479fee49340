find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(keyturn_test_support STATIC
    support/demo_server.cpp
    support/fake_connector.cpp
    support/fixtures.cpp
    support/program.cpp
    support/suite.cpp
)
target_include_directories(keyturn_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(keyturn_test_support PUBLIC
    KEYTURN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" KEYTURN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(keyturn_test_support PUBLIC keyturn_core Qt6::Network Qt6::Sql Qt6::Test)
add_dependencies(keyturn_test_support keyturn-server)

# One program a layer. Each suite is SUITE_test.cpp, and a test of its own to CTest.
function(keyturn_add_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SUITES;SOURCES;LIBRARIES;LAUNCHER")
    list(TRANSFORM arg_SUITES APPEND _test.cpp OUTPUT_VARIABLE suite_sources)
    add_executable(${layer}_tests ${suite_sources} ${arg_SOURCES})
    target_link_libraries(${layer}_tests PRIVATE keyturn_test_support ${arg_LIBRARIES})
    foreach(suite IN LISTS arg_SUITES)
        add_test(NAME ${layer}.${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${layer}_tests> ${suite})
    endforeach()
endfunction()

add_subdirectory(cli)
add_subdirectory(core)
add_subdirectory(desktop)
add_subdirectory(interop)
add_subdirectory(server)
add_subdirectory(simulation)
