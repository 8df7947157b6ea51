"""Turns a page's data into HTML. Templates run in a sandbox, and users' text is never markup."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from types import SimpleNamespace
from typing import Any

from jinja2 import FunctionLoader, Template, Undefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from playaid.blocks.commonmark import html_writer
from playaid.layout.page_data import PageData, ThemeData, plain_data
from playaid.layout.themes.ink import ink
from playaid.layout.themes.template_limits import LimitedEnvironment
from playaid.model.text.inline import plain
from playaid.model.text.language import ENGLISH


class _Unprintable(Undefined):
    """Stands for an undefined name. A template may test it, but printing it is an error."""

    __slots__ = ()
    __str__ = Undefined._fail_with_undefined_error


class Templates:
    """Renders Jinja templates, with the filters `ink`, `markdown` and `plain`, and `say`."""

    def __init__(
        self,
        source: Callable[[str], tuple[str, str, None] | None],
        theme: ThemeData | None,
        template_length: int = 0,
    ) -> None:
        """Set Jinja up. `template_length` is the size of the theme's own templates, in bytes.

        If it has any, every template runs under limits on time and memory.
        """
        self._jinja = (LimitedEnvironment if template_length else ImmutableSandboxedEnvironment)(
            loader=FunctionLoader(source),
            autoescape=True,
            trim_blocks=True,
            auto_reload=False,
            undefined=_Unprintable,
        )
        self.icons: dict[str, str] = {}  # This has the current job's pictures, by icon.
        self.language = ENGLISH  # This is set for each job too.
        self.digital = False  # So is this.
        # Randomness is removed, so that the same pack always prints the same pages.
        del self._jinja.globals["lipsum"], self._jinja.filters["random"]
        self._jinja.globals["theme"] = plain_data(theme or {})
        self._jinja.globals["say"] = lambda name, **values: self.language.say(name, **values)
        self._jinja.filters.update(ink=self._ink, markdown=self._markdown, plain=plain)
        if isinstance(self._jinja, LimitedEnvironment):
            self._jinja.limit(template_length)

    def load(self, name: str) -> Template:
        """Return a template, which is compiled the first time that it is asked for."""
        return self._jinja.get_template(name)

    def html(self, name: str, page: PageData) -> str:
        data = plain_data(page)
        data.update(language=self.language.code, hyphenates=self.language.hyphenates)
        data["digital"] = self.digital
        if isinstance(self._jinja, LimitedEnvironment):
            self._jinja.allow(data)
        return self.load(name).render(data)

    @cached_property
    def _symbols(self) -> Any:
        """Return the macros that draw symbols. A theme need only define those that it changes."""
        names = "playaid/parts/symbols.html", "parts/symbols.html"
        ours, theirs = (vars(self.load(name).module) for name in names)
        return SimpleNamespace(**ours | theirs)

    def _ink(self, text: str) -> Markup:
        return ink(text, self._symbols, self.icons)

    @cached_property
    def _markdown_writer(self) -> Callable[[bool], Callable[[str], str]]:
        return cache(partial(html_writer, self._ink))

    def _markdown(self, source: str) -> Markup:
        return Markup(self._markdown_writer(self.digital)(source))
