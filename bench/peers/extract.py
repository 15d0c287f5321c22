"""Reads {pages} on standard input, and prints trafilatura's texts and the CPU time that they took."""

import json
import sys
import time

import trafilatura
from trafilatura.meta import reset_caches


def main(pages: list[str]) -> dict[str, object]:
    def extract() -> list[str]:
        return [trafilatura.extract(page, include_comments=False) or "" for page in pages]

    extract()
    # Its caches would remember these very pages.
    reset_caches()
    start = time.process_time()
    texts = extract()
    return {"version": trafilatura.__version__, "texts": texts, "seconds": time.process_time() - start}


if __name__ == "__main__":
    print(json.dumps(main(**json.load(sys.stdin))))
