"""All that training has done so far, in a form that does not depend on the number of processes."""

from dataclasses import dataclass
from typing import Any

import torch
from accelerate import Accelerator
from torch import Tensor, nn
from torch.distributed.checkpoint.state_dict import (
    StateDictOptions,
    get_model_state_dict,
    get_optimizer_state_dict,
    set_model_state_dict,
    set_optimizer_state_dict,
)
from torch.distributed.fsdp import FSDPModule

from metaicl.training.launch import is_sharded
from metaicl.training.schedule import Schedule

MetricsRow = dict[str, float]
"""A row of metrics: `step`, `seconds`, `loss`, `learning_rate`, and what the track adds."""

Snapshot = tuple[dict[str, Tensor], dict[str, Any]]
"""The state's tensors by name, and the rest, which JSON can hold."""

_ON_MAIN = StateDictOptions(full_state_dict=True, cpu_offload=True)

# About the standard error of a validation in percent. Within it, longer training is the better bet.
_NOISE = 2.0


@dataclass(frozen=True)
class Validation:
    """How the weights did on data that training does not see."""

    score: float
    summary: str
    """The score in words, such as "61.2% right on the held-out tasks"."""
    interval: float | None = None
    """The half-width of the score's 95% interval, if it is known."""
    lower_is_better: bool = False

    def columns(self) -> MetricsRow:
        interval = {} if self.interval is None else {"validation_interval": self.interval}
        return {"validation": self.score, **interval}


class TrainingState:
    """Every process calls each method, and only the main one holds whole tensors."""

    def __init__(self, model: nn.Module, schedule: Schedule, accelerator: Accelerator) -> None:
        self.schedule, self.accelerator = schedule, accelerator
        self.history: list[MetricsRow] = []
        self.validations: list[MetricsRow] = []
        self.kept_step = 0
        self._kept: dict[str, Tensor] = {}
        weights = {name: w for name, w in model.named_parameters() if w.requires_grad}
        self._changing = {*weights, *dict(model.named_buffers())}
        optimizer = torch.optim.Adam(weights.values(), betas=schedule.betas, fused=True)
        whole = model.state_dict() if accelerator.is_main_process else {}
        self.model, self.optimizer = accelerator.prepare(model, optimizer)
        if is_sharded(accelerator):  # as under DDP, all start from the main process's weights
            set_model_state_dict(self.model, whole, options=self._from_main)

    @property
    def seconds(self) -> float:
        return self.history[-1]["seconds"] if self.history else 0.0

    @property
    def done(self) -> float:
        """The fraction of the run."""
        return self.schedule.fraction_done(len(self.history), self.seconds)

    def weights(self) -> dict[str, Tensor]:
        weights: dict[str, Any] = get_model_state_dict(self.model, options=_ON_MAIN)
        return weights

    def add_validation(self, validation: Validation) -> None:
        """Keep the weights, unless they are worse than the first or clearly worse than the best."""
        for module in self.model.modules():
            if isinstance(module, FSDPModule):  # with no backward pass, some stay gathered
                module.reshard()
        self.validations.append({"step": len(self.history), "score": validation.score})
        if self.history:
            self.history[-1] |= validation.columns()
        sign = -1 if validation.lower_is_better else 1
        merits = [sign * each["score"] for each in self.validations]
        noise = _NOISE if validation.interval is None else validation.interval / 2
        if merits[-1] >= max(merits[0], max(merits) - noise):
            self.kept_step = len(self.history)
            self._kept = {name: weight.clone() for name, weight in self._changed().items()}

    def return_to_kept_weights(self) -> None:
        if self.schedule.keep == "last":
            self.kept_step = len(self.history)
        if self.kept_step < len(self.history):
            set_model_state_dict(self.model, dict(self._kept), options=self._from_main)

    def snapshot(self) -> Snapshot:
        tensors = {f"weight/{name}": weight for name, weight in self._changed().items()}
        tensors |= {f"kept/{name}": weight for name, weight in self._kept.items()}
        optimizer: dict[str, Any] = get_optimizer_state_dict(
            self.model, self.optimizer.optimizer, options=_ON_MAIN
        )
        for name, moments in optimizer.get("state", {}).items():
            tensors |= {f"{kind}/{name}": moment for kind, moment in moments.items()}
        scaler = self.accelerator.scaler
        return tensors, {
            "history": self.history,
            "validations": self.validations,
            "kept_step": self.kept_step,
            "param_groups": optimizer.get("param_groups"),
            "scaler": scaler and scaler.state_dict(),
        }

    def restore(self, snapshot: Snapshot) -> None:
        """Other processes than the main one pass no tensors."""
        tensors, facts = snapshot
        moments: dict[str, dict[str, Tensor]] = {}
        for key, tensor in tensors.items():
            kind, _, name = key.partition("/")
            moments.setdefault(name, {})[kind] = tensor
        weights = {name: kinds.pop("weight") for name, kinds in moments.items()}
        self._kept = {name: kinds.pop("kept") for name, kinds in moments.items() if "kept" in kinds}
        state = {name: kinds for name, kinds in moments.items() if kinds}
        optimizer: Any = {"state": state, "param_groups": facts["param_groups"]} if state else {}
        options = self._from_main
        # `set_state_dict` does both, but skips the weights on a process that passes none.
        set_optimizer_state_dict(self.model, self.optimizer.optimizer, optimizer, options=options)
        set_model_state_dict(self.model, dict(weights), options=options)
        if self.accelerator.scaler and facts["scaler"]:
            self.accelerator.scaler.load_state_dict(facts["scaler"])
        self.history = facts["history"]
        self.validations, self.kept_step = facts.get("validations", []), facts.get("kept_step", 0)

    def _changed(self) -> dict[str, Tensor]:
        return {name: weight for name, weight in self.weights().items() if name in self._changing}

    @property
    def _from_main(self) -> StateDictOptions:
        shared = self.accelerator.num_processes > 1
        return StateDictOptions(full_state_dict=True, broadcast_from_rank0=shared, strict=False)
