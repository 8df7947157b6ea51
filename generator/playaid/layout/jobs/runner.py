"""Gets jobs done, from the cache where it can, and reports all that went wrong at once."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from playaid.errors import PlayaidError, Problem, Problems
from playaid.layout.job import Job, Rendered
from playaid.layout.jobs import pool
from playaid.layout.jobs.cache import Cache, CacheEntry
from playaid.layout.strips.sets import SheetSet, sheet_sets
from playaid.pdf.form_field import FormField
from playaid.pdf.spots import RowSpot
from playaid.positions import Place

if TYPE_CHECKING:
    from playaid.layout.strips.plan import StripPlan

# This is called with the number of uncached jobs that are done, and their total.
Progress = Callable[[int, int], None]
# This is the caller's own work, which runs once its jobs are queued.
Meanwhile = Callable[[], object] | None


class MissingCharactersError(PlayaidError):
    """Reports characters that no font can print, each at the first aid that uses it."""

    def __init__(self, characters: dict[str, Place], *others: Problem) -> None:
        missing = [Problem(place, no_font_has(each)) for each, place in characters.items()]
        super().__init__(*missing, *others)
        self.characters = characters
        self.others = list(others)  # These are the pack's other problems.


class JobRunner:
    """Runs the jobs of one build, and keeps what each gave in `results`."""

    def __init__(self, cache: Cache, progress: Progress | None = None) -> None:
        self.cache, self.progress = cache, progress
        self.results: dict[Job, Rendered] = {}
        self._places: list[tuple[Job, Place]] = []
        self._remarks: list[str] = []

    def do(self, jobs: list[tuple[Job, Place]], meanwhile: Meanwhile = None) -> None:
        """Gets each job's result. A job comes with the place at which to report its problems.

        `meanwhile` is called while they are laid out.
        """
        self._places += jobs
        fresh = [(job, place) for job, place in jobs if job not in self.results]
        sets = sheet_sets(fresh)
        keys = {job: key for each in sets for job, key in each.keys().items()}
        self._look_up(keys)
        changed = [each for each in sets if not each.sheets.keys() <= self.results.keys()]
        plans: list[StripPlan] = []

        def batches() -> Iterator[list[Job]]:
            yield [job for job, _ in fresh if job not in keys]
            plans.extend(map(_cut_into_strips, changed))
            yield [job for plan in plans for job in plan.jobs]
            if meanwhile:
                meanwhile()

        self._run(batches())
        pasted = {job: found for plan in plans for job, found in plan.paste(self.results).items()}
        self.results |= {job: result for job, result in pasted.items() if result}
        self._run([list(pasted)])  # A sheet that could not be pasted is laid out whole.
        for job in (job for each in changed for job in each.sheets):
            self._store(keys[job], self.results[job])

    def _run(self, batches: Iterable[list[Job]]) -> None:
        """Lays out those of the jobs that are neither done nor in the cache."""
        waiting: set[Job] = set()

        def still_to_do(jobs: list[Job]) -> list[Job]:
            self._look_up({job: job.key for job in jobs if job not in self.results})
            new = [j for j in dict.fromkeys(jobs) if j not in self.results and j not in waiting]
            waiting.update(new)
            return new

        for count, (job, result) in enumerate(pool.run(map(still_to_do, batches)), 1):
            if result.runaway:
                raise PlayaidError(*result.placed)
            self.results[job] = result
            self._store(job.key, result)
            if self.progress and not job.is_cover:
                self.progress(count, len(waiting))

    def _look_up(self, keys: dict[Job, str]) -> None:
        for job, key in keys.items():
            if found := self.cache.get(key):
                self.results[job] = _from_cache(found)

    def _store(self, key: str, result: Rendered) -> None:
        if not (result.problems or result.placed or result.missing):
            facts = dict(vars(result))
            self.cache.put(key, facts, [facts.pop("pdf")])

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

    def remark(self, *remarks: str) -> None:
        """Add remarks that concern more than one job."""
        self._remarks += remarks

    @property
    def remarks(self) -> list[str]:
        """Return the jobs' remarks for the user, each once. A remark is not a fault."""
        found = (remark for job, _ in self._places for remark in self.results[job].remarks)
        return list(dict.fromkeys([*found, *self._remarks]))


def _cut_into_strips(sheets: SheetSet) -> "StripPlan":
    # The import is late because it loads the PDF library.
    from playaid.layout.strips.plan import StripPlan

    return StripPlan(sheets)


def _from_cache(entry: CacheEntry) -> Rendered:
    result = Rendered(**entry.facts, pdf=entry.files[0])
    result.fields = [[FormField(*field) for field in page] for page in result.fields]
    result.headings = [(level, text, page) for level, text, page in result.headings]
    result.rows = [RowSpot(*row) for row in result.rows]
    return result


def no_font_has(character: str) -> str:
    """Return the message for a character that cannot be printed."""
    return (
        f"no font has the character {character} (U+{ord(character):04X}); "
        "replace it, or install a font that has it"
    )
