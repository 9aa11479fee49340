# Built with the tests so that they keep compiling, and never run by CTest.
add_library(keyturn_figures STATIC figures.cpp)
target_link_libraries(keyturn_figures PUBLIC keyturn_test_support)

add_executable(server_benchmarks audit_benchmark.cpp checks_benchmark.cpp cycle_benchmark.cpp load.cpp
    scale_benchmark.cpp sql_benchmark.cpp ../server/driver.cpp ../server/shop.cpp ../support/console_main.cpp)
target_link_libraries(server_benchmarks PRIVATE keyturn_figures)

add_executable(desktop_benchmarks desktop_benchmark.cpp)
target_link_libraries(desktop_benchmarks PRIVATE keyturn_figures keyturn_desktop_support)
add_dependencies(desktop_benchmarks keyturn)

add_executable(lean_connector lean_connector.cpp)
target_link_libraries(lean_connector PRIVATE keyturn_server)
add_dependencies(server_benchmarks lean_connector)
