#include "app/pupil_games.hpp"

#include "base/files.hpp"
#include "report/annotation.hpp"
#include "report/page.hpp"
#include "report/stored_review.hpp"

namespace ponnuki {
namespace {

using StoredReviews = std::multimap<std::string, std::string>;

StoredReviews stored_reviews(const std::vector<ListedFile>& files,
                             const std::filesystem::path& page) {
  StoredReviews reviews;
  try {
    reviews = reviews_in_page(read_file(page));
  } catch (const InputError&) {
    reviews.clear();  // There is no page yet.
  }
  for (const ListedFile& file : files) {
    for (const ListedGame& listed : file.games) {
      if (listed.blank) {
        reviews.emplace(key_of(listed.blank->game), review_in_record(listed.game.tree));
      }
    }
  }
  return reviews;
}

void forget_side(Review& review, Color color) {
  review.players[color] = {};
  for (MoveReview& move : review.moves) {
    if (move.move.color != color) continue;
    move = {move.move, move.number, move.depth, move.black_lead, move.black_win_rate, move.stage};
  }
}

std::optional<Review> earlier_review(const Review& blank, Color pupil, const StoredReviews& reviews,
                                     MoveRange range, const std::string& effort) {
  const auto [first, last] = reviews.equal_range(key_of(blank.game));
  for (const auto& [key, data] : std::ranges::subrange{first, last}) {
    std::optional<Review> review = restored(blank, data);
    if (review && review->players[pupil].is_judged && review->range == range &&
        (effort.empty() || effort == review->effort)) {
      forget_side(*review, opponent(pupil));
      return review;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<ListedGame> games_of_pupil(
    std::vector<ListedFile> files, const Errand& errand, const std::string& effort,
    const std::function<void(const ListedGame&, const std::string& cause)>& skip) {
  const StoredReviews reviews = stored_reviews(files, errand.output);
  const TextReader text{errand.encoding};
  std::vector<ListedGame> games;
  std::map<std::string, std::string> names;  // By the games' keys.
  for (ListedGame& listed : games_in(std::move(files))) {
    const auto is_pupil = [&](Color color) {
      return lower_case(text.player(listed.game.tree, color)) == lower_case(errand.pupil);
    };
    if (!listed.blank) continue;
    const Color pupil = is_pupil(Color::black) ? Color::black : Color::white;
    if (is_pupil(Color::black) == is_pupil(Color::white)) {
      skip(listed, fmt::format("{} is named {}", is_pupil(pupil) ? "each player" : "neither player",
                               quote(errand.pupil)));
    } else if (const auto [same, is_new] =
                   names.emplace(key_of(listed.blank->game) + initial(pupil), listed.game.name);
               !is_new) {
      skip(listed, "it is the same game as " + same->second);
    } else {
      listed.pupil = pupil;
      listed.game.review = earlier_review(*listed.blank, pupil, reviews,
                                          {errand.first_move, errand.last_move}, effort);
      games.push_back(std::move(listed));
    }
  }
  // Games without a date come last, by their names.
  std::ranges::stable_sort(games, {}, [&](const ListedGame& listed) {
    const std::string date = text.fact(listed.game.tree, "DT");
    return std::pair{date.empty(), in_natural_order(date)};
  });
  for (std::size_t index = 0; index < games.size(); ++index) games[index].game.number = index + 1;
  std::ranges::stable_partition(
      games, [](const ListedGame& listed) { return listed.game.review.has_value(); });
  return games;
}

}  // namespace ponnuki
