cmake_minimum_required(VERSION 3.20)
# Lizzie warns about an engine whose minor version is below 15.
project(ponnuki VERSION 0.15.0 LANGUAGES CXX
        DESCRIPTION "Go engine for GTP programs, with eight rule sets and ten levels")

option(PONNUKI_STANDALONE "Link Boost, spdlog, fmt and the C++ library into the executables" ON)
option(PONNUKI_NATIVE "Optimise for this machine's processor only" OFF)
option(PONNUKI_TESTS "Build the tests" ON)
option(PONNUKI_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(PONNUKI_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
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
