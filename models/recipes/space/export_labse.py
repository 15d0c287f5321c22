"""Writes LaBSE, which is published without one, as an ONNX graph with eight-bit weights. The argument is its path."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoModel

INPUTS = ["input_ids", "attention_mask", "token_type_ids"]


class Pooled(torch.nn.Module):  # type: ignore[misc]
    """Gives a text's vector as the state of a single token."""

    def __init__(self) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained("sentence-transformers/LaBSE", attn_implementation="eager")

    def forward(self, *inputs: Any) -> Any:
        return self.model(**dict(zip(INPUTS, inputs, strict=True))).pooler_output[:, None]


def export(path: Path) -> None:
    ids = torch.ones(2, 5, dtype=torch.long)
    with TemporaryDirectory(dir=path.parent) as folder:
        full, small = Path(folder, "full.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            Pooled().eval(),
            (ids, ids.clone(), ids * 0),
            full,
            input_names=INPUTS,
            output_names=["last_hidden_state"],
            dynamic_axes={name: {0: "texts", 1: "tokens"} for name in INPUTS},
            dynamo=False,
        )
        quantize_dynamic(full, small, op_types_to_quantize=["MatMul"], per_channel=True, weight_type=QuantType.QInt8)
        small.rename(path)


if __name__ == "__main__":
    export(Path(sys.argv[1]))
