"""The one loader of transformers models, from a folder or the Hub.

A Hub id first becomes a folder in the Hub's cache, so transformers never uses the network. The
weights are read here and handed over as tensors, so it never chooses a file, and cannot be pointed
at a pickle.
"""

import glob
import json
import logging
import os
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import httpx2
import huggingface_hub as hub
import torch
from huggingface_hub import errors as hub_errors
from huggingface_hub.utils import parse_ratelimit_headers  # type: ignore[attr-defined]
from safetensors import SafetensorError, safe_open
from torch import Tensor
from torch.overrides import TorchFunctionMode
from tqdm import tqdm
from transformers import (
    AutoConfig,
    AutoImageProcessor,
    AutoModelForCausalLM,
    AutoTokenizer,
    BaseImageProcessor,
    GenerationConfig,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)
from transformers.initialization import meta_device_safe_creation_ops, no_init_weights
from transformers.utils.logging import set_tqdm_hook

from metaicl.digests import digest_of, file_hash
from metaicl.errors import InputError
from metaicl.hardware import CPU, in_plain_torch, when_out_of_memory
from metaicl.progress import note
from metaicl.storage import is_clutter

PINNED = {
    "HuggingFaceTB/SmolLM2-135M": "93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
    "intfloat/e5-small-v2": "ffb93f3bd4047442299a41ebb6fa998a38507c52",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}
"""For a Hub id, the commit that all of its files come from."""

_CONFIGS = ("config.json", "adapter_config.json", "generation_config.json")
_TOKENIZER = ("*token*.json", "*vocab*", "merges.txt", "*.model", "*.tiktoken", "*.jinja")
_CONVERT = "`metaicl convert FILE --base-model MODEL` turns a PyTorch state dict into a run"
_FAILURES = (OSError, ValueError, LookupError, TypeError, RuntimeError, ImportError)
_LIBRARY_FAILURES = (SafetensorError, hub_errors.StrictDataclassError)
_ANSWER_SECONDS, _RATE_LIMIT_WAITS = 10, 5

_LOCK = threading.RLock()  # Loading changes the whole process, in transformers as well as here.
_UNREACHED: dict[str, Path] = {}
"""Cached models that the Hub could not be asked about, so that we wait for it only once."""


def model_name(model: object) -> str:
    if not isinstance(model, str | os.PathLike):
        raise InputError(f"model must be a folder or a Hub id, not {type(model).__name__}")
    name = str(os.path.expanduser(model))  # noqa: PTH111 (a Hub id is not a path)
    if Path(name).is_file():
        raise InputError(f"the model {name!r} is a file, not a folder; {_CONVERT}")
    return name


def model_file(name: str, file_name: str) -> Path | None:
    """One of a model's files, such as `1_Pooling/config.json`, if it has it."""
    with opening(name):
        path = _folder(name, [glob.escape(file_name)]) / file_name
    return path if path.exists() else None


def model_revision(name: str) -> str:
    """A Hub model's commit, or a hash of all that decides the answers of one in a folder."""
    if not (folder := Path(name)).is_dir():
        with opening(name):
            return PINNED.get(name) or _folder(name, []).name
    patterns = *_CONFIGS, *_TOKENIZER, "*.safetensors", "*.py", "*_config.json", "1_Pooling/*"
    files = sorted(
        {file for pattern in patterns for file in folder.glob(pattern) if file.is_file()}
    )
    hashes = [(file.name, file_hash(file)) for file in files if not is_clutter(file)]
    return f"files {digest_of(hashes, 32)}"


def load_config(name: str, trust_remote_code: bool | None = None) -> PreTrainedConfig:
    """Quick, even when the weights are far away. Pass None if the user has no say about code."""
    with opening(name, trust_remote_code):
        folder = _folder(name, ["*.py"] if trust_remote_code else [])
        if not (folder / "config.json").is_file():
            raise OSError("it has no config.json")
        config: PreTrainedConfig = AutoConfig.from_pretrained(
            folder, trust_remote_code=bool(trust_remote_code)
        )
    return config


def load_tokenizer(name: str, trust_remote_code: bool | None = None) -> PreTrainedTokenizerBase:
    with opening(name, trust_remote_code):
        folder = _folder(name, [*_TOKENIZER, "*.py"] if trust_remote_code else _TOKENIZER)
        tokenizer: PreTrainedTokenizerBase = AutoTokenizer.from_pretrained(
            folder, trust_remote_code=bool(trust_remote_code)
        )
    if not set(tokenizer.tokenize("text")) - {tokenizer.unk_token}:
        raise InputError(f"the model {name!r} has no tokeniser; save one in the same folder")
    return tokenizer


def load_image_processor(name: str) -> BaseImageProcessor:
    with opening(name):
        folder = _folder(name, ["*processor_config.json"])
        if not any(folder.glob("*processor_config.json")):
            raise OSError("it has no preprocessor_config.json; save its image processor beside it")
        # Pillow even where torchvision is installed, since the two resize differently.
        processor: BaseImageProcessor = AutoImageProcessor.from_pretrained(
            folder, backend="pil", trust_remote_code=False
        )
    return processor


def load_network(
    name: str,
    auto: Any,
    trust_remote_code: bool | None = None,
    device: torch.device = CPU,
    dtype: torch.dtype = torch.float32,
) -> PreTrainedModel:
    """`auto` is a class such as `AutoModel`. The network is in evaluation mode."""
    with opening(name, trust_remote_code):
        if not (files := _weight_files(name)):
            advice = f"; {_CONVERT}" if auto is AutoModelForCausalLM else ""
            raise OSError(f"it has no weights in safetensors{advice}")
        keeps_types = is_quantised(load_config(name, trust_remote_code))
        weights = _read_weights(files, device, None if keeps_types else dtype)
        network, unfit, _ = build_network(name, auto, weights, trust_remote_code, device, dtype)
    if pooler := {key for key in unfit if key.startswith("pooler.")}:
        network.pooler = None  # type: ignore[assignment]  # a classifier has none saved
    if unfit - pooler:
        raise InputError(f"the model {name!r} has no weights that fit {min(unfit - pooler)}")
    require_finite(network, name)
    return network


def blank_network(name: str, auto: Any, trust_remote_code: bool | None = None) -> PreTrainedModel:
    """For weights that will come from another process. Until then they take no memory."""
    with opening(name, trust_remote_code), no_init_weights():
        network: PreTrainedModel = auto.from_config(
            load_config(name, trust_remote_code),
            dtype=torch.float32,
            trust_remote_code=bool(trust_remote_code),
        )
    network.tie_weights()
    return network


def build_network(
    name: str,
    auto: Any,
    weights: Mapping[str, Tensor],
    trust_remote_code: bool | None = None,
    device: torch.device = CPU,
    dtype: torch.dtype = torch.float32,
) -> tuple[PreTrainedModel, set[str], set[str]]:
    """`name`'s architecture around `weights`, with the names that none fit, and the spare ones."""
    with opening(name, trust_remote_code):
        config, folder = load_config(name, trust_remote_code), _folder(name, [])
        with torch.device("meta"), meta_device_safe_creation_ops():  # only to learn its class
            # In its stored type, that would be every thread's default type for a moment.
            shell = auto.from_config(
                config, dtype=torch.float32, trust_remote_code=bool(trust_remote_code)
            )
        places = (
            {} if is_quantised(config) else dict(shell.named_parameters(remove_duplicate=False))
        )
        has_settings = (folder / "generation_config.json").is_file()
        network, report = type(shell).from_pretrained(
            None,
            config=shell.config,
            generation_config=GenerationConfig.from_pretrained(folder) if has_settings else None,
            # transformers would fail on a tied weight of another shape, without naming it.
            state_dict={k: w for k, w in weights.items() if places.get(k, w).shape == w.shape},
            dtype=dtype,
            device_map=None if device == CPU else device,
            ignore_mismatched_sizes=True,  # its own error cites a log that we hide
            output_loading_info=True,
        )
    network.name_or_path = network.config.name_or_path = name
    unfit = {*report["missing_keys"], *(key for key, *_ in report["mismatched_keys"])}
    return network, unfit, set(report["unexpected_keys"])


def is_quantised(config: PreTrainedConfig) -> bool:
    return bool(getattr(config, "quantization_config", None))


def require_finite(network: torch.nn.Module, name: str) -> None:
    learnt = dict(network.named_parameters(remove_duplicate=False))
    for key, weight in network.state_dict().items():
        if isinstance(weight, Tensor) and weight.is_floating_point() and weight.numel():
            ends = torch.stack(weight.float().aminmax())
            # A buffer may be a mask or a bound, which is infinite on purpose.
            if ends.isnan().any() or (key in learnt and ends.isinf().any()):
                raise InputError(f"the model {name!r} is damaged: its weight {key} is not finite")


def context_length(config: PreTrainedConfig) -> int:
    text = config.get_text_config()
    return int(getattr(text, "max_position_embeddings", None) or getattr(text, "max_seq_len", 2048))


@contextmanager
def quietly() -> Iterator[None]:
    """Hide the warnings of transformers and the Hub's client, and the bars that it draws."""
    loggers = [logging.getLogger(name) for name in ("transformers", "huggingface_hub")]
    with _LOCK:
        levels = [logger.level for logger in loggers]
        hook = set_tqdm_hook(lambda bar, args, opts: bar(*args, **opts | {"disable": True}))
        try:
            for logger in loggers:
                logger.setLevel(logging.ERROR)
            yield
        finally:
            set_tqdm_hook(hook)
            for logger, level in zip(loggers, levels, strict=True):
                logger.setLevel(level)


@contextmanager
def opening(name: str, trust_remote_code: bool | None = None) -> Iterator[None]:
    """In silence, on none of the host's random numbers, and with a failure as one line."""
    try:
        memory = when_out_of_memory("choose a smaller --model")
        with quietly(), in_plain_torch(), _OwnRandomNumbers(), memory:
            yield
    except InputError:
        raise
    except _FAILURES + _LIBRARY_FAILURES as error:
        cause = str(error).strip().partition("\n")[0]
        if isinstance(error, ImportError):
            cause = cause.partition(". ")[0]  # the rest is advice, cut off by the line's end
        elif "trust_remote_code" in str(error) and trust_remote_code is None:
            cause = "it needs to run its own code, which we do not allow"
        elif "trust_remote_code" in str(error):
            cause = "it needs to run its own code; if you trust that, give --trust-remote-code"
        where = "" if Path(name).is_dir() else " (not a folder, so tried as a Hub id)"
        raise InputError(f"cannot load the model {name!r}{where}: {cause}") from None


class _OwnRandomNumbers(TorchFunctionMode):
    """For `torch.nn.init`, in this thread alone. `fork_rng` would rewind other threads' draws."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if kwargs and kwargs.get("generator", False) is None:
            kwargs = kwargs | {"generator": torch.Generator()}
        return func(*args, **kwargs or {})


def _weight_files(name: str) -> list[Path]:
    names = ["model.safetensors"]
    if not _folder(name, names).joinpath(*names).exists():
        if not (index := model_file(name, "model.safetensors.index.json")):
            return []
        names = sorted(set(json.loads(index.read_bytes())["weight_map"].values()))
        if not all(each.endswith(".safetensors") and Path(each).name == each for each in names):
            return []
    folder = _folder(name, list(map(glob.escape, names)))
    return [folder / each for each in names]


def _read_weights(
    files: Sequence[Path], device: torch.device, dtype: torch.dtype | None
) -> dict[str, Tensor]:
    """Into memory of their own. Mapped from the file, they would change when it does."""
    weights = {}
    for file in files:
        with safe_open(file, "pt", backend="pread") as stored:
            for key in stored.offset_keys():
                weight = stored.get_tensor(key)
                kind = dtype if weight.is_floating_point() else None
                weights[key] = weight.to(device, kind, copy=True)
    return weights


def _folder(name: str, patterns: Sequence[str]) -> Path:
    """A folder with the model's configs, and with those of its files that match."""
    if Path(name).is_dir():
        return Path(name)
    given, (name, _, commit) = name, name.partition("@")
    revision = commit or PINNED.get(name)
    with suppress(hub_errors.RevisionResolutionError):  # once cached, a model stays at its commit
        revision = hub.HfApi().resolve_revision(name, revision=revision, local_files_only=True)
    snapshot = partial(
        hub.snapshot_download,
        name,
        revision=revision,
        allow_patterns=[*_CONFIGS, *patterns],
        ignore_patterns=None if "/" in "".join(patterns) else "*/*",
    )
    with suppress(hub_errors.CachedRepoTreeNotFoundError, hub_errors.LocalEntryNotFoundError):
        if given not in _UNREACHED:  # without the list, a file not fetched would pass for absent
            hub.get_cached_repo_tree(name, revision=revision)
        return Path(snapshot(local_files_only=True))
    try:
        return _download(name, revision, snapshot)
    except (OSError, httpx2.HTTPError) as error:
        with suppress(hub_errors.LocalEntryNotFoundError):
            folder = Path(snapshot(local_files_only=True))
            if any(folder.glob("*.safetensors")):
                note(f"The Hub gave no list of {name}'s files, so the cached ones are used.")
                return _UNREACHED.setdefault(given, folder)
        raise OSError(_hub_failure(error)) from None


def _download(name: str, revision: str | None, snapshot: "partial[Any]") -> Path:
    url = hub.hf_hub_url(name, "config.json", revision=getattr(revision, "resolved", revision))
    waits = 0
    while True:
        try:
            # The client's other calls have no time limit, or try again and again in silence.
            with suppress(hub_errors.RemoteEntryNotFoundError):
                hub.get_hf_file_metadata(url, timeout=_ANSWER_SECONDS)
            return Path(snapshot(tqdm_class=_bar(name, revision, snapshot)))
        except OSError as error:
            reply = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
            if reply is None or reply.status_code != 429 or waits == _RATE_LIMIT_WAITS:
                raise
        waits += 1
        limit = parse_ratelimit_headers(reply.headers)
        retry_after = reply.headers.get("Retry-After")
        seconds = limit.reset_in_seconds if limit else 10
        seconds = int(retry_after) if str(retry_after).isdigit() else seconds
        note(f"The Hub asks us to wait {seconds} s. With HF_TOKEN set, it allows more requests.")
        time.sleep(seconds + 1)


def _bar(name: str, revision: str | None, snapshot: "partial[Any]") -> Any:
    """Announce weights, and return a kind of progress bar that is drawn only for them."""
    wanted = snapshot.keywords["allow_patterns"]
    size = 0
    with suppress(hub_errors.CachedRepoTreeNotFoundError):
        files = hub.get_cached_repo_tree(name, revision=revision)
        size = sum(f.size for f in files if f.path in wanted and f.path.endswith(".safetensors"))
    if size:
        note(f"Fetching the weights of {name} from the Hugging Face Hub ({size / 1e6:,.0f} MB).")

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options | {"disable": None if size else True, "leave": False})

    return Bar


def _hub_failure(error: Exception) -> str:
    reply = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
    if isinstance(error, hub_errors.GatedRepoError):
        return "it is gated; accept its terms on its page, and set HF_TOKEN to your access token"
    if isinstance(error, hub_errors.RevisionNotFoundError):
        return "the Hub no longer has its commit; `hf download ID config.json` moves to the newest"
    if reply is not None and reply.status_code in (401, 403, 404):
        return "the Hub has no such model; check the spelling, or set HF_TOKEN if it is private"
    if reply is not None and reply.status_code == 429:
        return "the Hub has had too many requests; try later, or set HF_TOKEN for a higher limit"
    if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
        return f"it cannot be stored in {hub.constants.HF_HUB_CACHE}: {error.strerror}"
    cause = str(error.__cause__ or error).partition("\n")[0]
    return f"it is not whole in the cache, and the Hub cannot be reached ({cause})"
