"""Reads {languages, texts} on standard input, and prints the language that Lingua gives each text, among those."""

import json
import sys

from lingua import IsoCode639_1, LanguageDetectorBuilder


def main(languages: list[str], texts: list[str]) -> list[str]:
    codes = [IsoCode639_1.from_str("nb" if language == "no" else language) for language in languages]
    detector = LanguageDetectorBuilder.from_iso_codes_639_1(*codes).build()
    found = [detector.detect_language_of(text) for text in texts]
    return [each.iso_code_639_1.name.lower().replace("nb", "no") if each else "und" for each in found]


if __name__ == "__main__":
    print(json.dumps(main(**json.load(sys.stdin))))
