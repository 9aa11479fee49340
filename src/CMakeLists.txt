# Wire structs are filled by naming only the members that differ from their defaults.
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${KEYTURN_WARNINGS_AS_ERRORS})

set(KEYTURN_RESOURCES ${PROJECT_SOURCE_DIR}/resources)

add_subdirectory(core)
add_subdirectory(command_line)
if(KEYTURN_SERVER)
    add_subdirectory(server)
endif()
add_subdirectory(client)
add_subdirectory(cli)
add_subdirectory(desktop)
