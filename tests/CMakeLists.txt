find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
if(WIN32)
    # The programs are optimised, as they are shipped. The tests themselves need not be.
    add_compile_options(-O0 -U_FORTIFY_SOURCE)
endif()

add_library(keyturn_test_support STATIC
    support/demo_server.cpp
    support/fake_connector.cpp
    support/fixtures.cpp
    support/installed_server.cpp
    support/large_proposals.cpp
    support/postgres.cpp
    support/program.cpp
    support/relay.cpp
    support/suite.cpp
)
if(NOT WIN32)
    target_sources(keyturn_test_support PRIVATE support/line.cpp)
endif()
target_include_directories(keyturn_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(keyturn_test_support PUBLIC
    KEYTURN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" KEYTURN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(keyturn_test_support PUBLIC keyturn_server Qt6::Test PRIVATE OpenSSL::SSL)
add_dependencies(keyturn_test_support keyturn-server)

# One program a layer. Each suite is SUITE_test.cpp, and a test of its own to CTest. ON_POSTGRES are run
# against that database, whether or not they are among SUITES. The WINDOWS and NOT_WINDOWS suites are for one system.
function(keyturn_add_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SUITES;WINDOWS;NOT_WINDOWS;ON_POSTGRES;SOURCES;LIBRARIES;LAUNCHER")
    if(WIN32)
        list(APPEND arg_SUITES ${arg_WINDOWS})
        set(arg_ON_POSTGRES "")
        set(arg_LAUNCHER ${CMAKE_CROSSCOMPILING_EMULATOR})
    else()
        list(APPEND arg_SUITES ${arg_NOT_WINDOWS})
    endif()
    set(suite_sources ${arg_SUITES} ${arg_ON_POSTGRES})
    list(REMOVE_DUPLICATES suite_sources)
    list(TRANSFORM suite_sources APPEND _test.cpp)
    add_executable(${layer}_tests ${suite_sources} ${arg_SOURCES})
    target_link_libraries(${layer}_tests PRIVATE keyturn_test_support ${arg_LIBRARIES})
    foreach(suite IN LISTS arg_SUITES)
        add_test(NAME ${layer}.${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${layer}_tests> ${suite})
        # Qt only warns of a connection that fails. With mingw-w64, one does if its signal comes from a list of constants.
        set_tests_properties(${layer}.${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "QObject::connect")
        if(WIN32 AND layer STREQUAL desktop)
            # Under Wine, they share one display, home folder and Credential Manager.
            set_tests_properties(${layer}.${suite} PROPERTIES RESOURCE_LOCK wine_desktop)
        endif()
    endforeach()
    foreach(suite IN LISTS arg_ON_POSTGRES)
        add_test(NAME postgres.${suite}
            COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with-postgres $<TARGET_FILE:${layer}_tests> ${suite})
    endforeach()
endfunction()

add_subdirectory(cli)
add_subdirectory(core)
add_subdirectory(desktop)
if(NOT WIN32)
    add_subdirectory(fuzz)
    add_subdirectory(interop)
    add_subdirectory(server)
    add_subdirectory(simulation)
endif()
