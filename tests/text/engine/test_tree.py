"""The prefix tree against its plain twin: one ordinary forward pass a sequence."""

import copy
import random
from functools import cache
from types import SimpleNamespace

import pytest
import torch
from hypothesis import example, given, settings
from hypothesis import strategies as st
from tiny import plain_score, tiny_network
from torch.nn.functional import scaled_dot_product_attention
from torch.overrides import TorchFunctionMode

from metaicl.text.engine import attention, flex
from metaicl.text.engine.decoder import TREE_ARCHITECTURES, Decoder
from metaicl.text.engine.tree import Branch, group_by_trunk, pack
from metaicl.text.engine.vocabulary import Vocabulary

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)]
MODELS = [
    *({"model_type": name} for name in TREE_ARCHITECTURES),
    {"model_type": "mistral", "sliding_window": 8},
    {
        "model_type": "qwen2",
        "use_sliding_window": True,
        "sliding_window": 8,
        "layer_types": ["full_attention", "sliding_attention"],
    },
    {"model_type": "gpt2", "scale_attn_by_inverse_layer_idx": True},
    {"model_type": "bloom"},
    {"model_type": "mamba"},
    {"model_type": "cohere", "intermediate_size": 48},
]
each_model = pytest.mark.parametrize(
    "options", MODELS, ids=lambda o: "-".join([o["model_type"], *list(o)[1:2]])
)


def tokens(least, most):
    # Three token ids, so that sequences often share their beginnings.
    return st.lists(st.integers(0, 2), min_size=least, max_size=most).map(tuple)


@st.composite
def forests(draw):
    trunks = draw(st.lists(tokens(0, 12), min_size=1, max_size=3))
    prefixes = st.sampled_from([trunk[:end] for trunk in trunks for end in range(len(trunk) + 1)])
    branches = st.builds(Branch, prefixes, tokens(1, 4), tokens(1, 4))
    return draw(st.lists(branches, min_size=1, max_size=12))


def some_branches(count, longest):
    chance = random.Random(0)
    trunk = tuple(chance.choices(range(256), k=30))
    return [
        Branch(
            trunk[: chance.choice([0, 20, 30])],
            tuple(chance.choices(range(3), k=chance.randint(1, 3))),
            tuple(chance.choices(range(256), k=chance.randint(1, longest))),
        )
        for _ in range(count)
    ]


def plain_scores(network, branches):
    return torch.stack([plain_score(network, b.trunk + b.context, b.target) for b in branches])


@cache
def shared_decoder():
    return Decoder(tiny_network())


@settings(max_examples=300)
@given(forests())
@example([Branch((), (1,), (2,)), Branch((5,), (3,), (4,))])  # positions as in one sequence
def test_any_forest_scores_as_its_plain_sequences(branches):
    decoder = shared_decoder()  # so that each forest meets the trunk that the last one left cached
    expected = plain_scores(decoder.network, branches).tolist()
    assert decoder.score(branches) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("device", DEVICES)
@each_model
def test_scores_and_gradients_equal_plain_sequences(options, device):
    plain = tiny_network(**options)
    decoder = Decoder(copy.deepcopy(plain)).to(device)
    branches = some_branches(count=10, longest=6)

    expected, scores = plain_scores(plain, branches), decoder(branches)
    expected.mean().backward()
    scores.mean().backward()

    assert scores.tolist() == pytest.approx(expected.tolist(), abs=1e-4)
    assert decoder.score(branches) == pytest.approx(expected.tolist(), abs=1e-4)
    for ours, theirs in zip(decoder.parameters(), plain.parameters(), strict=True):
        torch.testing.assert_close(ours.grad.cpu(), theirs.grad, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize("onednn", [True, False])
@each_model
def test_the_scoring_kernels_and_their_fallback_equal_plain_sequences(options, onednn, monkeypatch):
    plain, branches = tiny_network(**options), some_branches(count=10, longest=20)
    expected = plain_scores(plain, branches).tolist()
    monkeypatch.setattr(torch.backends.mkldnn, "enabled", onednn)

    decoder = Decoder(plain).only_score(torch.device("cpu"))
    with torch.profiler.profile() as profile:
        assert decoder.score(branches) == pytest.approx(expected, abs=1e-4)

    has_avx512 = torch.backends.cpu.get_cpu_capability() == "AVX512"
    used = any(event.name.startswith("mkldnn::") for event in profile.events())
    assert used == (onednn and has_avx512 and decoder.honours_tree)


@pytest.mark.parametrize("kept", ["_reorder_linear_weight", "_linear_pointwise"])
def test_a_torch_that_lacks_a_private_operator_of_onednn_scores_alike(kept, monkeypatch):
    plain, branches = tiny_network(), some_branches(count=10, longest=6)
    expected = pytest.approx(plain_scores(plain, branches).tolist(), abs=1e-4)
    monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: "AVX512")
    monkeypatch.setattr(torch.ops, "mkldnn", SimpleNamespace(**{kept: pytest.fail}))
    assert Decoder(plain).only_score(torch.device("cpu")).score(branches) == expected


@pytest.mark.parametrize("model_type", ["gpt2", "bloom"])
def test_scoring_as_on_a_gpu_makes_no_float64_which_mps_lacks(model_type, monkeypatch):
    class Recording(TorchFunctionMode):
        def __torch_function__(self, func, types, args=(), kwargs=None):
            result = func(*args, **kwargs or {})
            seen.add(getattr(result, "dtype", None))
            return result

    monkeypatch.setattr(attention, "UNFUSED_DEVICES", ())
    decoder, seen = Decoder(tiny_network(model_type)), set()
    with torch.inference_mode(), Recording():
        decoder.read(some_branches(count=10, longest=6), summarise=[0, 3])
    assert torch.float32 in seen
    assert torch.float64 not in seen


@pytest.mark.parametrize("options", [{"model_type": n} for n in ("gpt2", "ministral", "gemma2")])
@pytest.mark.parametrize("unfused", [(), ("cpu",)], ids=["as on a GPU", "as on a CPU"])
@pytest.mark.parametrize("keys", [300, attention.STRETCH_KEYS])
def test_each_way_to_attend_equals_plain_sequences(options, unfused, keys, monkeypatch):
    monkeypatch.setattr(attention, "UNFUSED_DEVICES", unfused)
    monkeypatch.setattr(attention, "STRETCH_KEYS", keys)
    plain, branches = tiny_network(**options), some_branches(count=30, longest=100)
    decoder = Decoder(copy.deepcopy(plain))
    expected = pytest.approx(plain_scores(plain, branches).tolist(), abs=1e-4)
    assert decoder(branches).tolist() == expected
    assert decoder.score(branches) == expected


def kept_for_the_gradient(decoder, length):
    """Bytes, besides the weights."""
    weights, kept = {w.untyped_storage().data_ptr() for w in decoder.parameters()}, {}

    def keep(tensor):
        storage = tensor.untyped_storage()
        kept[storage.data_ptr()] = storage.nbytes()
        return tensor

    trunk = tuple(random.Random(0).choices(range(256), k=length))
    with torch.autograd.graph.saved_tensors_hooks(keep, lambda tensor: tensor):
        scores = decoder([Branch(trunk, (n, n), (1, 2)) for n in range(4)])
    assert scores.requires_grad
    return sum(size for place, size in kept.items() if place not in weights)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("width", [16, 64])  # on a GPU, the second is compiled
def test_training_memory_on_the_fused_path_is_linear_in_the_length(device, width, monkeypatch):
    monkeypatch.setattr(attention, "UNFUSED_DEVICES", ())
    decoder = Decoder(tiny_network("llama", context=5000, head_dim=width)).to(device)
    with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
        short, long = (kept_for_the_gradient(decoder, length) for length in (2048, 4096))
    assert short < long <= 2.2 * short


@pytest.mark.gpu
@pytest.mark.parametrize("model_type", ["llama", "ministral"])
def test_the_compiled_kernel_gives_the_scores_and_gradients_of_the_other(model_type, monkeypatch):
    network = tiny_network(model_type, head_dim=64, initializer_range=0.05)
    branches, outcomes = some_branches(count=30, longest=100), []
    branches += [b._replace(trunk=b.trunk + tuple(range(250)) * 2) for b in branches[:8]]
    for compiled in (True, False):
        if not compiled:
            monkeypatch.setattr(attention, "suits_flex", lambda query: False)
        decoder = Decoder(copy.deepcopy(network)).cuda()
        with torch.autocast("cuda", torch.bfloat16):
            scores = decoder(branches)
        scores.mean().backward()
        outcomes.append((scores, torch.cat([w.grad.flatten() for w in decoder.parameters()])))
    (scores, gradient), (plain_scores, plain_gradient) = outcomes
    torch.testing.assert_close(scores, plain_scores, atol=0.02, rtol=0)
    assert 0 < (gradient - plain_gradient).norm() < 0.03 * plain_gradient.norm()


def test_training_goes_on_where_the_kernel_cannot_be_compiled(monkeypatch, capsys):
    monkeypatch.setattr(attention, "suits_flex", lambda query: True)  # a CPU has no gradient for it
    monkeypatch.setattr(flex.FlexTree, "has_failed", False)
    plain, branches = tiny_network(), some_branches(count=5, longest=6)
    expected = pytest.approx(plain_scores(plain, branches).tolist(), abs=1e-4)
    assert Decoder(plain)(branches).tolist() == expected
    assert capsys.readouterr().err.count("did not compile") == 1


@pytest.mark.parametrize("window", [None, 40])
def test_the_compiled_kernels_blocks_hold_all_that_a_node_sees(window, monkeypatch):
    def by_blocks(query, key, value, _, mask, scale, enable_gqa):
        def listed(counts, blocks):
            rows = [
                torch.isin(torch.arange(len(r)), r[:n]) for n, r in zip(counts, blocks, strict=True)
            ]
            return torch.stack(rows).repeat_interleave(128, 0).repeat_interleave(128, 1)

        nodes = torch.arange(query.shape[2])
        sees = listed(mask.kv_num_blocks[0, 0], mask.kv_indices[0, 0])
        sees &= mask.mask_mod(0, 0, nodes[:, None], nodes)
        sees |= listed(mask.full_kv_num_blocks[0, 0], mask.full_kv_indices[0, 0])
        used.append(mask.full_kv_num_blocks.sum())
        return scaled_dot_product_attention(query, key, value, sees, scale=scale, enable_gqa=True)

    monkeypatch.setattr(attention, "suits_flex", lambda query: True)
    monkeypatch.setattr(flex, "_compiled", lambda: by_blocks)
    plain, used = tiny_network("mistral", sliding_window=window), []
    branches = some_branches(count=6, longest=100)
    branches += [b._replace(trunk=b.trunk + tuple(range(200)) * 2) for b in branches[:3]]
    expected = pytest.approx(plain_scores(plain, branches).tolist(), abs=1e-4)
    assert Decoder(plain)(branches).tolist() == expected
    assert len(used) == 2
    assert bool(used[0]) == (window is None)


def test_a_second_call_reads_only_what_follows_the_trunk():
    decoder, read = Decoder(tiny_network()), []
    embeddings = decoder.network.get_input_embeddings()
    embeddings.register_forward_pre_hook(lambda _, inputs: read.append(inputs[0].numel()))
    for context in [(1, 2), (3, 4, 5)]:
        decoder.score([Branch(tuple(range(50)), context, (9,))])
    assert read == [50, 2, 3]


def test_training_keeps_no_logits_for_the_backward_pass():
    hidden, vocabulary = torch.randn(500, 8, requires_grad=True), torch.randn(9000, 8)
    rows, kept = torch.arange(500), []
    with torch.autograd.graph.saved_tensors_hooks(lambda x: kept.append(x.numel()), id):
        Vocabulary(vocabulary).log_probabilities(hidden, rows, rows)
    assert 0 < sum(kept) < 500 * 9000 / 20


def test_branches_that_fill_several_trees_equal_plain_sequences():
    decoder, branches = Decoder(tiny_network()), some_branches(count=50, longest=200)
    expected = pytest.approx(plain_scores(decoder.network, branches).tolist(), abs=1e-4)
    assert decoder.score(branches) == expected
    assert decoder(branches).tolist() == expected


def test_training_invalidates_the_cached_trunk():
    decoder, branches = Decoder(tiny_network()), some_branches(count=5, longest=4)
    before = decoder.score(branches)
    decoder(branches).sum().backward()
    torch.optim.SGD(decoder.parameters(), lr=0.1).step()
    expected = pytest.approx(plain_scores(decoder.network, branches).tolist(), abs=1e-4)
    assert before != expected
    assert decoder.score(branches) == expected


@given(forests())
def test_shared_tokens_are_stored_once(branches):
    sequences = [b.trunk + b.context + b.target for b in branches]
    prefixes = {sequence[:end] for sequence in sequences for end in range(1, len(sequence))}
    [tree] = pack(dict(enumerate(branches)), 1000, trunk_is_cached=False)
    assert len(tree.tokens) == len(prefixes)


def test_prefixes_of_a_trunk_share_it():
    branches = [Branch(trunk, (1,), (2,)) for trunk in [(5,), (5, 6, 7), (), (6, 7), (5, 6)]]
    groups = {trunk: sorted(members) for trunk, members in group_by_trunk(branches)}
    assert groups == {(5, 6, 7): [0, 1, 2, 4], (6, 7): [3]}


def test_bf16_keeps_the_differences_between_logits_that_share_an_offset():
    torch.manual_seed(0)
    hidden, vocabulary = torch.randn(20, 16) + 3, torch.randn(50, 16) / 10 - 2  # logits near -100
    rows = torch.arange(20)
    expected = (hidden @ vocabulary.T).log_softmax(1)[rows, rows]
    with torch.autocast("cpu", torch.bfloat16):
        rounded = Vocabulary(vocabulary).log_probabilities(hidden, rows, rows)
    torch.testing.assert_close(rounded, expected, atol=0.03, rtol=0)


def test_a_vocabulary_of_several_slices_gives_the_whole_softmax():
    torch.manual_seed(0)
    hidden, vocabulary, rows = torch.randn(1000, 8), torch.randn(3000, 8), torch.arange(1000)
    with torch.no_grad():
        sliced = Vocabulary(vocabulary).log_probabilities(hidden, rows, 3 * rows)
    torch.testing.assert_close(sliced, (hidden @ vocabulary.T).log_softmax(1)[rows, 3 * rows])
