"""Gets jobs done, from the cache where it can, and reports all that went wrong at once."""

from collections.abc import Callable
from dataclasses import asdict

from playaid.errors import PlayaidError, Problems
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.job import Job, Rendered
from playaid.layout.layout_errors import MissingCharactersError
from playaid.positions import Place


class JobRunner:
    def __init__(self, cache: Cache, progress: Callable[[int, int], None] | None = None) -> None:
        self.cache, self.progress = cache, progress
        self.results: dict[Job, Rendered] = {}
        self._places: list[tuple[Job, Place]] = []

    def do(self, jobs: list[tuple[Job, Place]]) -> None:
        """Each job comes with the place at which its problems are reported."""
        from playaid.layout.jobs import pool

        self._places += jobs
        waiting = []
        for job in dict.fromkeys(job for job, _ in jobs if job not in self.results):
            if found := self.cache.get(job.key):
                self.results[job] = Rendered(**found[0], pdf=found[1][0])
            else:
                waiting.append(job)
        for count, (job, result) in enumerate(pool.run(waiting), 1):
            if result.runaway:
                raise PlayaidError(*result.placed)
            self.results[job] = result
            if not (result.problems or result.placed or result.missing):
                facts = asdict(result)
                self.cache.put(job.key, facts, [facts.pop("pdf")])
            if self.progress and not job.is_cover:
                self.progress(count, len(waiting))

    def stop_if_faulty(self) -> None:
        problems = Problems()
        missing: dict[str, Place] = {}
        for job, place in self._places:
            problems.extend(self.results[job].placed)
            for message in self.results[job].problems:
                problems.add(place, message)
            for character in self.results[job].missing:
                missing.setdefault(character, place)
        if missing:
            raise MissingCharactersError(missing, *problems)
        problems.stop_if_any()

    @property
    def remarks(self) -> list[str]:
        found = (remark for job, _ in self._places for remark in self.results[job].remarks)
        return list(dict.fromkeys(found))
