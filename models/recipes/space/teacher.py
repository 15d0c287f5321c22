"""Runs the teacher: writes NAME.i16 beside each NAME.json, a list of texts.

A row of NAME.i16 is a text's vector, as little-endian 16-bit integers in units of 1/4096.
"""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
UNITS = 4096


def load_teacher() -> SentenceTransformer:
    teacher = SentenceTransformer(MODEL, device="cpu")
    # Eight-bit weights are about twice as fast, and barely move a vector.
    by_row = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
    torch.ao.quantization.quantize_dynamic(teacher, by_row, inplace=True)
    return teacher


def main(files: list[Path]) -> None:
    torch.set_num_threads(1)
    teacher = load_teacher()
    for file in files:
        texts: list[str] = json.loads(file.read_text(encoding="utf-8"))
        vectors = np.asarray(teacher.encode(texts, batch_size=64))
        unfinished = file.with_suffix(".part")
        np.rint(vectors * UNITS).clip(-32767, 32767).astype("<i2").tofile(unfinished)
        unfinished.replace(file.with_suffix(".i16"))
        print(file.stem, flush=True)


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
