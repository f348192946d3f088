"""The type that a model is loaded and scored in, and quantised checkpoints."""

import json

import pytest
import torch
from safetensors.torch import load_file, save_file
from tiny import byte_tokenizer, save_tiny_model, tiny_network

import metaicl
from metaicl import InputError

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)]
SHOWN = [{"input": "fig", "output": "a"}, {"input": "saw", "output": "b"}]
TEXTS = [f"{n * 7919:x} {n}" for n in range(100)]


@pytest.fixture(scope="module")
def in_bf16(tmp_path_factory):
    folder = tmp_path_factory.mktemp("in_bf16")
    tiny_network("llama").bfloat16().save_pretrained(folder)
    byte_tokenizer().save_pretrained(folder)
    return folder


def scores(model, **choices):
    found = metaicl.predict(SHOWN, TEXTS, None, model, "direct", **choices)
    return torch.tensor([list(p.scores.values()) for p in found])


@pytest.mark.parametrize("device", DEVICES)
def test_bf16_gives_the_labels_of_fp32(in_bf16, device):
    exact, quick = (scores(in_bf16, device=device, precision=each) for each in ("fp32", "bf16"))
    assert 0 < (exact - quick).abs().max() < 0.1
    assert (exact.argmax(1) == quick.argmax(1)).sum() >= 98
    assert len(set(exact.argmax(1).tolist())) == 2
    assert not torch.equal(quick, quick.bfloat16().to(quick))  # the head is in fp32


@pytest.mark.parametrize("device", DEVICES)
def test_only_a_model_published_in_bf16_gets_it_unasked_and_only_on_a_gpu(
    in_bf16, tiny_model, device
):
    def is_fp32(model, **choices):
        usual, exact = (
            scores(model, device=device, precision=p, **choices) for p in ("auto", "fp32")
        )
        return torch.allclose(usual, exact, atol=1e-5, rtol=0)

    assert is_fp32(in_bf16) == (device == "cpu")
    assert is_fp32(in_bf16, protocol="paper")
    assert is_fp32(tiny_model)


def test_an_adapter_on_a_base_in_bf16_scores_in_it(in_bf16, collection, tmp_path):
    data = {"split": collection / "split.yaml", "data": collection, "output": tmp_path / "run"}
    run = metaicl.train(**data, model=in_bf16, steps=1, k=2, lora=True)
    for precision in ("bf16", "fp16"):
        assert (
            0 < (scores(run, precision=precision) - scores(run, precision="fp32")).abs().max() < 0.1
        )


def test_results_record_the_precision(in_bf16, collection, tmp_path):
    job = {"split": collection / "split.yaml", "data": collection, "output": tmp_path, "limit": 2}
    assert metaicl.evaluate(**job, model=in_bf16, seeds=[1], precision="bf16").precision == "bf16"
    with pytest.raises(InputError, match="differ in precision"):
        metaicl.evaluate(**job, model=in_bf16, seeds=[1], precision="fp32")


def quantised(folder, settings):
    config = json.loads((save_tiny_model(folder, model_type="llama") / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"quantization_config": settings}))
    return folder


@pytest.mark.parametrize(
    ("settings", "package"),
    [
        ({"quant_method": "bitsandbytes", "load_in_4bit": True}, "bitsandbytes"),
        ({"quant_method": "gptq", "bits": 4}, "optimum"),
        ({"quant_method": "awq", "bits": 4}, "gptqmodel"),
    ],
)
def test_a_quantised_checkpoint_names_the_package_that_it_needs(settings, package, tmp_path):
    with pytest.raises(InputError, match=package):
        scores(quantised(tmp_path, settings))


def test_a_checkpoint_in_fp8_scores_as_its_rounded_weights_do(tmp_path, collection):
    packed = quantised(tmp_path / "fp8", {"quant_method": "fp8", "weight_block_size": [16, 16]})
    plain = save_tiny_model(tmp_path / "plain", model_type="llama")
    weights = load_file(plain / "model.safetensors")
    small = {k: (4 * w).to(torch.float8_e4m3fn) for k, w in weights.items() if "_proj" in k}
    scales = {
        f"{k}_scale_inv": torch.full([n // 16 for n in w.shape], 0.25) for k, w in small.items()
    }
    save_file(weights | small | scales, packed / "model.safetensors")
    save_file(weights | {k: w.float() / 4 for k, w in small.items()}, plain / "model.safetensors")

    torch.testing.assert_close(scores(packed, device="cpu"), scores(plain, device="cpu"))
    with pytest.raises(InputError, match="quantised"):
        metaicl.train(
            split=collection / "split.yaml", data=collection, model=packed, output=tmp_path / "r"
        )
