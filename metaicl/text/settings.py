"""The text track's methods and settings. Importing this is cheap: the command line reads it."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from metaicl.settings import Precision, Protocol, Seed, Settings
from metaicl.training.schedule import Schedule

DEFAULT_MODEL = "openai-community/gpt2"
"""What training starts from, and what the methods that use a language model alone use."""
META_TRAINED = str(Path(__file__).with_name("meta_trained"))
"""The combined method's language model."""
WRITER = "HuggingFaceTB/SmolLM2-135M"
"""What writes free-form answers. It is the base of the combined method's model."""
OFF = "none"
"""As the name of a model or an encoder, it turns that reader off."""

MAX_TOKENS = 64

ModelName = str | os.PathLike[str] | Literal[False] | None
Separators = Literal["newline", "space", "chat"]
ModelMethod = Literal["direct", "channel", "calibrated"]
"""Those that use the language model alone. A run is trained for one of them."""
MethodName = Literal["combined", ModelMethod]


@dataclass(frozen=True)
class Method:
    head: str | None = None
    """The class that fits a head to the demonstrations, by name, since importing it takes seconds.

    With no head, each option gets the language model's own score.
    """
    scores_input: bool = False
    """Whether the language model scores the input given the output, and not the reverse."""
    has_other_readers: bool = False
    """Whether sentence encoders and n-grams read the input beside the language model."""


METHODS: dict[MethodName, Method] = {
    "combined": Method(head="metaicl.text.combination:Combination", has_other_readers=True),
    "calibrated": Method(head="metaicl.text.calibration:Calibration"),
    "direct": Method(),
    "channel": Method(scores_input=True),
}


class Format(Settings):
    method: MethodName = "channel"
    separators: Separators = "space"
    """What stands between examples and between their sides. chat is the model's template."""
    protocol: Protocol = "default"
    """Use paper to cut and word examples exactly as the original code does."""

    @property
    def traits(self) -> Method:
        return METHODS[self.method]

    @property
    def default_model(self) -> str:
        return META_TRAINED if self.traits.has_other_readers else DEFAULT_MODEL

    def in_order[T](self, input: T, output: T) -> tuple[T, T]:
        """An example's first side and its second, which is the one that is scored."""
        return (output, input) if self.traits.scores_input else (input, output)

    def sharpness(self, target_length: float) -> float:
        """What scores per token are multiplied by before a softmax over an input's options."""
        # The length undoes the mean, but overstates how sure the model is of long options.
        return 1 if self.traits.head else target_length


class Recipe(Schedule, Format):
    method: ModelMethod = "channel"
    """Score the output given the input (direct, calibrated), or the reverse (channel)."""
    model: str = DEFAULT_MODEL
    """The model to start from: a Hub id or a folder."""
    k: int = Field(16, ge=0)
    """Demonstrations in an episode."""
    queries: int = Field(8, ge=1)
    """Final examples that share an episode's demonstrations. The paper has 1."""
    loss: Literal["answer", "options"] = "answer"
    """Make the right answer likely (the paper's loss), or likelier than the row's other options."""
    mix: Literal["size", "even"] = "size"
    """Draw tasks in proportion to their rows, or evenly but for long ones, with labels balanced."""
    rows_per_task: int = Field(16384, ge=1)
    """Use a fixed sample of up to this many rows of a task."""
    dropout: bool = False
    """Keep dropout on, which is slow on a CPU. --dropout=false overrides a recipe."""
    random_labels: bool = False
    """Replace a classification task's labels by random words, anew in each episode."""
    instructions: bool = False
    """Put each task's instruction before its demonstrations."""
    frozen: float = Field(0, ge=0, lt=1)
    """Train only the layers after this fraction of them, and no embeddings or head."""
    validate_every: int = Field(0, ge=0)
    """Score held-out tasks every so many steps, and keep the best weights. 0 holds none out."""
    lora: bool = False
    """Train a LoRA adapter on every linear layer, and leave the model's weights as they are."""
    lora_rank: int = Field(16, ge=1)
    """The adapter's rank."""
    tokens_per_pass: int | None = Field(None, ge=1)
    """Accumulate gradients over passes of this many tokens. Default: by the model's size."""
    gradient_checkpointing: bool = False
    """Save memory by computing activations twice. A CPU does so unasked when it must."""

    FREE_ON_RESUME: ClassVar[set[str]] = Schedule.FREE_ON_RESUME | {
        "model",  # its weights are compared instead
        "tokens_per_pass",
        "gradient_checkpointing",
    }

    def continuing(self, trained: Format) -> Self:
        """Training on from a run keeps its format, unless a flag or the recipe says otherwise."""
        return self.parse(trained.given() | self.given())


class Reading(Settings):
    """What the combined method is told, besides the examples and the language model."""

    instruction: str | None = Field(None, max_length=10_000)
    """A sentence that says what the task is."""
    encoder: str | None = None
    """A sentence encoder's folder or Hub id, in place of the combined method's own, or none."""

    @field_validator("encoder", mode="before")
    @classmethod
    def _is_named_by_text(cls, name: object) -> object:
        if isinstance(name, str | os.PathLike):
            return os.path.expanduser(name)  # noqa: PTH111 (a Hub id is not a path)
        return OFF if name is False else name


class Scoring(Reading):
    method: MethodName | None = None
    """Default: combined. `evaluate` scores a run by the method that it was trained for."""
    separators: Separators | None = None
    """Default: what the run was trained with, or space for a plain model."""
    protocol: Protocol | None = None
    """Use paper to cut examples as the original code does. Default: the run's, or default."""
    pmi: bool = False
    """Subtract each option's score for the input N/A. Implies the direct method."""
    batch_calibration: bool = False
    """Subtract each label's mean score over the inputs, which then depend on each other."""

    @model_validator(mode="after")
    def _suits_the_method(self) -> Self:
        if self.pmi and self.method not in (None, "direct"):
            raise ValueError(f"PMI is for the direct method, and cannot be used with {self.method}")
        if self.method == "combined" and self.protocol == "paper":
            raise ValueError("the paper's protocol is for direct, channel and calibrated")
        if self.encoder and self._method(Format()) != "combined":
            raise ValueError("only the combined method uses an encoder")
        return self

    def precision_for(self, asked: Precision) -> Precision:
        return "fp32" if asked == "auto" and self.protocol == "paper" else asked

    def gives_likelihoods(self, format: Format) -> bool:
        """Whether scores are the model's own, each from one sequence and nothing else."""
        return not (self.pmi or self.batch_calibration or format.traits.head)

    def over(self, trained: Format) -> Format:
        """A model's own format, but for the choices made here."""
        method = self._method(trained)
        protocol = "default" if method == "combined" else self.protocol or trained.protocol
        separators = self.separators or trained.separators
        return Format(method=method, separators=separators, protocol=protocol)

    def _method(self, trained: Format) -> MethodName:
        if self.method or self.pmi:
            return self.method or "direct"
        return trained.method if self._prefers_own_method(trained) else "combined"

    def _prefers_own_method(self, trained: Format) -> bool:
        return self.protocol == "paper"


class Writing(Settings):
    """How free-form answers are asked for."""

    instruction: str | None = Field(None, max_length=10_000)
    """A sentence that says what the task is."""
    max_tokens: int = Field(MAX_TOKENS, ge=1)
    """An answer is stopped after this many tokens, and says so."""
    separators: Literal["newline", "chat"] | None = None
    """Default: chat for a model that has a chat template, unless it was meta-trained without."""


class Trial(Scoring):
    k: int = Field(16, ge=0)
    """Demonstrations before each input."""
    seeds: tuple[Seed, ...] = Field((100, 13, 21, 42, 87), min_length=1)
    """Each seed draws its own demonstrations."""
    limit: int | None = Field(None, ge=1)
    """Score one fixed, seeded sample of this many test rows a task."""
    random_labels: bool = False
    """Replace a classification task's labels by random words, anew for each seed."""
    instructions: bool | None = None
    """Give each task's own instruction. Default: only to a run that was trained with them."""
    max_tokens: int = Field(MAX_TOKENS, ge=1)
    """The most tokens of an answer, in a task without options."""
    finetune: bool = False
    """Train a copy of the model on the k examples, instead of showing them to it."""
    finetune_steps: int = Field(10, ge=1)
    """Fine-tuning's steps, each on all k examples."""
    finetune_rate: float = Field(1e-4, gt=0)
    """Fine-tuning's peak learning rate."""

    @model_validator(mode="after")
    def _has_examples_to_tune_on(self) -> Self:
        if self.finetune and not self.k:
            raise ValueError("fine-tuning needs a k of at least 1")
        if self.instructions and self.instruction:
            raise ValueError("give either one instruction for all tasks, or each its own")
        if self.finetune and self.method == "combined":
            raise ValueError("fine-tuning is for direct, channel and calibrated")
        return self

    def _prefers_own_method(self, trained: Format) -> bool:
        is_run = "method" in trained.given() and not self.encoder
        return is_run or self.finetune or self.protocol == "paper"
