#pragma once

#include "coach/page.hpp"
#include "engine/output_file.hpp"

namespace ponnuki {

// The reviews of a record's games, as a page if the name ends in .html, or else as a copy of the
// record. The file is whole after each game. Failures are InputErrors.
class ReviewFile {
 public:
  // Refuses, before any work is done, to take the place of the record at `source` or of any other
  // that is no review. Text is decoded from `encoding`, or if that is empty by each game's CA.
  ReviewFile(const std::filesystem::path& path, OutputFile::Naming naming,
             const std::filesystem::path& source, sgf::Collection games, std::string encoding,
             const Log& log);

  const std::filesystem::path& path() const { return file_.path(); }

  // For each game in turn. Nothing is written until one has a review.
  void add(ReviewedGame game);

 private:
  bool is_earlier_review(const std::string& old) const;

  OutputFile file_;
  bool is_page_;
  PageFrame frame_;        // Empty for a record.
  sgf::Collection games_;  // Without any review.
  std::string encoding_;
  Log log_;
  std::string unwritten_;
};

}  // namespace ponnuki
