"""Fits a logistic regression to model2vec's static vectors, and times its batch prediction on one thread.

It reads {train, labels, batches, rounds} on standard input. For each batch of texts it prints their probabilities by
label, and the seconds of each round.
"""

import json
import os
import sys
import timeit
from typing import Any

from labels import distilled
from sklearn.linear_model import LogisticRegressionCV
from sklearn.model_selection import ShuffleSplit
from sklearn.preprocessing import normalize
from threadpoolctl import threadpool_limits


def main(train: list[str], labels: list[str], batches: list[list[str]], rounds: int) -> list[dict[str, Any]]:
    model = distilled()

    def encode(texts: list[str]) -> Any:
        return normalize(model.encode(texts).astype("float32"))

    held = ShuffleSplit(1, test_size=0.2, random_state=1)
    head = LogisticRegressionCV(Cs=[0.5, 3, 15], cv=held, max_iter=300).fit(encode(train), labels)

    def judge(texts: list[str]) -> dict[str, Any]:
        scores = [dict(zip(head.classes_, row, strict=True)) for row in head.predict_proba(encode(texts)).tolist()]
        seconds = timeit.repeat(lambda: head.predict_proba(encode(texts)), repeat=rounds, number=1)
        return {"scores": scores, "seconds": seconds}

    return [judge(texts) for texts in batches]


if __name__ == "__main__":
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    with threadpool_limits(1):
        print(json.dumps(main(**json.load(sys.stdin))))
