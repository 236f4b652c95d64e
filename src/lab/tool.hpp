#pragma once

#include "settings/arguments.hpp"

namespace ponnuki::lab {

struct Tool {
  std::string_view name;
  std::string_view operands;  // Empty if it takes none.
  std::string_view summary;
  std::vector<Option> options;
  int (*run)(const Arguments&);  // Returns the exit status.
  std::string_view method = {};  // For --help, where the summary does not say enough.
};

// One file each.
Tool agreement_tool();
Tool bench_tool();
Tool dead_stones_tool();
Tool heuristic_tool();
Tool likeness_tool();
Tool match_tool();
Tool races_tool();
Tool ranks_tool();
Tool recount_tool();
Tool regress_tool();
Tool reviews_tool();
Tool tune_tool();

}  // namespace ponnuki::lab
