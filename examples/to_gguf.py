"""Writes SmolLM3's weights from the hub as a 4-bit GGUF file, for llama.cpp's server.

pip install gguf safetensors torch huggingface-hub 'llama-cpp-python[server]'
python to_gguf.py smollm3.gguf
"""

import ctypes
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
from huggingface_hub import snapshot_download
from safetensors import safe_open

MODEL, ARCHITECTURE = "HuggingFaceTB/SmolLM3-3B", gguf.MODEL_ARCH.SMOLLM3


def add_shape(out: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_rope_freq_base(config["rope_theta"])
    out.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_tokenizer(out: gguf.GGUFWriter, config: dict[str, Any], folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    words = {number: word for word, number in tokenizer["model"]["vocab"].items()}
    kinds = dict.fromkeys(words, gguf.TokenType.NORMAL)
    for added in tokenizer["added_tokens"]:
        words[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smaug-bpe")
    out.add_token_list([words[number] for number in range(config["vocab_size"])])
    out.add_token_types([kinds[number] for number in range(config["vocab_size"])])
    out.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]])
    out.add_eos_token_id(config["eos_token_id"])
    out.add_add_bos_token(False)
    out.add_chat_template((folder / "chat_template.jinja").read_text(encoding="utf-8").replace("[:]", ""))


def add_weights(out: gguf.GGUFWriter, config: dict[str, Any], folder: Path) -> None:
    names = gguf.get_tensor_name_map(ARCHITECTURE, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for path in sorted(folder.glob("*.safetensors")):
        with safe_open(path, "pt") as weights:
            for name in weights.keys():  # noqa: SIM118 (it is no mapping)
                tensor = weights.get_tensor(name)
                if count := heads.get(name.split(".")[-2]):  # llama.cpp interleaves the two halves of each head
                    tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
                tensor = tensor.half() if tensor.ndim > 1 else tensor.float()
                out.add_tensor(names.get_name(name, (".weight",)), tensor.numpy())


def convert(destination: str, scratch: str) -> None:
    folder = Path(snapshot_download(MODEL, allow_patterns=["*.json", "*.jinja", "*.safetensors"]))
    config, whole = json.loads((folder / "config.json").read_bytes()), f"{scratch}/f16.gguf"
    out = gguf.GGUFWriter(whole, gguf.MODEL_ARCH_NAMES[ARCHITECTURE], use_temp_file=True)
    add_shape(out, config)
    add_tokenizer(out, config, folder)
    add_weights(out, config, folder)
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0
    if llama_cpp.llama_model_quantize(whole.encode(), destination.encode(), ctypes.byref(options)):
        sys.exit(f"{destination} could not be written.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        convert(sys.argv[1], temporary)
