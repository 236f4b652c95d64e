set(Boost_USE_STATIC_LIBS ${PONNUKI_STANDALONE})
if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW)
endif()
find_package(Threads REQUIRED)
if(PONNUKI_BORROWED)
  include(cmake/BorrowedLibraries.cmake)
else()
  find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
  find_package(fmt 8 REQUIRED)
  find_package(spdlog REQUIRED)
  find_package(Iconv REQUIRED)
  find_package(nlohmann_json 3.9 REQUIRED)
endif()
if(UNIX)  # For ponnuki-lab.
  find_package(Boost 1.74 REQUIRED COMPONENTS regex)
  find_package(ZLIB REQUIRED)
endif()

# Distributions ship fmt and spdlog only as shared libraries, so a standalone build compiles
# them in from their headers.
add_library(formatting INTERFACE)
add_library(logging INTERFACE)
if(PONNUKI_STANDALONE)
  target_include_directories(formatting SYSTEM INTERFACE
    $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
  target_include_directories(logging SYSTEM INTERFACE
    $<TARGET_PROPERTY:spdlog::spdlog,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(logging INTERFACE SPDLOG_FMT_EXTERNAL)
else()
  target_link_libraries(formatting INTERFACE fmt::fmt)
  target_link_libraries(logging INTERFACE spdlog::spdlog)
endif()
