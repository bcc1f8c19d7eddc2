version: str

class Error(ValueError): ...

class EncoderSettings:
    def __init__(self, folder: str, cache: bool, /) -> None: ...

class Harvest:
    words: list[str]
    pseudo_words: list[str]
    paragraphs: bool
    translation: str
    alignment: str
    translation_lang: str
    min_examples: int

class Sources:
    corpora: list[str]
    rows: str
    key: str
    test: list[str]
    test_rows: str
    test_key: str
    encoding: str
    lang: str
    annotator: str
    vectors: str
    dictionary: str
    domains: str
    encoder: EncoderSettings
    harvest: Harvest

class Options:
    def __init__(
        self, preset: str, config: str, assignments: list[str], columns: list[str], /
    ) -> None: ...

class Model:
    @staticmethod
    def load(path: str, encoder: EncoderSettings, /) -> Model: ...
    @staticmethod
    def from_bytes(content: bytes, encoder: EncoderSettings, /) -> Model: ...
    def to_bytes(self) -> bytes: ...
    def save(self, path: str, /) -> None: ...
    def inspect(self) -> str: ...
    def predict(
        self, sources: Sources, columns: list[str], min_confidence: float, threads: int, /
    ) -> str: ...
    def tag(self, text: str, paragraphs: bool, threads: int, /) -> str: ...
    def tag_file(
        self, path: str, encoding: str, paragraphs: bool, skip_bad_lines: bool, threads: int, /
    ) -> str: ...
    def explain(self, sources: Sources, text: str, top: int, /) -> str: ...

class Induction:
    def summary(self, sentences: int, /) -> str: ...
    def rows(self) -> str: ...
    def model(self) -> Model: ...

_Pairs = list[tuple[str, str, bool | None]]

class HypernymFinder:
    def score(self, pairs: _Pairs, /) -> str: ...
    def propose(self, words: list[str], count: int, /) -> str: ...
    def hierarchy(self, words: list[str], /) -> str: ...

def read(sources: Sources, options: Options, threads: int, /) -> str: ...
def induce(
    sources: Sources,
    background: list[str],
    options: Options,
    settings: dict[str, str],
    threads: int,
    /,
) -> Induction: ...
def read_word_list(path: str, encoding: str, /) -> list[str]: ...
def read_word_pairs(path: str, encoding: str, /) -> _Pairs: ...
def polarity(
    positive: list[str],
    negative: list[str],
    sources: Sources,
    settings: dict[str, str],
    threads: int,
    /,
) -> list[tuple[str, float]]: ...
def hypernyms(
    known: _Pairs | None,
    excluded: list[str],
    lang: str,
    vectors: str,
    settings: dict[str, str],
    threads: int,
    /,
) -> HypernymFinder: ...
def suggest_runtime(path: str, /) -> None: ...
def main(arguments: list[str], /) -> int: ...
def train(sources: Sources, options: Options, threads: int, /) -> Model: ...
def untrained(sources: Sources, options: Options, /) -> Model: ...
def evaluate(
    sources: Sources,
    options: Options,
    folds: int,
    suspects: bool,
    report: str,
    with_text: bool,
    threads: int,
    /,
) -> str: ...
def missing_points(study: str, folder: str, data: str, /) -> list[tuple[int, str]]: ...
def run_points(study: str, folder: str, data: str, points: list[int], threads: int, /) -> None: ...
def sweep(study: str, folder: str, data: str, with_text: bool, threads: int, /) -> None: ...
