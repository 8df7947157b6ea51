"""The jobs for the backs of cards, in which backs that are equal are laid out once."""

from dataclasses import replace
from typing import NamedTuple

from playaid.compose.document import ComposedAid
from playaid.layout.jobs.job import Job
from playaid.layout.jobs.job_content import BacksContent
from playaid.layout.jobs.planner import Planner
from playaid.layout.page_data import to_json
from playaid.parts.card_part import Deck
from playaid.parts.face import Face, PlainBack

_RUN = 27


class BackJobs(NamedTuple):
    """Each page of `jobs` is a different back."""

    jobs: list[Job]
    of_card: list[int]  # for each card, which of those pages is its back, from 0


def back_jobs(planner: Planner, aid: ComposedAid, deck: Deck) -> BackJobs:
    shared = PlainBack(picture=deck.back_picture) if deck.back_picture else PlainBack(deck.back)
    backs = [card.back or shared for card in deck.cards]
    keys = [to_json(back) for back in backs]
    different = dict(zip(keys, backs, strict=True))
    faces = {key: back for key, back in different.items() if isinstance(back, Face)}
    plain = {key: back for key, back in different.items() if isinstance(back, PlainBack)}
    runs = [[*plain.values()][start : start + _RUN] for start in range(0, len(plain), _RUN)]
    jobs = planner.card_jobs(aid, replace(deck, cards=[*faces.values()]))
    jobs += [_plain_job(planner, aid, deck, run) for run in runs]
    pages = {key: page for page, key in enumerate([*faces, *plain])}
    return BackJobs(jobs, [pages[key] for key in keys])


def _plain_job(planner: Planner, aid: ComposedAid, deck: Deck, backs: list[PlainBack]) -> Job:
    found = {back.picture: planner.image(aid, back.picture) for back in backs if back.picture}
    named = [replace(b, picture=found[b.picture][0]) if b.picture else b for b in backs]
    return planner.job(BacksContent(deck.size, named, planner.card_bleed), dict(found.values()))
