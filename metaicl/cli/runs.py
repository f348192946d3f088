"""`metaicl convert|merge|push-to-hub`"""

from pathlib import Path

import metaicl
from metaicl.cli.flags import TrustRemoteCode
from metaicl.progress import note
from metaicl.settings import Protocol
from metaicl.text.methods import ModelMethod
from metaicl.text.settings import Separators


def convert(
    file: Path,
    /,
    *,
    base_model: str,
    method: ModelMethod,
    output: Path,
    separators: Separators = "newline",
    protocol: Protocol = "paper",
    device: str = "cpu",
    trust_remote_code: TrustRemoteCode = False,
) -> None:
    """Turn a PyTorch state dict, such as the original's model.pt, into a run.

    Example: metaicl convert model.pt --base-model openai-community/gpt2-large --method channel
    --output runs/original

    Args:
        file: The state dict. Only tensors are read from it.
        base_model: The model whose architecture and tokeniser it has.
        method: What it was trained with, which the file does not say.
        output: The folder for the run.
        separators: What it was trained with.
        protocol: The run's default protocol.
        device: Where to check the weights, such as cuda.
    """
    metaicl.convert(
        file,
        base_model=base_model,
        method=method,
        output=output,
        separators=separators,
        protocol=protocol,
        device=device,
        trust_remote_code=trust_remote_code,
    )
    note(f"Saved {output}")


def merge(
    run: str, /, *, output: Path, device: str = "cpu", trust_remote_code: TrustRemoteCode = False
) -> None:
    """Fold a LoRA run into its base model, giving a run that stands alone.

    Example: metaicl merge runs/lora --output runs/merged

    Args:
        run: A run that was trained with --lora.
        output: The folder for the new run.
        device: Where to add up the weights, such as cuda.
    """
    metaicl.merge(run, output=output, device=device, trust_remote_code=trust_remote_code)
    note(f"Saved {output}")


def push_to_hub(
    run: Path, repo_id: str, /, *, results: list[Path] | None = None, public: bool = False
) -> None:
    """Upload a finished run to the Hugging Face Hub. It is private unless you say otherwise.

    Example: metaicl push-to-hub runs/best me/best --results results/best

    Args:
        run: The run's folder.
        repo_id: Its name on the Hub. HF_TOKEN must be allowed to write there.
        results: Folders that `evaluate` wrote for the run, whose scores go on its card.
        public: Let everyone see it.
    """
    note(f"Pushed {metaicl.push_to_hub(run, repo_id, results=results or (), public=public)}")
