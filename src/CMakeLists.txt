# One library for each folder. A folder may include only itself and what it stands on.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|exports)\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})

  set(visible ${name})
  foreach(layer IN LISTS ARGN)
    list(APPEND visible ${visible_from_${layer}})
  endforeach()
  set(visible_from_${name} ${visible} PARENT_SCOPE)
  list(JOIN visible "|" folders)
  file(GLOB_RECURSE files ${name}/*.?pp)
  foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "\"(${folders})/")
    if(includes)
      message(SEND_ERROR "${file} reaches above its layer: ${includes}")
    endif()
  endforeach()
endfunction()

add_layer(base formatting Boost::headers Iconv::Iconv Threads::Threads)
add_layer(rules base)
add_layer(records rules)
add_layer(board rules)
add_layer(tactics board)
add_layer(playout board)
add_layer(network tactics)
add_layer(selfplay network records)
add_layer(evaluation playout network)
add_layer(search evaluation)
add_layer(remote search $<$<PLATFORM_ID:Windows>:ws2_32>)
add_layer(solver search)
add_layer(judge solver)
add_layer(player judge)
add_layer(coach judge records)
add_layer(report coach nlohmann_json::nlohmann_json)
add_layer(settings player Boost::program_options)
add_layer(engine report remote settings)
add_layer(gtp engine)
add_layer(app gtp logging)

add_executable(ponnuki app/main.cpp)
target_link_libraries(ponnuki PRIVATE app)
if(UNIX)  # Under this name it keeps GNU Go's habits.
  add_custom_command(TARGET ponnuki POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ponnuki "$<TARGET_FILE:ponnuki>-gnugo")
else()
  target_sources(ponnuki PRIVATE ../packaging/windows/ponnuki.rc)
endif()

# These bring macros, pragmas or instruction sets that are for them alone.
file(GLOB kernels network/kernel_*.cpp)
set_source_files_properties(base/platform.cpp remote/process.cpp ${kernels}
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(PONNUKI_SANITIZE)
  # Checked, these run at a thirtieth of their speed. The other kernels touch the same bytes.
  set_source_files_properties(network/kernel_avx2.cpp network/kernel_avx512.cpp PROPERTIES
    COMPILE_OPTIONS "-O2;-fno-sanitize=all")
endif()

target_include_directories(base PUBLIC .)
target_compile_definitions(base PUBLIC PONNUKI_VERSION="${PROJECT_VERSION}")
if(PONNUKI_STANDALONE)
  set_source_files_properties(base/fmt_library.cpp app/logging.cpp PROPERTIES
    COMPILE_DEFINITIONS FMT_HEADER_ONLY)
endif()
if(PONNUKI_FUZZ)
  # Playouts and the network tell a fuzzer nothing, and tracing them takes most of its time.
  foreach(layer board playout network)
    target_compile_options(${layer} PRIVATE -fno-sanitize=fuzzer-no-link)
  endforeach()
endif()
foreach(layer network solver)
  set(weights "${PROJECT_SOURCE_DIR}/data/${layer}.bin")
  set_source_files_properties(${layer}/embedded.cpp PROPERTIES
    OBJECT_DEPENDS "${weights}" COMPILE_DEFINITIONS PONNUKI_EMBEDDED_FILE="${weights}")
endforeach()

set(page "${CMAKE_CURRENT_SOURCE_DIR}/report/page")
file(GLOB parts_of_page CONFIGURE_DEPENDS "${page}/*")
set_source_files_properties(report/page.cpp PROPERTIES COMPILE_DEFINITIONS PONNUKI_PAGE_FOLDER="${page}"
  OBJECT_DEPENDS "${parts_of_page}")

if(UNIX)
  add_layer(lab engine Boost::regex ZLIB::ZLIB)
  add_executable(ponnuki-lab lab/main.cpp)
  target_link_libraries(ponnuki-lab PRIVATE lab)
endif()

# For training/.
if(UNIX AND NOT PONNUKI_SANITIZE)
  add_library(ponnuki-selfplay MODULE selfplay/exports.cpp)
  target_link_libraries(ponnuki-selfplay PRIVATE selfplay)
  # Or its C++ library would be mixed with PyTorch's.
  target_link_options(ponnuki-selfplay PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
  set_target_properties(ponnuki-selfplay PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
