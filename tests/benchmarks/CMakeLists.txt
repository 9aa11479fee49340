# Built with the tests so that they keep compiling, and never run by CTest.
add_executable(benchmarks audit_benchmark.cpp desktop_benchmark.cpp figures.cpp)
target_link_libraries(benchmarks PRIVATE keyturn_desktop_support)
add_dependencies(benchmarks keyturn keyturn-cli)
