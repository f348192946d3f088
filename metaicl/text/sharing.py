"""`metaicl.push_to_hub`: the only code that sends anything of the user's anywhere."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

import httpx2
from huggingface_hub import CommitOperationAdd, HfApi

from metaicl.errors import InputError
from metaicl.results.records import Results
from metaicl.text.cards import base_of, model_card, without_place
from metaicl.text.runs import CARD, RECORD, ModelSource
from metaicl.training.run_folder import METRICS

StrPath = str | os.PathLike[str]


def push_to_hub(
    run: StrPath, repo_id: str, *, results: Sequence[StrPath] = (), public: bool = False
) -> str:
    """Upload a finished run to the Hugging Face Hub, and return its address.

    Args:
        repo_id: Such as `owner/name`. It is made if it does not exist.
        results: Folders that `evaluate` wrote for this run, whose scores go on its card.
        public: Let everyone see it. Without this, a repository that is public is refused.
    """
    folder = Path(run).expanduser()
    if not (folder / RECORD).is_file():
        raise InputError(f"{folder} is not a run: it has no {RECORD}")
    source = ModelSource.find(folder, trust_remote_code=False)
    if source.base and Path(source.base).is_dir():
        raise InputError(f"{run} is an adapter for a folder on this machine; `metaicl merge` it")
    places = [results] if isinstance(results, str | os.PathLike) else results
    scores = [Results.read(Path(place).expanduser()) for place in places]
    for other in (each for each in scores if each.training != source.training()):
        raise InputError(f"{other.folder} holds the scores of another model than {run}")

    record = dict(source.record)
    record |= {key: without_place(record[key]) for key in {"base_model", "merged_from"} & {*record}}
    if "settings" in record:
        record["settings"] = record["settings"] | {"model": base_of(record)}
    files: dict[str, Path | bytes] = {
        name: folder / name for name in (*record["files"], METRICS) if (folder / name).is_file()
    }
    files[RECORD] = json.dumps(record, indent=2).encode()
    if scores:
        files[CARD] = str(model_card(record, scores)).encode()
    try:
        return _upload(repo_id, files, public)
    except InputError:
        raise
    except (OSError, ValueError, httpx2.HTTPError) as error:
        cause = str(error).strip().partition("\n")[0]
        advice = "it needs a connection, and an HF_TOKEN that may write"
        raise InputError(f"cannot push to {repo_id} ({cause}); {advice}") from None


def _upload(repo_id: str, files: dict[str, Path | bytes], public: bool) -> str:
    hub = HfApi()
    address = hub.create_repo(repo_id, private=not public, exist_ok=True)
    if not (public or hub.model_info(address.repo_id).private):
        raise InputError(f"{address.repo_id} is public; give --public, or choose another name")
    operations = [CommitOperationAdd(name, content) for name, content in files.items()]
    hub.create_commit(address.repo_id, operations, commit_message="Add a run of metaicl")
    return str(address)
