// Well-formed commands in any order, on small boards.

#include "fuzzing.hpp"

namespace ponnuki {
namespace {

// %c is a colour, %p a point, %n a number from 1 to 6 and %r a rule set.
constexpr std::string_view kTemplates[]{"play %c %p",
                                        "play %c %p",
                                        "play %c %p",
                                        "play %c %p",
                                        "play %c pass",
                                        "play %c resign",
                                        "genmove %c",
                                        "kgs-genmove_cleanup %c",
                                        "reg_genmove %c",
                                        "restricted_genmove %c %p %p",
                                        "undo",
                                        "gg-undo %n",
                                        "clear_board",
                                        "boardsize %n %n",
                                        "komi %n",
                                        "kgs-rules %r",
                                        "place_free_handicap %n",
                                        "set_free_handicap %p %p",
                                        "gogui-setup %c %p %c %p %c %p",
                                        "gogui-setup_player %c",
                                        "gogui-play_sequence %c %p %c %p",
                                        "final_score",
                                        "final_status_list seki",
                                        "ponnuki-mark %p dead",
                                        "ponnuki-toggle_mark %p",
                                        "ponnuki-explain_score %r",
                                        "unconditional_status %p",
                                        "ladder_attack %p",
                                        "kata-analyze %c 1 allow %c %p %n ownership true",
                                        "lz-genmove_analyze %c 1 avoid %c %p,pass 1",
                                        "ponnuki-hint",
                                        "ponnuki-explain_move %c %p",
                                        "ponnuki-solve %c %p",
                                        "dragon_status %p",
                                        "analyze_semeai %p %p",
                                        "attack %p",
                                        "connect %p %p",
                                        "trymove %c %p",
                                        "popgo",
                                        "ponnuki-review",
                                        "ponnuki-priors",
                                        "ponnuki-best_moves",
                                        "ponnuki-level %n",
                                        "ponnuki-param player flat",
                                        "ponnuki-param lenient 1",
                                        "time_settings %n %n %n",
                                        "time_left %c -%n %n",
                                        "printsgf",
                                        "showboard",
                                        "gogui-rules_final_result"};

class Script {
 public:
  explicit Script(std::string_view bytes) : bytes_{bytes} {}

  bool is_over() const { return bytes_.empty(); }

  std::string next_command() {
    const std::string_view form = kTemplates[choose(std::ssize(kTemplates))];
    std::string command;
    for (std::size_t i = 0; i < form.size(); ++i) {
      command += form[i] == '%' ? argument(form[++i]) : std::string{form[i]};
    }
    return command;
  }

 private:
  int choose(int count) {
    if (is_over()) return 0;
    const auto byte = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    return byte % count;
  }

  std::string argument(char kind) {
    if (kind == 'c') return std::string{name(kColors[choose(2)])};
    if (kind == 'n') return std::to_string(1 + choose(6));
    if (kind == 'r') return std::string{kRuleSets[choose(kRuleSets.size())].name};
    const int cell = choose(25);
    return to_string(Point::at(cell % 5, cell / 5));
  }

  std::string_view bytes_;
};

}  // namespace
}  // namespace ponnuki

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ponnuki;
  FuzzedEngine engine;
  for (Script script{as_text(data, size)}; !script.is_over();) {
    const std::string command = script.next_command();
    const Game before = engine.game();
    const bool failed = engine.execute({command}).starts_with('?');
    if (failed) require(engine.game().steps() == before.steps());
    if (!command.starts_with("genmove")) continue;
    require(!failed);
    if (engine.game().move_count() > before.move_count()) {
      require(before.is_legal(*engine.game().recent_move()));
    }
  }
  return 0;
}
