# One library for each folder. A folder may include only itself and what it stands on.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(base formatting Boost::headers Threads::Threads)
add_layer(rules base)
add_layer(sgf rules)
add_layer(playout rules)
add_layer(tactics playout)
add_layer(search tactics)
add_layer(judge tactics)
add_layer(player search judge)
add_layer(settings rules Boost::program_options)
add_layer(engine player settings sgf)
add_layer(gtp engine)
add_layer(app gtp logging)

add_executable(ponnuki app/main.cpp)
target_link_libraries(ponnuki PRIVATE app)

target_include_directories(base PUBLIC .)
target_compile_definitions(base PUBLIC PONNUKI_VERSION="${PROJECT_VERSION}")
if(PONNUKI_STANDALONE)
  set_source_files_properties(base/fmt_library.cpp app/logging.cpp PROPERTIES
    COMPILE_DEFINITIONS FMT_HEADER_ONLY)
endif()
set(weights "${PROJECT_SOURCE_DIR}/data/weights.bin")
set_source_files_properties(base/platform.cpp PROPERTIES
  OBJECT_DEPENDS "${weights}" COMPILE_DEFINITIONS PONNUKI_WEIGHTS_FILE="${weights}")

if(UNIX)
  add_layer(lab engine Boost::regex ZLIB::ZLIB)
  add_executable(ponnuki-lab lab/main.cpp)
  target_link_libraries(ponnuki-lab PRIVATE lab)
endif()
