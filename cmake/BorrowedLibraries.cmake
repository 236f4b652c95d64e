# Debian has none of our libraries for MinGW. These targets stand in for their packages, and are
# made of what packaging/windows/borrow.sh has put into the folder PONNUKI_BORROWED.
foreach(library Boost::headers fmt::fmt spdlog::spdlog nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${PONNUKI_BORROWED}/include")
endforeach()

file(GLOB sources "${PONNUKI_BORROWED}/program_options/*.cpp")
add_library(program_options STATIC ${sources})
target_link_libraries(program_options PUBLIC Boost::headers)
target_compile_definitions(program_options PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)  # Quiets a note.
add_library(Boost::program_options ALIAS program_options)

enable_language(C)
add_library(win_iconv STATIC "${PONNUKI_BORROWED}/win_iconv.c")
target_include_directories(win_iconv INTERFACE packaging/windows)
add_library(Iconv::Iconv ALIAS win_iconv)
