"""`metaicl vision train|evaluate|classify|fit|check|to-label|recipes`"""

from pathlib import Path

from cyclopts import App

from metaicl import vision as api
from metaicl.classifier.columns import Presentation
from metaicl.classifier.folder import require_saveable
from metaicl.cli.classifiers import print_check, show_check
from metaicl.cli.flags import Device, Flags
from metaicl.cli.process import keeping_all_freed_memory
from metaicl.digests import digest_of
from metaicl.progress import note, printable
from metaicl.settings import shipped
from metaicl.vision.settings import DEFAULT_ENCODER, BatchNorm, Recipe, Trial

vision = App(
    name="vision",
    help="""Few-shot image classification, with a pretrained encoder or MAML, BW-MAML and Reptile.

Example: metaicl vision classify --examples labelled --images new""",
)


@vision.command(sort_key=0)
def train(
    *,
    recipe: str = "omniglot",
    data: Path | None = None,
    output: Path | None = None,
    overwrite: bool = False,
    device: Device = None,
    flags: Flags[Recipe] = Recipe(),
) -> None:
    """Meta-train a network on N-way K-shot episodes, and save it as a run.

    Example: metaicl vision train --recipe folder --data photos --minutes 10

    Args:
        recipe: A name from `metaicl vision recipes`, or a YAML file whose keys are the flags
            below. Flags win over it, and it wins over the defaults shown here.
        data: Your own images, or a local copy of a public set. Default: download the set.
        output: The folder for the run. Default: `runs/RECIPE`. An unfinished one resumes.
        overwrite: Replace a finished run, or an unfinished one that has other settings.
    """
    with keeping_all_freed_memory():
        api.train(
            recipe, data=data, output=output, overwrite=overwrite, device=device, **flags.given()
        )


@vision.command(sort_key=1)
def evaluate(
    *,
    model: Path,
    data: Path | None = None,
    output: Path | None = None,
    overwrite: bool = False,
    device: Device = None,
    trial: Flags[Trial] = Trial(),
) -> None:
    """Score a run on episodes of unseen classes, with a 95% interval.

    Example: metaicl vision evaluate --model runs/omniglot --batch-norm transductive

    Args:
        model: A run's folder.
        data: Your own images, or a local copy of a public set. Default: download the set.
        output: The folder for results.json. Default: one in `results/`, named for the settings.
        overwrite: Replace results of another run, other data or other settings.
    """
    if output is None:
        digest = digest_of([model.resolve(), data and data.resolve(), trial], 8)
        output = Path("results", f"{model.resolve().name}-{digest}")
    results = api.evaluate(
        model, data=data, output=output, overwrite=overwrite, device=device, **trial.given()
    )
    print(f"{results.metric} {results} (95% interval, {trial.episodes} episodes)")
    note(f"Saved {output / 'results.json'}")


@vision.command(sort_key=2)
def classify(
    *,
    images: list[Path],
    examples: Path | None = None,
    classifier: Path | None = None,
    model: str | None = None,
    output: Path | None = None,
    overwrite: bool = False,
    presentation: Flags[Presentation] = Presentation(),
    batch_norm: BatchNorm = "support",
    device: Device = None,
) -> None:
    """Label new images from a few labelled ones.

    Example: metaicl vision classify --examples labelled --images new --output labels.csv

    Args:
        examples: A folder with one subfolder of images for each class.
        images: Image files, or folders of them.
        classifier: A folder that `metaicl vision fit` wrote, in place of --examples.
        model: An image encoder's folder or Hub id, or a run's folder. Default: DINOv2-small.
        output: A CSV, TSV, Excel, JSON, JSON Lines or Parquet file. Default: standard output.
        overwrite: Replace an output file that this command did not write, or that has been edited.
        batch_norm: For a run. With transductive, an image's label may depend on the other images.
    """
    api.classify_files(
        examples=examples,
        classifier=classifier,
        images=images,
        model=model,
        output=output,
        overwrite=overwrite,
        batch_norm=batch_norm,
        device=device,
        **presentation.given(),
    )


@vision.command(sort_key=3)
def fit(
    *,
    examples: Path,
    output: Path,
    model: str = DEFAULT_ENCODER,
    overwrite: bool = False,
    device: Device = None,
) -> None:
    """Fit a classifier to labelled photos, save it, and print how good it is on them.

    Example: metaicl vision fit --examples labelled --output trees

    Args:
        examples: A folder with one subfolder of images for each class.
        output: The folder for the classifier, which `vision classify --classifier` takes.
        model: A pretrained image encoder's folder or Hub id.
        overwrite: Replace a classifier that was fitted to another folder or with another encoder.
    """
    job = "vision fit", examples.resolve(), model
    require_saveable(output, job, overwrite=overwrite)
    fitted = api.fit(examples, model, device=device)
    fitted.save(output, overwrite=overwrite, job=job)
    print_check(fitted.check() if len(set(fitted.brief.examples)) > 1 else None)
    note(f"Saved {output}. Its README.md says what it holds of your photos.")


@vision.command(sort_key=4)
def check(
    *,
    examples: Path,
    output: Path | None = None,
    model: str = DEFAULT_ENCODER,
    overwrite: bool = False,
    device: Device = None,
) -> None:
    """Say how good the labels would be, by leaving out each labelled photo in turn.

    Example: metaicl vision check --examples labelled --output check.html

    Args:
        examples: A folder with one subfolder of images for each class.
        output: A file to write as well: one self-contained page (.html), or Markdown (.md).
        model: A pretrained image encoder's folder or Hub id.
        overwrite: Replace a file that is not an unedited check of the same photos.
    """
    job = "vision check", examples.resolve(), model
    show_check(lambda: api.fit(examples, model, device=device).check(), output, job, overwrite)


@vision.command(sort_key=5)
def to_label(
    *,
    images: list[Path],
    examples: Path | None = None,
    classifier: Path | None = None,
    count: int = 20,
    model: str | None = None,
    device: Device = None,
) -> None:
    """Print the paths of the photos that are most worth labelling next. None need be labelled yet.

    Example: metaicl vision to-label --examples labelled --images new --count 10

    Args:
        images: Image files, or folders of them.
        examples: A folder with one subfolder of images for each class.
        classifier: A folder that `metaicl vision fit` wrote, in place of --examples.
        count: How many photos.
        model: A pretrained image encoder's folder or Hub id. Default: DINOv2-small.
    """
    from metaicl.vision.labelling import Teacher

    for photo in Teacher.of(examples, classifier, model).to_label(images, count, device):
        print(printable(str(photo)))


@vision.command(sort_key=6)
def recipes() -> None:
    """List the recipes that `train` knows by name.

    Example: metaicl vision recipes
    """
    for name, path in shipped("vision recipe").items():
        summary = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
        print(f"{name:34}{summary}")
