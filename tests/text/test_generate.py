"""Free-form answers against their plain twin: transformers' greedy `generate`."""

import copy
import csv
import json
import math
import random

import pytest
import torch
from tiny import byte_tokenizer, save_tiny_model, tiny_network

import metaicl
from metaicl import InputError
from metaicl.cli import main
from metaicl.results.metrics import exact_match, token_f1
from metaicl.text.engine.decoder import TREE_ARCHITECTURES, Decoder
from metaicl.text.engine.greedy import continued

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)]
SHOWN = [{"input": f"Where is order {code}?", "output": code} for code in ("A-11", "B-22", "C-33")]
PROMPT = "".join(f"{row['input']}\n{row['output']}\n\n\n" for row in SHOWN)
TEMPLATE = "{% for m in messages %}<{{ m.role }}>{{ m.content }}<|endoftext|>{% endfor %}"


def plainly(network, tokens, limit, ends):
    """The new tokens, and their log-probability."""
    made = network.generate(
        torch.tensor([tokens]),
        attention_mask=torch.ones(1, len(tokens)),
        do_sample=False,
        max_new_tokens=limit,
        eos_token_id=ends,
        pad_token_id=256,
        output_logits=True,
        return_dict_in_generate=True,
    )
    log = sum(logits.log_softmax(1).max().item() for logits in made.logits)
    return made.sequences[0, len(tokens) :].tolist(), log


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("model_type", [*TREE_ARCHITECTURES, "bloom"])
def test_each_architecture_writes_what_transformers_does(model_type, device):
    plain, chance, ends = tiny_network(model_type), random.Random(0), list(range(0, 256, 16))
    trunk = tuple(chance.choices(range(256), k=30))
    trunks = [trunk, trunk, trunk[:5], (), (7, 7)]
    prompts = [
        (each, tuple(chance.choices(range(3), k=chance.randint(1, 9)))) for each in 2 * trunks
    ]
    decoder = Decoder(copy.deepcopy(plain)).only_score(torch.device(device))

    written = continued(decoder, prompts, 14, lambda tokens: tokens[-1] in ends)

    for (trunk, context), ours in zip(prompts, written, strict=True):
        tokens, log = plainly(plain, trunk + context, 14, ends)
        assert (ours.tokens, ours.has_ended) == (tokens, tokens[-1] in ends)
        assert ours.log_probability == pytest.approx(log, abs=1e-3)


@pytest.mark.parametrize("instruction", [None, "Give the code."])
def test_an_answer_is_what_follows_the_prompt_up_to_the_lines_end(tiny_model, instruction):
    texts = [f"Order {n * 7919}?" * (1 + n % 9) for n in range(30)]
    tokenizer, plain = byte_tokenizer(), tiny_network()
    answers = metaicl.generate(SHOWN, texts, tiny_model, instruction=instruction, max_tokens=40)

    for text, answer in zip(texts, answers, strict=True):
        prompt = f"{instruction}\n\n\n" * bool(instruction) + f"{PROMPT}{text}\n"
        ends = [256, *tokenizer.encode("\n")]
        tokens, log = plainly(plain, tokenizer.encode(prompt), 40, ends)
        assert answer.text == tokenizer.decode(tokens, skip_special_tokens=True).strip()
        assert math.log(answer.probability) == pytest.approx(log, abs=1e-2)
        assert (answer.hit_limit, answer.demonstrations_used) == (tokens[-1] not in ends, 3)
    assert {answer.hit_limit for answer in answers} == {True, False}


def test_a_model_with_a_chat_template_is_read_through_it(tmp_path):
    tokenizer = byte_tokenizer()
    tokenizer.chat_template = TEMPLATE
    tokenizer.save_pretrained(save_tiny_model(tmp_path))
    turns = [{"role": "user", "content": "Q"}, {"role": "assistant", "content": "A"}]
    chat = tokenizer.apply_chat_template([*turns, turns[0]], tokenize=False) + "<assistant>"

    [answer] = metaicl.generate([{"input": "Q", "output": "A"}], ["Q"], tmp_path, max_tokens=5)

    tokens, _ = plainly(tiny_network(), tokenizer.encode(chat), 5, [256])
    assert answer.text == tokenizer.decode(tokens).strip()


def test_a_long_input_is_cut_to_leave_room_for_its_answer(tiny_model):
    long, empty = metaicl.generate(SHOWN, ["word " * 500, " "], tiny_model)
    assert long.truncated
    assert (empty.text, empty.probability) == (None, None)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"max_tokens": 0}, "max_tokens is 0"),
        ({"separators": "chat"}, "no chat template"),
        ({"model": False}, "turned off"),
        ({"instruction": "Why? " * 99}, "instruction is too long"),
        ({"precision": "int3"}, "precision is 'int3'"),
    ],
)
def test_a_bad_choice_is_named(choices, cause):
    with pytest.raises(InputError, match=cause):
        metaicl.generate(SHOWN, ["Order Z-9?"], **choices)


def test_the_command_writes_answers_beside_the_users_columns(tmp_path, capsys):
    shown, asked, output = tmp_path / "shown.jsonl", tmp_path / "new.csv", tmp_path / "out.csv"
    shown.write_text("".join(json.dumps(row) + "\n" for row in SHOWN))
    asked.write_text("id,input\n1,Order Z-9?\n2,\n")
    files = "--demonstrations", str(shown), "--inputs", str(asked), "--output", str(output)

    assert main(["generate", *files, "--max-tokens", "3"]) == 0

    first, second = csv.DictReader(output.read_text().splitlines(keepends=True))
    [answer] = metaicl.generate(SHOWN, ["Order Z-9?"], max_tokens=3)
    assert list(first) == ["id", "input", "text", "probability", "hit_limit"]
    assert float(first["probability"]) == pytest.approx(answer.probability)
    assert (first["hit_limit"], second["id"], second["text"]) == ("true", "2", "")
    assert "stopped at --max-tokens: 1 of 2" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("outputs", "points"),
    [(["A-11", "B-22", "C-33"], True), (["billing", "order", "other"], False)],
)
def test_predict_points_to_generate_where_outputs_are_no_labels(outputs, points, capsys):
    shown = [row | {"output": output} for row, output in zip(SHOWN, outputs, strict=True)]
    metaicl.predict(shown, ["Where is order Z-99?"])
    assert ("generate" in capsys.readouterr().err) == points


@pytest.mark.parametrize(
    ("output", "answer", "match", "f1"),
    [
        ("The Eiffel Tower", "eiffel tower.", 100, 100),
        ("red red wine", "red beer", 0, 40),
        ("A", "the", 0, 0),
        ("+", "-", 0, 0),
        ("yes", "", 0, 0),
        ("3.5", "35", 0, 0),
        ("-5", "5", 0, 0),
        ("1,000.", "1000", 100, 100),
        ("x > 3 or y", "x < 3 or y", 0, 80),
    ],
)
def test_exact_match_and_token_f1(output, answer, match, f1):
    assert (exact_match(output, answer), token_f1(output, answer)) == (match, pytest.approx(f1))


@pytest.mark.parametrize("others", [[], ["pick"]])
def test_tasks_without_options_are_scored_apart(collection, tiny_model, tmp_path, others):
    def evaluate(name, tasks):
        (split := tmp_path / f"{name}.yaml").write_text(f"test: {tasks}")
        settings = {"data": collection, "k": 2, "seeds": [1], "max_tokens": 4, "method": "direct"}
        return metaicl.evaluate(split=split, model=tiny_model, output=tmp_path / name, **settings)

    results = evaluate("mixed", ["copy", *others])

    rows = map(json.loads, (results.folder / "predictions.jsonl").read_text().splitlines())
    written = [token_f1(row["output"], row["text"]) for row in rows if row["task"] == "copy"]
    assert results.free_form["copy"].token_f1 == pytest.approx(sum(written) / 18)
    assert list(results.tasks) == others
    assert results.mean == evaluate("plain", others).mean if others else math.isnan(results.mean)
    assert evaluate("mixed", ["copy", *others]).free_form == results.free_form
    metaicl.report(results, output=[tmp_path / "report.md", tmp_path / "report.html"])
    assert "exact match" in (tmp_path / "report.md").read_text()
