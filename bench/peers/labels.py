"""Fits one peer to a label set, and labels its test rows.

It reads {peer, train, labels, test, multiLabel, vectors?} on standard input, and prints each test row's labels, and
whether its confidence is below that of all but 3.5% of held-back training rows. C is chosen on those rows too.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from model2vec import StaticModel
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_union
from sklearn.preprocessing import MultiLabelBinarizer, normalize
from sklearn.svm import LinearSVC

TEACHER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DISTILLED = Path.home() / ".cache" / "crosstone" / "model2vec"
REFUSED_SHARE = 0.035


def distilled() -> StaticModel:
    if not DISTILLED.exists():
        from model2vec.distill import distill

        distill(TEACHER).save_pretrained(DISTILLED)
    return StaticModel.from_pretrained(DISTILLED)


def features(job: dict[str, Any]) -> Any:
    """The training rows' features, and then the test rows'."""
    texts = job["train"] + job["test"]
    if job["peer"] == "teacher":
        return normalize(np.fromfile(job["vectors"], np.float32).reshape(len(texts), -1))
    if job["peer"] == "model2vec":
        return normalize(distilled().encode(texts).astype(np.float32))
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True)
    return make_union(words, letters).fit(job["train"]).transform(texts)


def main(job: dict[str, Any]) -> list[dict[str, Any]]:
    is_sparse, is_multi = job["peer"] == "tf-idf", job["multiLabel"]
    inputs, binarizer = features(job), MultiLabelBinarizer()
    truth = binarizer.fit_transform(job["labels"])
    rows = np.arange(len(truth))

    def fit(cost: float, some: Any) -> Any:
        model = LinearSVC(C=cost, tol=0.01, random_state=1) if is_sparse else LogisticRegression(C=cost, max_iter=300)
        if is_multi:
            return OneVsRestClassifier(model).fit(inputs[some], truth[some])
        return model.fit(inputs[some], truth[some].argmax(1))

    def predict(model: Any, some: Any) -> Any:
        return model.predict(some) if is_multi else np.eye(truth.shape[1], dtype=int)[model.predict(some)]

    def confidence(model: Any, some: Any) -> Any:
        return (model.decision_function(some) if is_sparse or is_multi else model.predict_proba(some)).max(1)

    kept, held = train_test_split(rows, test_size=0.2, random_state=1)
    trials = {cost: fit(cost, kept) for cost in ([0.3, 1, 3] if is_sparse else [3, 15, 75])}
    cost = max(trials, key=lambda each: f1_score(truth[held], predict(trials[each], inputs[held]), average="micro"))
    least = np.quantile(confidence(trials[cost], inputs[held]), REFUSED_SHARE)
    model, test = fit(cost, rows), inputs[len(rows) :]
    answers = zip(binarizer.inverse_transform(predict(model, test)), confidence(model, test) < least, strict=True)
    return [{"labels": list(labels), "isRefused": bool(is_refused)} for labels, is_refused in answers]


if __name__ == "__main__":
    print(json.dumps(main(json.load(sys.stdin))))
