set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Most of a file's time goes into the headers of Qt and Eigen, so several files are compiled as one. The files of a
# library must therefore give different names to what they keep to themselves.
option(CMAKE_UNITY_BUILD "Compile several files as one" ON)
# Running moc need not wait for the libraries below.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(TISSUARY_CCACHE ccache)
if(TISSUARY_CCACHE)
    # Relative paths let checkouts share one cache; the sloppiness lets it serve precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=pch_defines,time_macros "${TISSUARY_CCACHE}")
endif()

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)

if(MSVC)
    add_compile_options(/W4)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TISSUARY_WARNINGS_AS_ERRORS})

find_program(TISSUARY_MOLD mold)
if(TISSUARY_MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

if(TISSUARY_SANITIZERS)
    add_compile_options(-fsanitize=${TISSUARY_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TISSUARY_SANITIZERS})
endif()

# For a folder in which little time is spent: under the sanitizers it compiles far sooner like this.
function(tissuary_hurry_under_sanitizers)
    if(TISSUARY_SANITIZERS AND NOT TISSUARY_FUZZ)
        add_compile_options(-O0)
    endif()
endfunction()
