#pragma once

#include "engine/output_file.hpp"
#include "report/page.hpp"

namespace ponnuki {

// Before any work is done. Refuses to take the place of any of the sources or of another record
// that is no review, and to write into a folder that is not there.
void check_output(const std::filesystem::path& path,
                  std::span<const std::filesystem::path> sources);

// The reviews of some games, as a page if the name ends in .html, or else as a copy of their
// record. The file is whole after each game. Failures are InputErrors.
class ReviewFile {
 public:
  // An earlier review of the `games` may be replaced.
  ReviewFile(const std::filesystem::path& path, OutputFile::Naming naming, sgf::Collection games,
             TextReader text);

  const std::filesystem::path& path() const { return file_.path(); }

  // For each game in turn. Nothing is written until one has a review.
  void add(ReviewedGame game);

  // A page of several games has cost much time, so it is replaced only by one that takes over all
  // of its reviews.
  void take_over(std::size_t reviews) { taken_over_ = reviews; }

  // Only a page has these.
  void add_entry(const std::string& entry);

 private:
  bool is_earlier_review(const std::string& old) const;
  void flush(bool has_review);

  OutputFile file_;
  bool is_page_;
  PageFrame frame_;        // Empty for a record.
  sgf::Collection games_;  // Without any review.
  TextReader text_;
  std::vector<std::string> unwritten_;
  std::size_t taken_over_ = 0;
};

}  // namespace ponnuki
