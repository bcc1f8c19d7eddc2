#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "experiments/study.hpp"

namespace sensemble {

struct Shard {
  size_t number = 1;
  size_t count = 1;
};

/// Runs a study's points and stores each in a folder. A stored point is named by a checksum of the
/// program, its data and its options, so a stale one is never found.
class Sweep {
 public:
  Sweep(Study study, std::string folder, Warn warn);
  ~Sweep();

  /// The files that the merged results take.
  static const Names& outputs();

  const Study& study() const { return study_; }
  std::string path(std::string_view name) const;
  std::string point_path(size_t point) const;
  /// Covers the installed resources too.
  uint64_t program_checksum() const { return program_; }
  /// By data file.
  const std::map<std::string, uint64_t>& checksums() const { return checksums_; }

  /// The distinct points of a shard, with those that share work next to each other.
  std::vector<size_t> points_of(Shard shard) const;
  /// Makes the folder, and returns those of the points that it lacks.
  std::vector<size_t> begin(std::span<const size_t> points) const;
  void run(std::span<const size_t> points, const Progress& progress);

  Outcome load(size_t point) const;
  /// Runs a point again with other options to report. The result lasts until the next run.
  Evaluation evaluate(size_t point, const Options& options, const Request& request);

 private:
  struct Workbench;

  Experiment& experiment_for(size_t point, bool keep_work);

  Study study_;
  std::string folder_;
  Warn warn_;
  uint64_t program_;
  std::map<std::string, uint64_t> checksums_;
  std::vector<uint64_t> work_keys_;  ///< Equal for points that share features and kernels.
  std::vector<uint64_t> keys_;
  std::unique_ptr<Workbench> bench_;
};

}  // namespace sensemble
