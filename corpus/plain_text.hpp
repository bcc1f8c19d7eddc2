#pragma once

#include <functional>
#include <span>
#include <string>

#include "corpus/corpus.hpp"

namespace sensemble {

/// Text without empty lines is cut into paragraphs of about this size.
inline constexpr size_t kMaxParagraphBytes = 1UZ << 16;

/// Whether it is named .txt or .md, or else is in no corpus format.
bool is_plain_text(InputFile& file, const Columns& columns = {});

using TakePassages = std::function<void(std::span<const Document>)>;

/// Passes a text of any size to `take`, a batch at a time. A passage is a line or, with
/// `paragraphs`, the lines up to an empty one.
void read_passages(InputFile& file, const std::string& encoding, bool paragraphs,
                   const TakePassages& take);

/// The same for files and folders of plain text or of corpora. A batch has the language that its
/// files declare, if any does.
void read_texts(std::span<const std::string> paths, const ReadSettings& settings, bool paragraphs,
                const std::function<void(Corpus& batch)>& take);

/// Throws if the batch declares another.
void expect_language(const Corpus& batch, const std::string& language);

}  // namespace sensemble
