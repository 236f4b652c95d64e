find_package(doctest REQUIRED)

set(suites rules records board playout tactics network selfplay evaluation search solver judge player coach report settings engine gtp)
if(UNIX)
  list(APPEND suites remote app lab)
endif()
list(FILTER suites INCLUDE REGEX "^(${PONNUKI_SUITES})$")

add_executable(ponnuki-tests support/main.cpp support/fixtures.cpp support/scripted.cpp)
target_include_directories(ponnuki-tests PRIVATE .)
target_link_libraries(ponnuki-tests PRIVATE gtp selfplay doctest::doctest $<TARGET_NAME_IF_EXISTS:lab>)
target_compile_definitions(ponnuki-tests PRIVATE
  PONNUKI_ENGINE="$<TARGET_FILE:ponnuki>" PONNUKI_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  $<$<BOOL:${UNIX}>:PONNUKI_LAB="$<TARGET_FILE:ponnuki-lab>">)
if(PONNUKI_SANITIZE)
  target_compile_definitions(ponnuki-tests PRIVATE PONNUKI_SANITIZED)
endif()
# The time goes into the layers under test, and optimising doctest's macros takes minutes.
target_compile_options(ponnuki-tests PRIVATE -O0)
set_source_files_properties(solver/exhaustive.cpp PROPERTIES COMPILE_OPTIONS -O2)
set_target_properties(ponnuki-tests PROPERTIES UNITY_BUILD_MODE GROUP)
add_dependencies(ponnuki-tests ponnuki)

foreach(suite IN LISTS suites)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*.cpp)
  target_sources(ponnuki-tests PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${suite})
  # One test a file, so that a long suite keeps every core busy.
  file(GLOB files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${suite}/*_test.cpp)
  foreach(file IN LISTS files)
    add_test(NAME ${file} COMMAND ponnuki-tests --source-file=*/tests/${file})
  endforeach()
endforeach()

# For processors/run.sh.
add_executable(network-digest processors/digest.cpp)
target_include_directories(network-digest PRIVATE .)
target_link_libraries(network-digest PRIVATE network)

if(UNIX)
  add_dependencies(ponnuki-tests ponnuki-lab)
  file(GLOB scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/gtp-scripts/*.tst")
  foreach(script IN LISTS scripts)
    get_filename_component(name "${script}" NAME)
    add_test(NAME ${name} COMMAND ponnuki-lab regress --strict "${script}"
             --engine "'$<TARGET_FILE:ponnuki>'")
  endforeach()

  add_test(NAME sabaki COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/sabaki/run.sh"
           $<TARGET_FILE:ponnuki> "${CMAKE_CURRENT_BINARY_DIR}/sabaki")
  add_test(NAME page COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/page/run.sh"
           $<TARGET_FILE:ponnuki> "${CMAKE_CURRENT_BINARY_DIR}/page")
  set_tests_properties(sabaki page PROPERTIES SKIP_RETURN_CODE 77)
endif()

if(PONNUKI_FUZZ)
  foreach(name gtp_lines sgf_file server_record regression_file commands)
    add_executable(fuzz-${name} fuzz/${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE gtp lab -fsanitize=fuzzer)
  endforeach()
endif()
