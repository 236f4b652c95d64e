#pragma once

#if defined(_WIN32)
#define PONNUKI_CONSTANTS ".section .rdata,\"dr\"\n"
#elif defined(__APPLE__)
#define PONNUKI_CONSTANTS ".const_data\n"
#else
#define PONNUKI_CONSTANTS ".section .rodata\n"
#endif

// NOLINTBEGIN(bugprone-macro-parentheses)
// Puts a file into the executable, between the arrays `begin` and `end`. The assembler takes it as
// it is; as an array literal it would take a minute to compile.
#define PONNUKI_EMBED(begin, end, path)                                                           \
  asm(PONNUKI_CONSTANTS "ponnuki_" #begin ":\n.incbin \"" path "\"\nponnuki_" #end ":\n.text\n"); \
  extern const char begin[] asm("ponnuki_" #begin);                                               \
  extern const char end[] asm("ponnuki_" #end)
// NOLINTEND(bugprone-macro-parentheses)
