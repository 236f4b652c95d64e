#pragma once

#if defined(_WIN32)
#define PONNUKI_CONSTANTS ".section .rdata,\"dr\"\n"
#elif defined(__APPLE__)
#define PONNUKI_CONSTANTS ".const_data\n"
#else
#define PONNUKI_CONSTANTS ".section .rodata\n"
#endif

// Global, because the linker for Arm confuses local symbols that are reached through its table.
#define PONNUKI_LABEL(name) ".globl ponnuki_" #name "\nponnuki_" #name ":\n"

// Puts a file into the executable, between the arrays `begin` and `end`. The assembler takes it as
// it is; as an array literal it would take a minute to compile.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define PONNUKI_EMBED(begin, end, path)                                            \
  asm(PONNUKI_CONSTANTS PONNUKI_LABEL(begin) ".incbin \"" path                     \
                                             "\"\n" PONNUKI_LABEL(end) ".text\n"); \
  extern const char begin[] asm("ponnuki_" #begin);                                \
  extern const char end[] asm("ponnuki_" #end)
// NOLINTEND(bugprone-macro-parentheses)
