cmake_minimum_required(VERSION 3.20)
# Lizzie warns about an engine whose minor version is below 15.
project(ponnuki VERSION 0.15.0 LANGUAGES CXX
        DESCRIPTION "Go engine for GTP programs, with eight rule sets and ten levels")

option(PONNUKI_STANDALONE "Link Boost, spdlog, fmt and the C++ library into the executables" ON)
option(PONNUKI_NATIVE "Optimise for this machine's processor only" OFF)
option(PONNUKI_TESTS "Build the tests" ON)
set(PONNUKI_SUITES ".*" CACHE STRING "The folders of tests/ to build, such as search|coach")
set(PONNUKI_FUZZ OFF CACHE STRING
    "Build the libFuzzer targets (needs Clang): ON, or build-only without the slow tracing")
option(CMAKE_UNITY_BUILD "Compile each folder as one file, which makes a first build far quicker" ON)
set(PONNUKI_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # So that a layer need not wait for those below it.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(cmake/Dependencies.cmake)
include(cmake/CompilerOptions.cmake)
add_subdirectory(src)
if(PONNUKI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
include(cmake/Packaging.cmake)
