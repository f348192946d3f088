"""The baseline that learns a target task by gradient steps on its few examples."""

import copy
from collections.abc import Sequence

from metaicl.data.collection import TextTask
from metaicl.data.examples import Example
from metaicl.text.engine.decoder import Decoder
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.settings import Recipe, Trial
from metaicl.text.train.episodes import PromptedEpisodes
from metaicl.text.train.objective import InContextLearner
from metaicl.training.launch import accelerating
from metaicl.training.loop import fit


def finetuned(
    model: LanguageModel, examples: Sequence[Example], instruction: str, trial: Trial
) -> LanguageModel:
    """A trained copy. This is meta-training on one task, with no demonstrations."""
    recipe = Recipe(
        **model.format.model_dump(),
        k=0,
        instructions=True,
        queries=len(examples),
        batch_size=1,
        steps=trial.finetune_steps,
        learning_rate=trial.finetune_rate,
    )
    decoder = Decoder(copy.deepcopy(model.decoder.network))
    device = decoder.network.device
    task = TextTask("the examples", examples, [], is_classification=False, instruction=instruction)
    episodes = PromptedEpisodes([task], recipe, model.tokenizer, decoder.context)
    learner = InContextLearner(decoder, episodes, recipe)
    learner.rate_flag, learner.memory_advice = "--finetune-rate", "lower --k"
    with accelerating(recipe, device) as accelerator:
        fit(learner, recipe, accelerator)
        accelerator.free_memory()
    return LanguageModel(decoder.only_score(device), model.tokenizer, model.format)
