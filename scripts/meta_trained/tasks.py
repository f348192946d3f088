"""The tasks: those that we wrote, and those made from public data that allows commercial use."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

import yaml

from metaicl.data.collection import load_collection
from metaicl.data.examples import Example

SOURCES = (
    "amazon_polarity",
    "circa",
    "dbpedia_14",
    "discovery",
    "gigaword",
    "google_wellformed_query",
    "health_fact",
    "kilt_fever",
    "kilt_hotpotqa",
    "kilt_nq",
    "kilt_trex",
    "kilt_zsre",
    "numer_sense",
    "onestop_english",
    "proto_qa",
    "spider",
    "squad-no_context",
    "squad-with_context",
    "tweet_qa",
)

_SEP = " [SEP] "
_FEWEST_A_LABEL, _MOST_LABELS = 12, 60
_MERGED_AT_ONCE = 7
_MARKERS = {
    "contrast": "but however yet conversely instead nevertheless nonetheless still though "
    "by_contrast in_contrast on_the_contrary on_the_other_hand rather",
    "result": "so thus therefore hence consequently accordingly as_a_result because_of_this "
    "because_of_that thereby by_doing_this",
    "example": "for_example for_instance specifically namely in_particular particularly especially",
    "addition": "also additionally furthermore moreover in_addition besides plus further likewise",
    "later event": "then later afterward next subsequently eventually soon thereafter finally",
}
_RELATIONS = {m: name for name, some in _MARKERS.items() for m in some.split()}


@dataclass(frozen=True)
class Task:
    name: str
    instruction: str
    rows: Sequence[Example]
    descriptions: Mapping[str, str] = field(default_factory=dict)
    is_public: bool = False


def written_tasks() -> list[Task]:
    folder = Path(str(files("metaicl.task_configs") / "written"))
    return [
        Task(
            name,
            task["instruction"],
            [Example(text, label) for label in labels for text in labels[label]["texts"]],
            {label: each["description"] for label, each in labels.items() if "description" in each},
        )
        for path in sorted(folder.glob("*.yaml"))
        for name, task in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
        for labels in [task["labels"]]
    ]


def merged(tasks: Sequence[Task]) -> list[Task]:
    """Several tasks as one, since few of ours have dozens of labels."""
    topical = [task for task in tasks if len({row.output for row in task.rows}) >= 6]
    draws = (random.Random(n).sample(topical, _MERGED_AT_ONCE) for n in range(len(topical) // 4))
    return [
        Task(" ".join(t.name for t in some), "Sort each text.", [r for t in some for r in t.rows])
        for some in draws
    ]


def public_tasks(data: Path) -> list[Task]:
    """People wrote these texts, so they are less tidy than ours, and their labels less clear."""
    collection = load_collection(data, list(SOURCES), ["train"])
    rows = {task.name: [(row.input, row.output) for row in task.train] for task in collection.tasks}
    tasks = []
    for name, instruction, pairs in _derived(rows):
        distinct = {text: label for text, label in pairs if text.strip()}
        counts = Counter(distinct.values()).most_common(_MOST_LABELS)
        kept = {label for label, count in counts if count >= _FEWEST_A_LABEL}
        examples = [Example(text, label) for text, label in distinct.items() if label in kept]
        tasks.append(Task(name, instruction, examples, is_public=True))
    return tasks


def _derived(
    rows: Mapping[str, list[tuple[str, str]]],
) -> Iterator[tuple[str, str, Iterable[tuple[str, str]]]]:
    reviews = [(*_fields(text), label) for text, label in rows["amazon_polarity"]]
    chats = [(*_fields(text), label) for text, label in rows["circa"]]
    entries = [(_sentences(text), label) for text, label in rows["dbpedia_14"]]
    sentiment = "Say whether the reviewer liked the product."
    yield "review titles", sentiment, ((title, label) for title, _, label in reviews)
    yield "reviews", sentiment, ((text, label) for _, text, label in reviews)
    for place, end in ((0, "openings"), (-1, "endings")):
        ends = ((_sentences(text)[place], label) for _, text, label in reviews)
        yield f"review {end}", sentiment, ends
    toned = [(_sentences(text)[-1], label) for _, text, label in reviews]
    facts = [(sentences[-1], "neutral") for sentences, _ in entries[:500]]
    yield "tone", "Give the sentiment of a sentence.", toned + facts
    yield "review parts", "Say where in a review a sentence stands.", _parts(r[1] for r in reviews)
    titled = [(title, _sentences(text)[0]) for title, text, _ in reviews]
    yield "titled reviews", "Does the title belong to the review?", _matches(titled)

    replies = ((asked + _SEP + reply, label) for _, asked, reply, label in chats)
    yield "indirect answers", "Say what the reply to a question amounts to.", replies
    yield "replies", "Say what a reply amounts to.", ((reply, label) for *_, reply, label in chats)
    yield "settings", "Say where a question was asked.", ((q, where) for where, q, *_ in chats)
    yield "relevance", "Does the reply fit the question?", _matches([chat[1:3] for chat in chats])

    kind = "Say what kind of thing an encyclopedia entry is about."
    yield "entries", kind, rows["dbpedia_14"]
    yield "entry endings", kind, ((sentences[-1], label) for sentences, label in entries)
    yield "entry openings", kind, ((" ".join(s[0].split()[:7]), label) for s, label in entries)
    for name in ("kilt_trex", "kilt_zsre"):
        triples = [(*text.split(_SEP, 1), value) for text, value in rows[name]]
        related = ((f"{subject}: {value}", relation) for subject, relation, value in triples)
        yield f"{name} relations", "Name the relation between two things.", related

    linked = [(text, _RELATIONS.get(marker.strip(" ,"), "")) for text, marker in rows["discovery"]]
    yield "links", "Say how the second sentence follows the first.", (p for p in linked if p[1])

    yield "queries", "Is the query a well-formed question?", rows["google_wellformed_query"]
    yield "health claims", "Rate a claim about health.", rows["health_fact"]
    yield "claims", "Do the facts support the claim?", rows["kilt_fever"]
    yield "numbers", "Fill in the missing number.", rows["numer_sense"]
    levels = [(s, level) for text, level in rows["onestop_english"] for s in _sentences(text)[:8]]
    yield "reading levels", "Give the reading level of a sentence.", levels

    news = [(text.removeprefix("summarize: "), headline) for text, headline in rows["gigaword"]]
    yield "headlines", "Does the headline belong to the news item?", _matches(news)
    yield (
        "passages",
        "Does the sentence answer the question?",
        _answering(rows["squad-with_context"]),
    )
    for name in ("kilt_nq", "kilt_hotpotqa", "squad-no_context"):
        typed = ((_fields(question)[0], _answer_type(answer)) for question, answer in rows[name])
        yield f"{name} answer types", "Say what kind of answer a question wants.", typed
    yield "database requests", "Say what a database request needs.", map(_need, rows["spider"])

    genres = {
        "news": [text for text, _ in news],
        "headline": [headline for _, headline in news],
        "tweet": [text.partition("context: ")[2].split("—")[0] for text, _ in rows["tweet_qa"]],
        "review": [text for text, _ in toned],
        "small talk": [reply for *_, reply, _ in chats],
        "encyclopedia": [sentences[-1] for sentences, _ in entries],
        "health claim": [text for text, _ in rows["health_fact"]],
    }
    askers = {"web search": "kilt_nq", "quiz": "kilt_hotpotqa", "database query": "spider"}
    askers |= {"game show": "proto_qa", "reading test": "squad-no_context"}
    questions = {
        label: [_fields(text)[0] for text, _ in rows[name]] for label, name in askers.items()
    }
    for name, groups in (("genres", genres), ("questions", questions)):
        plain = ((t.lower().strip(" .?"), label) for label in groups for t in groups[label][:300])
        yield name, "Say where a text comes from.", plain


def _fields(text: str) -> list[str]:
    return [re.sub(r"^\w+( [XY])?: ", "", part) for part in text.split(_SEP)]


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[a-z]{2}[.!?])\s+(?=[A-Z])", text.strip())


def _parts(texts: Iterable[str]) -> Iterator[tuple[str, str]]:
    for sentences in (each for each in map(_sentences, texts) if len(each) > 3):
        chosen = sentences[0], sentences[len(sentences) // 2], sentences[-1]
        yield from zip(chosen, ("opening", "middle", "conclusion"), strict=True)


def _matches(pairs: Sequence[Sequence[str]]) -> Iterator[tuple[str, str]]:
    """Every other pair gets the second half of the pair before it."""
    for row, (first, _) in enumerate(pairs):
        yield first + _SEP + pairs[row - row % 2][1], ("related", "unrelated")[row % 2]


def _answering(rows: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    for row, (text, answer) in enumerate(rows):
        question, _, passage = text.removeprefix("question: ").partition(" context: ")
        for sentence in [s for s in _sentences(passage) if (answer in s) == row % 2][:1]:
            yield question + _SEP + sentence, ("no", "yes")[row % 2]


def _answer_type(answer: str) -> str:
    patterns = {
        "date": r"\b(1\d|20)\d\d\b",
        "number": r"\d",
        "yes or no": "^(yes|no)$",
        "name": "^[A-Z]",
    }
    return next((kind for kind in patterns if re.search(patterns[kind], answer)), "phrase")


def _need(row: tuple[str, str]) -> tuple[str, str]:
    request, query = row
    words = {"grouping": "group by", "sorting": "order by", "counting": "count(", "filter": "where"}
    return request, next((need for need in words if words[need] in query.lower()), "listing")
