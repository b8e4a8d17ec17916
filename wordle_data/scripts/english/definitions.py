"""Give each answer its model-labelled definition."""

from collections.abc import Collection, Mapping, Sequence

from wordle_data.scripts.english.sources import BuildError


def table(words: Collection[str], own: Mapping[str, Sequence[str]]) -> list[str]:
    if missing := ", ".join(sorted(word for word in words if word not in own)):
        raise BuildError(f"No definition of {missing}.\nAdd one to labels/definitions.tsv.")
    return [line for word in sorted(words) for line in own[word]]
