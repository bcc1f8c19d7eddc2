// The native part of the Python package. Rows come in and results go out as JSON text.

#include "cli/commands.hpp"
#include "core/files.hpp"
#include "core/installation.hpp"
#include "encoder/network.hpp"
#include "experiments/json.hpp"
#include "experiments/report.hpp"
#include "experiments/summary.hpp"
#include "experiments/sweep_output.hpp"
#include "models/configuration.hpp"
#include "models/conversion.hpp"
#include "models/explanation.hpp"
#include "models/exports.hpp"
#include "models/tagging.hpp"
#include "models/training.hpp"
#include "python/binding.hpp"

namespace sensemble {
namespace {

void bind_inputs(nb::module_& module) {
  nb::class_<EncoderSettings>(module, "EncoderSettings")
      .def("__init__", [](EncoderSettings* self, const std::string& folder, bool cache) {
        new (self) EncoderSettings{folder, !cache};
      });
  nb::class_<Harvest>(module, "Harvest")
      .def(nb::init<>())
      .def_rw("words", &Harvest::words)
      .def_rw("pseudo_words", &Harvest::pseudo_words)
      .def_rw("paragraphs", &Harvest::paragraphs)
      .def_rw("translation", &Harvest::translation)
      .def_rw("alignment", &Harvest::alignment)
      .def_rw("translation_lang", &Harvest::translation_language)
      .def_rw("min_examples", &Harvest::min_examples);

  nb::class_<Sources>(module, "Sources")
      .def(nb::init<>())
      .def_rw("corpora", &Sources::corpora)
      .def_rw("rows", &Sources::rows)
      .def_rw("key", &Sources::key)
      .def_rw("test", &Sources::test)
      .def_rw("test_rows", &Sources::test_rows)
      .def_rw("test_key", &Sources::test_key)
      .def_rw("encoding", &Sources::encoding)
      .def_rw("lang", &Sources::language)
      .def_rw("annotator", &Sources::annotator)
      .def_rw("vectors", &Sources::vectors)
      .def_rw("dictionary", &Sources::dictionary)
      .def_rw("domains", &Sources::domains)
      .def_rw("encoder", &Sources::encoder)
      .def_rw("harvest", &Sources::harvest);
  nb::class_<Options>(module, "Options")
      .def("__init__", [](Options* self, const std::string& preset, const std::string& config,
                          const Names& assignments, const Names& columns) {
        Options options = configure(preset, config, assignments);
        rename_columns(columns, options);
        new (self) Options(std::move(options));
      });
}

void bind_model(nb::module_& module) {
  nb::class_<Model>(module, "Model")
      .def_static("load",
                  [](const std::string& path, const EncoderSettings& encoder) {
                    return released(0, [&](auto&) { return Model::load(path, encoder); });
                  })
      .def_static("from_bytes",
                  [](const nb::bytes& bytes, const EncoderSettings& encoder) {
                    return Model::from_file_bytes({bytes.c_str(), bytes.size()}, "the pickle",
                                                  encoder);
                  })
      .def("to_bytes",
           [](const Model& model) {
             const std::string bytes = released(0, [&](auto&) { return model.file_bytes(); });
             return nb::bytes(bytes.data(), bytes.size());
           })
      .def("save",
           [](const Model& model, const std::string& path) {
             released(0, [&](auto&) {
               model.save(path);
               return true;
             });
           })
      .def("inspect",
           [](const Model& model) {
             return released(0,
                             [&](auto&) { return model_as_json(model, model.select({}), false); });
           })
      .def("predict",
           [](const Model& model, const Sources& sources, const Names& columns,
              double min_confidence, int threads) {
             return released(threads, [&](const Warn& warn) {
               const Corpus corpus = read_questions(model, sources, columns, warn);
               std::vector<Prediction> predictions = model.predict(corpus, warn);
               abstain_below(min_confidence, predictions);
               return format_answers(corpus.targets(), predictions, AnswerFormat::kJsonLines);
             });
           })
      .def("tag",
           [](const Model& model, const std::string& text, bool paragraphs, int threads) {
             return released(threads, [&](auto&) {
               return as_json_lines(tag_text(model, text, paragraphs), "");
             });
           })
      .def("tag_file",
           [](const Model& model, const std::string& path, const std::string& encoding,
              bool paragraphs, bool skip_bad_lines, int threads) {
             return released(threads, [&](const Warn& warn) {
               std::string lines;
               tag_file(
                   model, path, {"", encoding, paragraphs, skip_bad_lines},
                   [&](auto words) { lines += as_json_lines(words, path); }, warn);
               return lines;
             });
           })
      .def("explain",
           [](const Model& model, const Sources& sources, const std::string& text, size_t top) {
             return released(0, [&](const Warn& warn) {
               return Json(explain(model,
                                   sources.rows.empty() ? corpus_of_text(model, text)
                                                        : read_questions(model, sources, {}, warn),
                                   top))
                   .dump();
             });
           });
}

void bind_jobs(nb::module_& module) {
  module.def("train", [](const Sources& sources, const Options& options, int threads) {
    return released(threads, [&](const Warn& warn) {
      const Material material(sources, options, warn);
      return train_model(material.labelled, material.plan, warn);
    });
  });
  module.def("read", [](const Sources& sources, const Options& options, int threads) {
    return released(threads, [&](const Warn& warn) {
      return format_corpus(read_located(sources, options, warn), "jsonl", warn);
    });
  });

  module.def("untrained", [](const Sources& sources, const Options& options) {
    return released(0, [&](const Warn& warn) { return untrained_model(sources, options, warn); });
  });
  module.def("evaluate", [](const Sources& sources, const Options& options, int folds,
                            bool suspects, const std::string& report, bool with_text, int threads) {
    return released(threads, [&](const Warn& warn) {
      if (!report.empty()) check_output(report, sources.files());
      const Material material(sources, options, warn);
      const Evaluation evaluation =
          Experiment({material.labelled, material.test, folds}, material.plan, warn)
              .run(material.plan.options, {.without_each_member = !report.empty()});
      if (!report.empty())
        write_file(report,
                   report_html({"Evaluation", with_text}, evaluation, material.plan.options));
      return as_json(evaluation, suspects);
    });
  });
}

void bind_sweeps(nb::module_& module) {
  using Path = const std::string&;
  module.def("missing_points", [](Path study, Path folder, Path data) {
    return released(0, [&](const Warn& warn) {
      const Sweep sweep(read_study(study, data), folder, warn);
      std::vector<std::pair<size_t, std::string>> missing;
      for (const size_t point : sweep.begin(sweep.points_of({})))
        missing.emplace_back(point, sweep.point_path(point));
      return missing;
    });
  });
  module.def("run_points", [](Path study, Path folder, Path data, const std::vector<size_t>& points,
                              int threads) {
    released(threads, [&](const Warn& warn) {
      Sweep sweep(read_study(study, data), folder, warn);
      if (std::ranges::any_of(points,
                              [&](size_t point) { return point >= sweep.study().points.size(); }))
        throw Error("{} has changed; run the sweep again", study);
      sweep.run(sweep.begin(points), [](size_t, size_t) {});
      return true;
    });
  });
  module.def("sweep", [](Path study, Path folder, Path data, bool with_text, int threads) {
    released(threads, [&](const Warn& warn) {
      Sweep sweep(read_study(study, data), folder, warn);
      sweep.run(sweep.begin(sweep.points_of({})), [](size_t, size_t) {});
      return write_results(sweep, with_text);
    });
  });
}

}  // namespace
}  // namespace sensemble

NB_MODULE(_core, module) {
  using namespace sensemble;
  const nb::exception<Error> error(module, "Error", PyExc_ValueError);
  module.attr("version") = std::string(version());
  module.def("suggest_runtime", &suggest_runtime);
  module.def("main", [](const Names& arguments) {
    std::vector<const char*> pointers(arguments.size());
    std::ranges::transform(arguments, pointers.begin(),
                           [](const std::string& one) { return one.c_str(); });
    return cli::run_program(static_cast<int>(pointers.size()), pointers.data());
  });
  bind_inputs(module);
  bind_model(module);
  bind_jobs(module);
  bind_sweeps(module);
  bind_induction(module);
}
