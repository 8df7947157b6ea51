"""Makes themes for tests."""

RED = '<rect width="10" height="10" fill="red"/>'


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{inside}</svg>'


def theme_of(home, files):
    for name, content in files.items():
        path = home / "theme" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return home / "theme"
