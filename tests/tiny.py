"""Tiny random models, and the plain computation that the tree must equal."""

SIZES = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
SIZES["initializer_range"] = 0.2  # large enough that a wrong mask or position shows in the scores
GATED = {"intermediate_size": 48, "num_key_value_heads": 1}
WINDOWED = GATED | {"head_dim": 16, "sliding_window": 8}
WINDOWED["layer_types"] = ["sliding_attention", "full_attention"]
EXTRA_SIZES = {
    "gpt_neox": {"intermediate_size": 48},
    "llama": GATED,
    "mistral": GATED,
    "opt": {"ffn_dim": 48, "word_embed_proj_dim": 16, "init_std": 0.2},
    "qwen2": GATED,
    "qwen3": GATED,
    "qwen3_moe": GATED | {"moe_intermediate_size": 16, "num_experts": 4, "num_experts_per_tok": 2},
    "gemma2": WINDOWED | {"attn_logit_softcapping": 1.0, "final_logit_softcapping": 2.0},
    "gemma3_text": WINDOWED,
    "granite": GATED | {"logits_scaling": 4.0, "attention_multiplier": 0.5},
    "ministral": WINDOWED,
    "olmo2": GATED,
    "olmo3": WINDOWED,
    "phi": {"intermediate_size": 48},
    "phi3": GATED | {"pad_token_id": None, "sliding_window": 8},
    "smollm3": GATED | {"pad_token_id": None, "no_rope_layer_interval": 2},
}


def byte_tokenizer():
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers
    from transformers import PreTrainedTokenizerFast

    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    backend = Tokenizer(models.BPE({byte: i for i, byte in enumerate(alphabet)}, []))
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    backend.decoder = decoders.ByteLevel()
    return PreTrainedTokenizerFast(tokenizer_object=backend, eos_token="<|endoftext|>")


def tiny_network(model_type="gpt2", context=1024, **overrides):
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    config = AutoConfig.for_model(
        model_type,
        vocab_size=257,
        bos_token_id=256,
        eos_token_id=256,
        max_position_embeddings=context,
        **SIZES | EXTRA_SIZES.get(model_type, {}) | overrides,
    )
    torch.manual_seed(0)
    # Only transformers' own attention applies Gemma 2's cap.
    plain = {"attn_implementation": "eager"} if model_type == "gemma2" else {}
    network = AutoModelForCausalLM.from_config(config, **plain).eval()
    if (bias := network.get_output_embeddings().bias) is not None:
        torch.nn.init.normal_(bias)
    return network


def save_tiny_model(folder, **options):
    tiny_network(**options).save_pretrained(folder)
    byte_tokenizer().save_pretrained(folder)
    return folder


def save_tiny_sentence_encoder(folder):
    """A random BERT, whose tokens are a few English words and otherwise letters."""
    import string

    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    letters = string.ascii_lowercase + string.digits + string.punctuation
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "fig", "plum", "pear", "saw", "axe"]
    tokens = [*words, *letters, *(f"##{letter}" for letter in letters)]
    torch.manual_seed(0)
    BertModel(BertConfig(vocab_size=len(tokens), intermediate_size=48, **SIZES)).save_pretrained(
        folder
    )
    BertTokenizer({token: n for n, token in enumerate(tokens)}).save_pretrained(folder)
    return folder


def use_tiny_defaults(patch, folder):
    """`patch` is `setattr`, or a MonkeyPatch's. The real defaults would need the network."""
    from metaicl.text import combination, runs, settings

    for name in ("MULTILINGUAL", "ENGLISH"):
        patch(combination, name, f"{folder}/encoder")
    for module in (runs, settings):
        patch(module, "META_TRAINED", f"{folder}/model")
    patch(settings, "WRITER", f"{folder}/model")


def save_tiny_encoder(build, folder):
    import torch
    from transformers import BitImageProcessorPil

    torch.manual_seed(0)
    build().save_pretrained(folder)
    BitImageProcessorPil(size={"shortest_edge": 16}, crop_size=16).save_pretrained(folder)
    return folder


def tiny_encoder():
    from transformers import Dinov2Config, Dinov2Model

    return Dinov2Model(Dinov2Config(**SIZES, image_size=16, patch_size=4))


def plain_score(network, prefix, target):
    """The target's mean log-probability, from one ordinary forward pass over the sequence."""
    import torch

    logits = network(torch.tensor([[*prefix, *target]])).logits[0, len(prefix) - 1 : -1]
    return logits.log_softmax(-1)[range(len(target)), list(target)].mean()
