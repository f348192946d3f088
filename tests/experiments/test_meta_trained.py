"""The scripts that make the default's adapter and prior, at a tiny size."""

import json
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from meta_trained.episodes import Episodes
from meta_trained.learners import (
    READERS,
    AdapterLearner,
    PriorLearner,
    RememberingEncoder,
    head_logs,
    read_by_encoders,
    read_in_context,
)
from meta_trained.tasks import SOURCES, written_tasks
from tiny import byte_tokenizer, tiny_network

import metaicl
from metaicl.classifier.prior import Prior
from metaicl.data.splits import Split
from metaicl.hardware import CPU
from metaicl.settings import read_yaml, shipped
from metaicl.text.combination import OUR_MODEL
from metaicl.text.engine.decoder import Decoder
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.settings import Format
from metaicl.training.launch import accelerating
from metaicl.training.loop import fit
from metaicl.training.schedule import Schedule

COMMERCIAL = {"apache-2.0", "mit", "cc-by-4.0", "cc-by-sa-3.0", "cc-by-sa-4.0"}


@pytest.fixture(scope="module")
def episodes():
    return Episodes(written_tasks(), [0, 4, 16], queries=4, labels=4, seed=0)


def test_the_public_sources_allow_commercial_use_and_are_no_targets():
    assert {read_yaml(shipped("task")[name])["licence"] for name in SOURCES} <= COMMERCIAL
    for split in ("hr_to_lr", "development"):
        assert set(SOURCES).isdisjoint(Split.load("split", split).test)


def test_the_package_holds_a_small_adapter_and_a_prior_for_every_reader():
    folder = Path(metaicl.__file__).parent / "text/meta_trained"
    assert (folder / "adapter_model.safetensors").stat().st_size <= 8e6
    base = json.loads((folder / "adapter_config.json").read_bytes())["base_model_name_or_path"]
    assert base in metaicl.pretrained.PINNED
    assert Prior.load().state_dict().keys() == Prior.untrained(READERS).state_dict().keys()


@given(st.integers(0, 10**6))
def test_an_episode_is_a_job_that_can_be_done(episodes, number):
    episode = episodes[number]
    assert episode == episodes[number]
    assert episode.inputs
    assert episode.brief.examples or episode.brief.label_inputs
    assert {*episode.answers, *episode.brief.answers} <= set(range(len(episode.brief.labels)))


def test_both_learners_lower_the_heads_loss(episodes, tiny_defaults):
    encoders = 2 * [RememberingEncoder.load(str(tiny_defaults / "encoder"), CPU)]
    model = LanguageModel(Decoder(tiny_network()), byte_tokenizer(), Format())
    episode = next(episodes[n] for n in range(99) if len(episodes[n].brief.examples) > 8)
    with torch.no_grad():
        [reads], [own] = read_by_encoders([episode], encoders), read_in_context([episode], model)
    reads[OUR_MODEL] = own
    schedule = Schedule(steps=4, batch_size=1, learning_rate=0.01, precision="fp32")
    for learner in (
        PriorLearner([(episode, reads)]),
        AdapterLearner(model, 4 * [episode], encoders, 0.5),
    ):
        before = learner([0]).item()
        with accelerating(schedule, CPU) as accelerator:
            fit(learner, schedule, accelerator)
        assert learner([0]).item() < before


def test_episodes_read_in_one_pass_and_compacted_give_the_same_logs(episodes, monkeypatch):
    monkeypatch.setattr("meta_trained.learners.has_native_bf16", lambda device: False)
    model = LanguageModel(Decoder(tiny_network()), byte_tokenizer(), Format())
    some, prior = [episodes[number] for number in range(4)], Prior.load()
    with torch.no_grad():
        apart = read_in_context(some, model)
    for episode, plain, quick in zip(some, apart, read_in_context(some, model), strict=True):
        logs = [head_logs(episode, {OUR_MODEL: read}, prior) for read in (plain, quick.compact())]
        torch.testing.assert_close(*logs, atol=2e-3, rtol=0)
