# What each function of formulas gives. Tests check that no function is missing, and run the examples.

Numbers:
  functions:
    min(a, b, ...):
      gives: The least of some numbers, lists of numbers or both
      example: min(men.might, 5)
      result: '2'
    max(a, b, ...):
      gives: The greatest of them
      example: max(men.might, 0)
      result: '3'
    sum(a, b, ...):
      gives: Their total
      example: sum(men.might)
      result: '8'
    abs(n):
      gives: The number without its sign
      example: abs(-2)
      result: '2'
    floor(n):
      gives: The number rounded down
      example: floor(7 / 2)
      result: '3'
    ceil(n):
      gives: The number rounded up
      example: ceil(7 / 3)
      result: '3'
    round(n):
      gives: The nearest whole number; a half rounds up
      example: round(5 / 2)
      result: '3'
    clamp(n, low, high):
      gives: The number, kept from going below `low` or above `high`
      example: clamp(12, 1, 10)
      result: '10'
    number_in(text):
      gives: The first whole number in a text, or `none`
      example: number_in('Bite (2)')
      result: '2'
    to_number(text):
      gives: The number that a text spells
      example: to_number('12') + 1
      result: '13'

Lists:
  note: A function that takes a list treats `none` as an empty one.
  functions:
    range(low, high):
      gives: The whole numbers from `low` to `high`, both included
      example: range(2, 5)
      result: '[2, 3, 4, 5]'
    repeat(x, n):
      gives: A list of x, n times
      example: repeat('axe', 2)
      result: '["axe", "axe"]'
    as_list(x):
      gives: A list of x alone. A list stays as it is, and `none` gives an empty one
      example: as_list('axe')
      result: '["axe"]'
    count(x):
      gives: How many items a list has, or fields a record, or characters a text
      example: count(men)
      result: '3'
    first(list):
      gives: The first item, or `none` if there are none
      example: first(men).name
      result: '"Ulf"'
    last(list):
      gives: The last item, or `none`
      example: last(men).name
      result: '"Orm"'
    cycle(list, n):
      gives: Item n, going round again after the last
      example: cycle(['day', 'night'], 3)
      result: '"day"'
    nearest(list, n):
      gives: Item n, or the first or last item if n is beyond that end
      example: nearest(['sword', 'spear'], 5)
      result: '"spear"'
    position(list, x):
      gives: Where x first comes in the list, or 0 if it is not there
      example: position(men.name, 'Asa')
      result: '2'
    any(list):
      gives: Whether at least one item is true
      example: any([man.might > 2 for man in men])
      result: 'true'
    all(list):
      gives: Whether every item is true
      example: all([man.might > 2 for man in men])
      result: 'false'
    take(list, n):
      gives: The first n items
      example: take(men.name, 2)
      result: '["Ulf", "Asa"]'
    take_last(list, n):
      gives: The last n items
      example: take_last(men.name, 2)
      result: '["Asa", "Orm"]'
    drop(list, n):
      gives: All but the first n items, or all but the first n fields of a record
      example: drop(men.name, 2)
      result: '["Orm"]'
    reverse(list):
      gives: The items, last first
      example: reverse(men.name)
      result: '["Orm", "Asa", "Ulf"]'
    unique(list):
      gives: The items without repeats
      example: unique(men.might)
      result: '[3, 2]'
    flatten(lists):
      gives: One list from a list of lists
      example: flatten([[1, 2], [], [3]])
      result: '[1, 2, 3]'
    sort(list, 'field', ...):
      gives: The items, lowest first. Records go by the fields that you name, and `-` before a field puts its highest
        first. In place of a field, give a list with a number for each item
      example: sort(men, '-might', 'name').name
      result: '["Orm", "Ulf", "Asa"]'
    rank(list, 'field', ...):
      gives: The records, highest first, each with its `place` and whether it is `tied`
      example: rank(men, 'might').place
      result: '[1, 1, 3]'
    counts(list):
      gives: A record of `item` and `count` for each different item; blanks are left out
      example: counts(['axe', 'axe'])
      result: '[{"item": "axe", "count": 2}]'

Finding rows, and trees:
  note: '`find` and `find_all` search a list or a table, in any letter case. They compare x with the fields that
    you name. If you name none, they compare it with a table''s row keys, or with a list''s items themselves. A
    blank x finds nothing, and a whole number matches its own digits as text. `tree` and `ancestors` take rows in
    which one field holds the number of the row above, or 0 at the top.'
  functions:
    find(source, x, 'field', ...):
      gives: The first row or item that matches, or `none`
      example: find(men, 'ASA', 'name').might
      result: '2'
    find_all(source, x, 'field', ...):
      gives: Every row or item that matches
      example: find_all(tables.chamber, 'thralls', 'dead').place
      result: '["A flooded gallery", "A collapsed niche"]'
    find_or_other(table, x):
      gives: The row that matches, or else the row called `other`
      example: find_or_other(tables.dead, 'Wight').bones
      result: '6'
    tree(rows, 'field'):
      gives: The top rows. Each has the rows under it as `children`, and so on down
      example: first(tree(men, 'boss')).children.name
      result: '["Asa"]'
    ancestors(rows, n, 'field'):
      gives: The numbers of the rows above row n, the nearest first
      example: ancestors(men, 3, 'boss')
      result: '[2, 1]'

People:
  note: A row of a list has a private field that says who it is, and so has every record made from it. The party
    and the cast are the lists that have the key `people`.
  functions:
    each_of(rows):
      gives: A row for each figure that the rows' `count` stands for. Several of a kind are numbered, and have their
        number as `_nth` and their plain name as `_kind`
      example: each_of([record(name='Dog', count=2)]).name
      result: '["Dog 1", "Dog 2"]'
    with_cast(figures, 'column', ...):
      gives: The figures of one fight, each with these columns of his own row in the cast, or else their defaults
      example: with_cast(men).name
      result: '["Ulf", "Asa", "Orm"]'
    present(people):
      gives: Those who are neither `dead` nor `absent`
      example: present([record(name='Ulf', dead=true), record(name='Asa')]).name
      result: '["Asa"]'
    with_newcomers(party, n):
      gives: The party and so many blank rows, each of which joins it if its fields are filled in. If n is `none`, there is one only when nobody is alive
      example: with_newcomers([], none).broken
      result: '[0]'
    caption(row):
      gives: The columns that the pack would `show` of a listed row, as one line. A namesake's player comes first
      example: caption(record(_own=[record(name='Ammo', value=6)]))
      result: '"Ammo 6"'
    lines_of(log, person):
      gives: The rows of a log that are about this person, or about any of a list of them
      example: lines_of([record(name='Asa', what='Fled')], men).what
      result: '["Fled"]'

Records and blanks:
  note: A value is blank if it is `none` or empty text. 0 and `false` are not blank.
  functions:
    record(r, ..., field=x):
      gives: A record with the fields of any records given, and then those named. A later one wins
      example: record(men[1], might=4)
      result: '{"name": "Ulf", "might": 4, "boss": 0}'
    overlay(r, s, ...):
      gives: The record r, with every field of s that is not blank
      example: overlay(men[1], record(name='', might=4))
      result: '{"name": "Ulf", "might": 4, "boss": 0}'
    fill_blanks(r, field=x, ...):
      gives: The record r, with these values where its own are blank or missing
      example: fill_blanks(men[1], might=1, arms='axe')
      result: '{"name": "Ulf", "might": 3, "boss": 0, "arms": "axe"}'
    keys(x):
      gives: A record's field names, or a table's row keys
      example: keys(tables.dead)
      result: '["thralls", "housecarls", "wight"]'
    either(a, b, ...):
      gives: The first value that is not blank
      example: either(none, '', 0, 5)
      result: '0'

Tables and the pack:
  note: Where one of these takes a table, it also takes the table's name.
  functions:
    table(name):
      gives: The table of that name, for a name that is worked out
      example: table('de' + 'ad')['wight'].bones
      result: '6'
    rows(table):
      gives: Each row as a record of its `key`, its `chance` and its columns. With no columns, its value is `result`
      example: rows(tables.metal).result
      result: '["bronze", "silver", "gold"]'
    results(table, row):
      gives: A row of that table as a record, whether or not the table has columns
      example: results(tables.metal, 'gold')
      result: '{"result": "gold"}'
    dice(table):
      gives: The dice that it is rolled with, or empty text
      example: dice(tables.chamber)
      result: '"2d6"'
    is_dice(text):
      gives: Whether the text is dice that can be rolled
      example: is_dice('2d6+1')
      result: 'true'
    totals(dice or table):
      gives: Every total that the dice can give
      example: totals('2d3')
      result: '[2, 3, 4, 5, 6]'
    replaced(table):
      gives: Whether the pack's own files give that table. One that they only extend is not replaced
      example: replaced('loot')
      result: 'false'
    default_tables(advice):
      gives: >-
        The names of the pack's own tables or, if it has none, of the game's tables that have dice. With neither
        the build stops, and any `advice` says what else would do
      example: default_tables()
      result: '["chamber"]'
    given(key):
      gives: Whether the pack gives this aid that key, and so does not leave it to its default
      example: given('size')
      result: 'true'
    pack_steps(make):
      gives: 'What each of the pack''s aids of that make has rolled: its inputs and steps. For pages and `next`
        alone'
      example: pack_steps('squad').size
      result: '[6, 8]'
    tags(n):
      gives: The tags that a list of n items has on this aid's pages, for a page or another aid to point to
      example: tags(2)
      result: '["M01", "M02"]'
    pack_inputs(make):
      gives: The inputs of each of the pack's aids of that make, under the keys that a pack uses for them
      example: pack_inputs('squad').size
      result: '[6, 8]'

Bestiary:
  note: Here the pack has a [bestiary](../bestiary.md) in which a Wolf has 11 HP.
  functions:
    monster(name):
      gives: >-
        The stat block of the monster with that name: its `name`, `hit_label`, `hit_points`, `hit_dice`, `armour`,
        `initiative` and `size`; its `stat_line` and `details`, each a `label` and `value`; its `attacks` and `passages`,
        each a `heading`, `name` and `text`; its short `columns` by label; and its `entry`, which is all that ready to print
      example: monster('wolf').hit_points
      result: '11'
    monsters():
      gives: The names of all its entries
      example: first(monsters())
      result: '"Wolf"'
    in_brief(name, letters):
      gives: Its `stat_line`, as much `text` as fits in so many letters, and whether that is the `whole` of it
      example: in_brief('wolf', 200).whole
      result: 'true'
    player(row):
      gives: The `hit_points`, `armour` and `columns` of a row of a list that takes `other_columns`
      example: player(record(name='Asa', HP=9, _own=[record(name='HP')])).hit_points
      result: '9'
    sorted_rolls(record, ...):
      gives: The labelled values as short `figures`, longer `lines`, and `treasure`
      example: sorted_rolls(record(Feet=60, Loot='A key')).figures
      result: '{"Feet": 60}'

Maps:
  note: These take a [map](../maps.md), and a cell by its name, its record or the name of its place. A cell's record
    has `at`, `column`, `row`, `terrain`, `region`, `place`, `hidden`, the flags `road`, `track` and `river`, and
    its `neighbours`.
  functions:
    map_cells(map):
      gives: Every cell's record, row by row
      example: map_cells(record(ground=['w.', '.h'])).terrain
      result: '["woods", "open", "open", "hills"]'
    map_cell(map, at):
      gives: One cell's record
      example: map_cell(record(places=record(Mill='0304')), 'Mill').row
      result: '4'
    map_link(map, one, other):
      gives: '`road` or `track` if one joins these neighbours, or else nothing'
      example: map_link(record(roads='0101 0103'), '0102', '0103')
      result: '"road"'
    map_places(map):
      gives: >-
        Its named places, then its other secrets, each with `name`, `at`, `icon`, `place`, `secret` and `hidden`. On a
        page each also has `found`, `visited`, `cleared` and `held_by`, which a field can feed
      example: map_places(record(places=[record(name='Mill', at='0101')])).visited
      result: '[false]'
    map_route(map, waypoints):
      gives: >-
        The records of the easiest way through them, each with `by`, the link that enters it, and whether it is a
        `waypoint`
      example: map_route(record(roads='0101 0201 0202 0103'), ['0101', '0202']).at
      result: '["0101", "0201", "0202"]'
    typed_map(map):
      gives: The map as a person would type it, with its ground in letters, for an [evening](../evenings.md) to write
      example: typed_map(record(ground=['woods, open', 'open, hills'])).ground
      result: '"w.\n.h"'
    players_map(map):
      gives: The players' copy, for their pages to ask about
      example: count(players_map(record(places=[record(at='0101', hidden=true)])).places)
      result: '0'

Odds:
  note: The source is a rule with its inputs, a table, or dice such as `'2d6'`. The test or formula reads the source's
    results by name; dice, and a table with no columns, have one called `result`. If there is only one result, you
    can leave the test or formula out. All but `forecast` are always exact, and a chance prints as a percentage.
  functions:
    chance(source, test):
      gives: The chance that the test is true
      example: chance(rules.strike(might=2), hits >= 1)
      result: '"5/9"'
    average(source, formula):
      gives: The mean of the formula
      example: average('2d6')
      result: '7'
    forecast(source, formula):
      gives: A [forecast](../games.md#forecasts) of the formula
      example: forecast(rules.strike(might=3), hits).usual
      result: '1'
    outcomes(source):
      gives: Each outcome, as a record of its results and its `chance`
      example: sort(outcomes(rules.strike(might=1)), 'hits').chance
      result: '["2/3", "1/3"]'

Words and figures:
  functions:
    to_text(x):
      gives: The value as it would print
      example: to_text(true)
      result: '"yes"'
    upper(text):
      gives: The text in capitals
      example: upper('Ulf')
      result: '"ULF"'
    words(text):
      gives: The words of a text, as a list
      example: words('Bite 2')
      result: '["Bite", "2"]'
    lower(text):
      gives: The text in small letters
      example: lower('Ulf')
      result: '"ulf"'
    capital(text):
      gives: The text with a capital first letter
      example: capital('the Tall')
      result: '"The Tall"'
    fill(x, record):
      gives: The text, or every text in a row or a list, with a field of the record in each `{slot}`. `{Slot}` starts
        with a capital
      example: fill('{Foe} holds {place}.', record(foe='the wight', place='the ford'))
      result: '"The wight holds the ford."'
    join(list, between, last):
      gives: The items as one text, without the blank ones. `between` is `', '` unless given, and `last` goes before
        the last item
      example: join(men.name, ', ', ' and ')
      result: '"Ulf, Asa and Orm"'
    tally(list):
      gives: How many there are of each item
      example: tally(['RPD', 'AK', 'AK'])
      result: '"1 RPD, 2 AK"'
    plural(n, one, many):
      gives: The number with the right word. Without `many`, it adds an s
      example: plural(3, 'man', 'men')
      result: '"3 men"'
    ordinal(n):
      gives: The number as a place in order
      example: ordinal(22)
      result: '"22nd"'
    signed(n):
      gives: The number with its sign; 0 has none
      example: signed(1)
      result: '"+1"'
    pad(n, digits):
      gives: The number with zeros in front, to two digits unless you say
      example: pad(7)
      result: '"07"'
    letter(n):
      gives: The nth letter; after Z comes AA
      example: letter(3)
      result: '"C"'
    percent(x, places):
      gives: A fraction as a percentage, with no decimal places unless you say
      example: percent(5 / 18, 1)
      result: '"27.8%"'
    fraction(x):
      gives: A number as a fraction in its lowest terms
      example: fraction(10 / 36)
      result: '"5/18"'
    decimal(x, places):
      gives: A number as a decimal, to one place unless you say
      example: decimal(7 / 2)
      result: '"3.5"'
    say(word, name=value):
      gives: One of playaid's own [words](../language.md), in the pack's language
      example: say('seed', seed=7)
      result: '"seed 7"'

Emphasis and symbols:
  note: These give text that a page draws. In the results, angle brackets stand for what is drawn.
  functions:
    bold(text):
      gives: The text in bold
      example: bold('Halt')
      result: '"<bold Halt>"'
    italic(text):
      gives: The text in italics
      example: italic('Halt')
      result: '"<italic Halt>"'
    quiet(text):
      gives: The text, lighter than what is round it
      example: quiet('50%')
      result: '"<quiet 50%>"'
    mark(name):
      gives: † if that table, rule, record or option is house content, ‡ if it is a ruling, and otherwise nothing.
        It also takes a ruling's id, or `'house'` or `'ruling'` itself
      example: mark('house')
      result: '"†"'
    die(face, ...):
      gives: A die for each face, or for each in a list
      example: die(5, 6)
      result: '"<die 5><die 6>"'
    box(style):
      gives: 'A box to tick: `plain` unless you say `heavy`, `dotted`, `round` or `large`'
      example: box('heavy')
      result: '"<box heavy>"'
    icon(name):
      gives: An [icon](../text.md), of the font or the pack's own
      example: icon('sword')
      result: '"<icon sword>"'
    page(name):
      gives: The [number of the page](../sheets.md#refer-to-a-page) that an aid or a heading is on
      example: page('Combat')
      result: '"<page Combat>"'
    meter(filled, length):
      gives: A bar of up to 12 cells, 5 by default, with so many filled
      example: meter(2, 5)
      result: '"<meter 2/5>"'
    badge(text):
      gives: A badge like that of a card or sheet, to point to it
      example: badge('E07')
      result: '"<badge E07>"'
    suit(name):
      gives: The sign for `spades`, `hearts`, `diamonds` or `clubs`
      example: suit('hearts')
      result: '"<suit hearts>"'
    line(mm):
      gives: A line to write on, 20 mm long unless you say
      example: line(30)
      result: '"<line 30>"'
