# The toolchain of ./run windows.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# Stripped here, since cpack would strip only one of the two copies. Stacks are as deep as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-s -Wl,--stack,8388608")
