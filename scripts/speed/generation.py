"""Free-form answers beside transformers' `generate`, with and without a cache of the prompt."""

from collections.abc import Sequence
from functools import partial

import torch
from transformers import DynamicCache, PreTrainedModel

import metaicl
from metaicl.data.collection import TextTask
from metaicl.text.predictor import load_predictor
from metaicl.text.prompts.tokens import ExampleTokenizer, Tokens
from metaicl.text.settings import MAX_TOKENS, Format
from speed.common import K, plain_network, print_header, print_row, timed

_ROWS_ON_A_CPU = 12  # without a cache, which takes seconds a row


def report(model: str, tasks: Sequence[TextTask], inputs: int, device: torch.device) -> None:
    print_header("Writing, ms an input", "metaicl", "`generate`", "The same, reusing the cache")
    for task in tasks:
        _compare(model, task, inputs, device)


def _compare(model: str, task: TextTask, inputs: int, device: torch.device) -> None:
    shown, asked = task.demonstrations(K, seed=100), task.test[:inputs]
    loaded, plain = load_predictor(model, device).models.writer(), plain_network(model, device)
    tokenizer = loaded.tokenizer
    tokens = ExampleTokenizer(tokenizer, Format(method="direct", separators="newline"))
    examples = enumerate(tokens.labelled(shown))
    trunk = sum((e.input.tokens(n == 0) + e.outputs[0].following for n, e in examples), ())
    rows = [each.input.following + tokens.cue for each in tokens.with_options(asked)]
    texts = tokenizer.batch_decode([[token] for token in range(len(tokenizer))])
    ends = [tokenizer.eos_token_id, *(token for token, text in enumerate(texts) if "\n" in text)]

    def ours() -> list[metaicl.Answer]:
        loaded.decoder.forget_trunks()
        return metaicl.generate(shown, asked, model, device=device)

    answers, seconds = ours(), timed(ours)[0] / len(rows)
    cells, on_cpu = [], device.type == "cpu"
    for reuses in (False, True):
        some = rows if reuses or not on_cpu else rows[:_ROWS_ON_A_CPU]
        sizes = ([12, 50] if reuses else [4, 12]) if on_cpu else [32, 128]
        peer = partial(with_transformers, plain, trunk, some, ends, reuses)
        theirs, written = min(timed(peer, size) for size in sizes)
        for answer, own in zip(answers, written, strict=False):
            text = str(tokenizer.decode(own, skip_special_tokens=True)).partition("\n")[0].strip()
            if text != answer.text:
                raise SystemExit(f"transformers wrote {text!r}, and metaicl {answer.text!r}")
        cells.append(f"{1000 * theirs / len(some):,.1f} ({theirs / len(some) / seconds:.1f}x)")
    print_row(f"`{task.name}`", f"{1000 * seconds:.1f}", *cells)


@torch.inference_mode()
def with_transformers(
    network: PreTrainedModel,
    trunk: Tokens,
    rows: Sequence[Tokens],
    ends: list[int],
    reuses: bool,
    size: int,
) -> list[list[int]]:
    """Rows of like length are a batch. Padding stands between the demonstrations and each row."""
    tensor = partial(torch.tensor, device=network.device)
    filled = DynamicCache()
    if reuses:
        network.base_model(tensor([trunk]), past_key_values=filled, use_cache=True)
    order, written = sorted(set(rows), key=len), dict[Tokens, list[int]]()
    for start in range(0, len(order), size):
        batch = order[start : start + size]
        tokens = tensor([trunk + (-1,) * (len(batch[-1]) - len(row)) + row for row in batch])
        shape = len(batch), -1, -1, -1
        cache = DynamicCache((k.expand(shape), v.expand(shape)) for k, v, *_ in filled)
        made = network.generate(  # type: ignore[operator]
            tokens.clamp(min=0),
            attention_mask=(tokens >= 0).long(),
            past_key_values=cache if reuses else None,
            do_sample=False,
            max_new_tokens=MAX_TOKENS,
            eos_token_id=ends,
            pad_token_id=ends[0],
        )
        written.update(zip(batch, made[:, tokens.shape[1] :].tolist(), strict=True))
    return [written[row] for row in rows]
