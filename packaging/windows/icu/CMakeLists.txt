# The part of ICU that Keyturn uses: character properties and the check for mixed scripts.
# ICU's own build would add 30 MB of locale data, and needs a second, native build first.
cmake_minimum_required(VERSION 3.25)
project(IcuSubset C CXX ASM)
set(CMAKE_CXX_STANDARD 17)

file(GLOB common ${ICU_SOURCE}/common/*.cpp)
add_library(icuuc STATIC ${common} ${ICU_DATA})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION PUBLIC U_STATIC_IMPLEMENTATION)
target_include_directories(icuuc PUBLIC ${ICU_SOURCE}/common)

set(spoof uspoof.cpp uspoof_impl.cpp scriptset.cpp ucln_in.cpp)
list(TRANSFORM spoof PREPEND ${ICU_SOURCE}/i18n/)
add_library(icui18n STATIC ${spoof})
target_compile_definitions(icui18n PRIVATE U_I18N_IMPLEMENTATION)
target_link_libraries(icui18n PRIVATE icuuc)

install(TARGETS icuuc icui18n)
install(DIRECTORY ${ICU_SOURCE}/common/unicode ${ICU_SOURCE}/i18n/unicode TYPE INCLUDE)
