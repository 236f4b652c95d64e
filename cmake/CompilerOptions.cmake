# No fused multiply-add, so that a seed gives the same game on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                    -fno-math-errno -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # Raised by correct std::string code (GCC bug 105329).
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # The fast board joins conditions with & and | on purpose, to avoid branches.
  add_compile_options(-Wno-unknown-warning-option -Wno-bitwise-instead-of-logical)
  # Boost 1.74 uses std::unary_function, which libc++ 16 hides.
  add_compile_definitions(_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)
endif()
# The trainer loads the lower layers as a shared library. With hidden symbols that costs nothing.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(PONNUKI_NATIVE)
  add_compile_options(-march=native)
endif()

if(PONNUKI_FUZZ AND NOT PONNUKI_FUZZ STREQUAL "build-only")
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(PONNUKI_SANITIZE)
  add_compile_options(-fsanitize=${PONNUKI_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PONNUKI_SANITIZE})
elseif(PONNUKI_STANDALONE AND WIN32)
  add_link_options(-static)
elseif(PONNUKI_STANDALONE AND NOT APPLE)
  add_link_options(-static-libstdc++ -static-libgcc)
endif()
