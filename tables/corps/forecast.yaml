# Whole fights, and what the fight sheet says of them.
values:
  # None of these is a rule. They say how a fight is played for its forecast.
  esprit_habit: 7  # a player who is hit checks Esprit while he has this much
  usual_damage: &usual 5  # for a weapon whose damage is not given as a number or as dice
  most_rounds: 40  # a fight that lasts longer is not won
  most_in_forecast: 30  # figures on both sides together
  usual_to_a_player: 2  # enemies, at which a `danger` chooses their grade
  grading_plays: 60  # of each grade that is tried
  most_to_a_player: 5  # enemies, in a squad that is sized by its `danger`

tables:
  dangers:
    title: How dangerous a fight is
    about: The players' chance to win, in 100, that a squad's size is chosen for.
    source: house
    roll: none
    rows: {easy: 95, fair: 75, even: 50, hard: 30, deadly: 10}

rules:
  duel-to-the-finish:
    about: One figure against one until either is out, with no Esprit
    inputs:
      skill: &skill 0-$(values.most_rating)
      stamina: &stamina 1-$(values.most_rating)
      damage: &damage {range: 1-$(values.most_damage), default: *usual}
      enemy_skill: *skill
      enemy_stamina: *stamina
      enemy_damage: *damage
    steps:
      # Only the edge in skill and the hits that each can take matter, so many duels are one.
      edge: clamp(skill - enemy_skill, -count(totals(values.action_dice)), count(totals(values.action_dice)))
      mine: ceil((stamina - values.out_at) / enemy_damage)
      his: ceil((enemy_stamina - values.out_at) / damage)
      end:
        repeat: {can_take: mine, to_land: his}
        until: can_take <= 0 or to_land <= 0
        steps:
          outcome: {use: duel, with: {skill: "max(edge, 0)", enemy_skill: "max(-edge, 0)"}}
        next: {can_take: can_take - (outcome == 'lose'), to_land: to_land - (outcome == 'win')}
      wins: end.to_land <= 0
      stamina_left: max(values.out_at, stamina - (mine - end.can_take) * enemy_damage)
    results: {wins: flag, stamina_left: number}

  _ratings:
    about: What a figure of a grade may be rated
    inputs: {grade: {keys_of: grades}}
    steps:
      _rated: {look_up: grades, key: grade}
      combat: _rated.combat
      stamina: _rated.stamina
    results: {combat: number, stamina: number}

records:
  firefight:
    about: Like figures against like, shooting until one side is out. Ask `playaid forecast` how it is likely to go
    inputs:
      size: &size {range: 1-$(values.most_in_group), required: true}
      combat: &combat {range: *skill, required: true}
      stamina: &needed {range: *stamina, required: true}
      esprit: {range: *skill, default: 0}
      damage: *damage
      enemies: *size
      enemy_combat: *combat
      enemy_stamina: *needed
      enemy_damage: *damage
    steps:
      _fight:
        use: _fight
        with:
          team: repeat(record(combat=combat, stamina=stamina, esprit=esprit, damage=damage, dice='', player=true), size)
          enemy: repeat(record(combat=enemy_combat, stamina=enemy_stamina, damage=enemy_damage, dice=''), enemies)
      won: _fight.won
      rounds: _fight.rounds
      players_out: _fight.players_out

  _fighter:
    about: A figure on a sheet, with only what a fight reads, so that a new name changes no forecast
    inputs: {man: any}
    steps:
      _digits: number_in(man.damage)
      _number: _digits if to_text(man.damage) in [f'{_digits}', f'({_digits})'] else none
      _dice: man.damage if _number == none and is_dice(man.damage) else ''
      assumed: _number == none and not _dice
      fighter: >-
        record(combat=man.combat, stamina=man.stamina - man.stamina_lost, player=man.player, dice=_dice,
        damage=either(_number, values.usual_damage), esprit=man.esprit - man.esprit_spent if man.player else 0)

  _fight:
    about: Two lists of fighters shoot until one side is out
    inputs: {team: any, enemy: any}
    steps:
      _any_dice: any(team.dice) or any(enemy.dice)
      _end:
        repeat:
          us: "[record(man, side=1, failed_in=none) for man in team if man.stamina > values.out_at]"
          them: "[record(man, side=2, failed_in=none) for man in enemy if man.stamina > values.out_at]"
          rounds: 0
        until: not (us and them) or rounds == values.most_rounds
        steps:
          first: {for: man in us, roll: $(values.action_dice), plus: man.combat}
          theirs: {for: man in them, roll: $(values.action_dice), plus: man.combat}
          lead: max(first) - max(theirs)
          # Those who would be hit try their Esprit, and the round is then settled with their new totals.
          tried:
            when: lead < 0 and max(us.esprit) >= values.esprit_habit
            steps:
              _totals: theirs + first
              _ranked: reverse(sort(them + us, _totals))
              _sorted: reverse(sort(_totals))
              _threat: {use: _targets, with: {sides: _ranked.side}}
              each:
                for: n in sort(_threat.struck.at + _threat.spared)
                steps:
                  _man: _ranked[n]
                  _checks: _man.esprit >= values.esprit_habit and n in _threat.targets
                  _passes: {when: _checks, use: esprit, with: {esprit: _man.esprit}}
                  total: {when: _passes, roll: $(values.action_dice), plus: _man.combat, else: "_sorted[n]"}
                  man: >-
                    record(_man, esprit=max(values.least_esprit, _man.esprit - values.check_cost),
                    failed_in=none if _passes else rounds) if _checks else _man
          side: tried.each.man if tried else us
          ours: tried.each.total if tried else first
          edge: max(ours) - max(theirs) if tried else lead
          ranked: reverse(sort(side + them, ours + theirs) if edge > 0 else sort(them + side, theirs + ours)) if edge else none
          hits: {when: edge, use: _targets, with: {sides: ranked.side}}
          thrown:
            when: _any_dice and edge
            for: n in hits.by
            steps:
              roll: {when: "ranked[n].dice", roll: "$(ranked[n].dice)", else: "ranked[n].damage"}
              harm: max(0, roll)
          harm: thrown.harm if thrown else [ranked[n].damage for n in hits.by] if edge else none
          hurt: >-
            [record(ranked[one.at], stamina=ranked[one.at].stamina - sum([harm[hit] for hit in one.hits]) *
            (values.failed_check if ranked[one.at].failed_in == rounds else 1)) for one in hits.struck] if edge else none
          standing: "[ranked[n] for n in hits.spared] + [man for man in hurt if man.stamina > values.out_at] if edge else none"
        next:
          us: standing if edge < 0 else side
          them: standing if edge > 0 else them
          rounds: rounds + 1
      won: not _end.them
      rounds: _end.rounds
      players_out: count([man for man in team if man.player and man.stamina > values.out_at]) - sum(_end.us.player)

  _squads:
    about: Squads of a unit in order of strength. In each, the newest figure gains a point of Combat, or one more joins
    inputs: {unit: any, grade: any, leader: any, most: any, figures: any}
    steps:
      _fixes: "[overlay(record(number=n), figures[n]) for n in range(1, count(figures))]"
      _men:
        times: most
        steps:
          _fix: record(find(_fixes, number, 'number'))
          _level: leader if number == 1 else grade
          _ratings: outcomes(rules._ratings(grade=_level))
          _gun: {use: weapon, with: {name: "overlay(record(weapon=nearest(as_list(unit.arms), number)), _fix).weapon"}}
          _usual: record(stamina=floor(sum(_ratings.stamina) / count(_ratings)), stamina_lost=0, damage=_gun.damage, player=false)
          _ways:
            for: combat in sort(unique(_ratings.combat))
            use: _fighter
            with: {man: "overlay(record(_usual, combat=combat), _fix)"}
          ways: "[record(way, level=_level) for way in _ways]"
          best: last(ways)
      all: flatten([[take(_men.best, n - 1) + [way] for way in _men[n].ways] for n in range(1, most)])

  # Nothing here is rolled, so the fight that is tried is the one that prints, under every seed.
  _sized:
    about: The figures of a unit that come nearest to a danger
    inputs: {friends: any, danger: any, unit: any, grade: any, figures: any}
    steps:
      _unit: {look_up: units, key: unit}
      _team: {for: man in friends, use: _fighter, with: {man: man}}
      _wanted: tables.dangers[danger] / 100
      _grades: keys(tables.grades)
      _most: max(1, min(values.most_in_forecast - count(friends), values.most_to_a_player * count(friends)))
      # The best total wins a round, so numbers do little for poor troops, and their grade is raised first.
      _options:
        for: level in ([grade] if grade else drop(_grades, position(_grades, _unit.grade) - 1))
        steps:
          _leader: grade or _grades[max(position(_grades, level), position(_grades, _unit.leader_grade))]
          squads: {use: _squads, pass: inputs, with: {unit: _unit, grade: level, leader: _leader, most: _most}}
          usual: take(last(squads.all), max(_unit.size, values.usual_to_a_player * count(friends)))
      _grade:
        when: count(_options) > 1
        balance: count(_options)
        chance: forecast(records._fight(team=_team.fighter, enemy=_options[it].usual.fighter), won, plays=values.grading_plays).chance
        wanted: _wanted
      _squads: _options[_grade.enough if _grade else 1].squads.all
      _found:
        balance: count(_squads)
        chance: forecast(records._fight(team=_team.fighter, enemy=_squads[it].fighter), won, plays=plays).chance
        wanted: _wanted
      rated: "[record(man.fighter, level=man.level) for man in _squads[_found.size]]"
      size: count(rated)
      _not_reached:
        when: _found.limit
        note: >-
          the nearest to a danger of $(danger) is the $(_found.limit) squad, of $(size);
          for one nearer, choose a $('higher' if _found.limit == 'largest' else 'lower') `grade`

blocks:
  # It reads the steps of the aid `squad`.
  fight-forecast:
    - let:
        fight_won: forecast(records._fight(team=_ours.fighter, enemy=_theirs.fighter), won)
        fight_cost: forecast(records._fight(team=_ours.fighter, enemy=_theirs.fighter), players_out > 0)
        fight_length: forecast(records._fight(team=_ours.fighter, enemy=_theirs.fighter), rounds)
      blocks:
        - style: callout
          text: >-
            **Forecast.** Players win: **$(fight_won.chance)**. A player is out: **$(fight_cost.chance)**.
            Usual length: **$(plural(fight_length.usual, 'round'))**.
        - style: note
          text: >-
            From $(min(fight_won.plays, fight_cost.plays)) fights or more, all shooting; Esprit is tried when hit, if
            $(values.esprit_habit) or more.[^house]
            $(f'Damage that is not a number or dice counts as {values.usual_damage}.'
            if any(_ours.assumed + _theirs.assumed) else '')
