"""The image track's settings. Importing this module is cheap: the command line reads it."""

from typing import ClassVar, Literal

from pydantic import Field

from metaicl.settings import Kind, Seed, Settings
from metaicl.training.schedule import Schedule

AlgorithmName = Literal["maml", "fomaml", "reptile", "bw-maml", "bw-fomaml"]
BatchNorm = Literal["support", "transductive"]
Dataset = Literal["omniglot", "omniglot-alphabets", "mini-imagenet", "folder", "sinusoid"]
Part = Literal["train", "validation", "test"]

DEFAULT_ENCODER = "facebook/dinov2-small"


class InnerLoop(Settings):
    inner_steps: int = Field(1, ge=0)
    """Gradient steps on an episode's support set."""
    inner_rate: float = Field(0.4, gt=0)
    """The size of those steps."""
    batch_norm: BatchNorm = "support"
    """Whose statistics normalise the queries. Published figures use the queries' own
    (transductive), which lets one query's answer depend on the others."""


class Learning(InnerLoop, Schedule):
    algorithm: AlgorithmName = "maml"
    """`fo` is first order; `bw` weights a batch's typical tasks above its outliers."""
    temperature: float = Field(1.0, gt=0)
    """BW-MAML's τ. The larger it is, the nearer the weights are to MAML's equal ones."""
    inner_steps: int = Field(1, ge=1)
    """Gradient steps on an episode's support set."""
    learning_rate: float = Field(1e-3, gt=0)
    """Adam's peak learning rate."""
    precision: ClassVar[str] = "fp32"  # type: ignore[misc]
    """Not a setting here: the inner loop runs in the type of the weights."""


class Recipe(Learning):
    dataset: Dataset = "omniglot"
    """What to train on. `folder` is your own images, in `--data`."""
    ways: int = Field(5, ge=2)
    """Classes in an episode."""
    training_ways: int | None = Field(None, ge=2)
    """With --head means, training may have this many, as far as there are classes."""
    shots: int = Field(1, ge=1)
    """Support examples of each class."""
    queries: int = Field(5, ge=1)
    """Query examples of each class."""
    image_size: int | None = Field(None, ge=16)
    """The side that images are resized to. Default: 28 for Omniglot, otherwise 84."""
    filters: int = Field(64, ge=1)
    """Channels in each of Conv-4's blocks, or units in each of the MLP's two layers."""
    downsample: Literal["pool", "stride"] = "pool"
    """How a block of Conv-4 halves the image."""
    normalisation: Literal["batch", "group"] = "batch"
    """With group, each image is normalised alone, and --batch-norm changes nothing."""
    head: Literal["learnt", "means"] = "learnt"
    """Where the last layer starts: at learnt weights, or at the support set's class means."""
    jitter: float = Field(0, ge=0, le=0.5)
    """Shift, turn and stretch each training image at random, by up to this share of its side."""
    test_inner_steps: int | None = Field(None, ge=1)
    """Inner steps in validation, evaluation and use. Default: as in training."""
    validate_every: int = Field(0, ge=0)
    """Score the validation classes every so many steps, and keep the best weights. 0 is never."""
    validation_episodes: int = Field(100, ge=2)
    """How many episodes a validation scores. They are the same every time, in every run."""

    KIND: ClassVar[Kind] = "vision recipe"

    def at_test_time(self, batch_norm: BatchNorm, inner_steps: int | None = None) -> InnerLoop:
        if inner_steps is None:
            inner_steps = self.test_inner_steps or self.inner_steps
        values = {"inner_steps": inner_steps, "inner_rate": self.inner_rate}
        return InnerLoop.parse(values | {"batch_norm": batch_norm})


class Trial(Settings):
    dataset: Dataset | None = None
    """What to score on. Default: what the run was trained on."""
    classes: Literal["validation", "test"] = "test"
    """Which unseen classes to draw from. Choose settings on the validation ones."""
    episodes: int = Field(1000, ge=2)
    """How many episodes to score."""
    shots: int | None = Field(None, ge=1)
    """Support examples of each class. Default: the run's."""
    queries: int | None = Field(None, ge=1)
    """Query examples of each class. Default: the run's."""
    inner_steps: int | None = Field(None, ge=0)
    """Gradient steps on the support set. Default: the run's for testing."""
    batch_norm: BatchNorm = "support"
    """Use transductive to compare with published figures, however the run was trained."""
    seed: Seed = 0
    """Decides the episodes."""
