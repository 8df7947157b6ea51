"""Gets jobs done, from the cache where it can, and reports all that went wrong at once."""

from collections.abc import Callable
from dataclasses import asdict

from playaid.errors import PlayaidError, Problems
from playaid.layout.jobs import pool
from playaid.layout.jobs.cache import Cache, CacheEntry
from playaid.layout.jobs.job import Job, Rendered
from playaid.layout.layout_errors import MissingCharactersError
from playaid.pdf.form_field import FormField
from playaid.positions import Place

# Told how many of the jobs that were not cached are done, and how many there are.
Progress = Callable[[int, int], None]


class JobRunner:
    """Runs the jobs of one build, and keeps what each gave in `results`."""

    def __init__(self, cache: Cache, progress: Progress | None = None) -> None:
        self.cache, self.progress = cache, progress
        self.results: dict[Job, Rendered] = {}
        self._places: list[tuple[Job, Place]] = []

    def do(self, jobs: list[tuple[Job, Place]]) -> None:
        """Gets each job's result. A job comes with the place at which to report its problems."""
        self._places += jobs
        waiting = []
        for job in dict.fromkeys(job for job, _ in jobs if job not in self.results):
            if found := self.cache.get(job.key):
                self.results[job] = _from_cache(found)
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
        """Raises the problems of all the jobs so far, if there are any."""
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
        """What the jobs have to tell the user that is not a fault, each thing once."""
        found = (remark for job, _ in self._places for remark in self.results[job].remarks)
        return list(dict.fromkeys(found))


def _from_cache(entry: CacheEntry) -> Rendered:
    result = Rendered(**entry.facts, pdf=entry.files[0])
    result.fields = [[FormField(*field) for field in page] for page in result.fields]
    result.headings = [(level, text, page) for level, text, page in result.headings]
    return result
