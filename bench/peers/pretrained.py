"""Runs a fine-tuned transformer on one thread.

It reads {model, texts, rounds} on standard input. It prints each text's probabilities, and the seconds of each further
round over all the texts.
"""

import json
import sys
import timeit
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

BATCH_TOKENS = 768


def judge(tokenizer: Any, network: Any, texts: list[str]) -> list[list[float]]:
    lengths = [len(ids) for ids in tokenizer(texts, truncation=True)["input_ids"]]
    # Texts of about one length run together, with little padding.
    waiting = sorted(range(len(texts)), key=lambda row: -lengths[row])
    answers: dict[int, list[float]] = {}
    while waiting:
        size = max(1, BATCH_TOKENS // lengths[waiting[0]])
        batch, waiting = waiting[:size], waiting[size:]
        inputs = tokenizer([texts[row] for row in batch], truncation=True, padding=True, return_tensors="pt")
        with torch.inference_mode():
            answers.update(zip(batch, network(**inputs).logits.softmax(1).tolist(), strict=True))
    return [answers[row] for row in range(len(texts))]


def main(model: str, texts: list[str], rounds: int) -> dict[str, Any]:
    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(model)
    network = AutoModelForSequenceClassification.from_pretrained(model).eval()
    probabilities = judge(tokenizer, network, texts)
    seconds = timeit.repeat(lambda: judge(tokenizer, network, texts), repeat=rounds, number=1)
    return {"probabilities": probabilities, "seconds": seconds}


if __name__ == "__main__":
    print(json.dumps(main(**json.load(sys.stdin))))
