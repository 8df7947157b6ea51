tables:
  stances:
    title: What a contact does
    source: house
    rows:
      In ambush: Fire if seen, or if anyone comes nearer.
      Dug in: Stay put, and fire at what they can see.
      Moving: Search, and close on what they see.
      Off guard: Do nothing until they hear a shot.
      Shaken: Rally, then back away. Fire if followed.
      Alert: Search, and fire at what they see.

  # A table of your own needs only `doing`. Range is in inches; `markers` are those it starts with.
  contacts:
    title: Contacts
    source: house
    columns: [doing, team, stance, range, markers]
    defaults: {team: rifle, stance: Alert, range: $(2d6), markers: 0}
    rows:
      - ["Lying along a bank above the track, bayonets already fixed.", rifle, In ambush, $(1d6+3)]
      - ["Behind a tree that they felled to stop you.", rifle, In ambush, $(1d6+3)]
      - ["In the reeds at a ford, waiting until you are midstream.", rifle, In ambush, $(1d6+3)]
      - ["Watching a dropped pack that they left out as bait.", rifle, In ambush, $(1d6+3)]
      - ["Sighted down the only straight stretch of the path.", gun, In ambush, $(1d6+3)]
      - ["Under cut branches. The leaves have begun to wilt.", gun, In ambush, $(1d6+3)]
      - ["Covering the spring where both sides draw water.", gun, In ambush, $(1d6+3)]
      - ["Crouched in a gully with grenades laid out in a row.", assault, In ambush, $(1d6+3)]
      - ["Letting your scouts go by, to take the tail of the file.", assault, In ambush, $(1d6+3)]
      - ["One man up a tree, signalling to the others by string.", scout, In ambush, $(1d6+3)]
      - ["Behind a screen of brush, with a fire lane cut knee high.", machine-gun, In ambush, $(1d6+3)]
      - ["In a culvert under the road, listening for engines.", anti-tank, In ambush, $(1d6+3)]

      - ["In slit trenches round a charcoal burner's hut.", rifle, Dug in, $(1d6+6)]
      - ["Behind a tripwire hung with empty ration tins.", rifle, Dug in, $(1d6+6)]
      - ["Guarding a footbridge, with orders to burn it if pressed.", rifle, Dug in, $(1d6+6)]
      - ["Holding a knoll. Nobody told them of the withdrawal.", rifle, Dug in, $(1d6+6)]
      - ["In a pit between the roots of a huge tree.", gun, Dug in, $(1d6+6)]
      - ["On the lip of an old quarry, with one way up.", gun, Dug in, $(1d6+6)]
      - ["In a log bunker whose slit faces the wrong way.", machine-gun, Dug in, $(1d6+6)]
      - ["At a track junction, with ranges marked on stakes.", machine-gun, Dug in, $(1d6+6)]
      - ["In a pit under the one gap in the branches.", mortar, Dug in, $(1d6+6)]
      - ["In a dugout where three telephone wires meet.", hq, Dug in, $(1d6+6)]
      - ["Beside a roadblock of carts and felled timber.", anti-tank, Dug in, $(1d6+6)]

      - ["In single file, following a telephone wire to the break.", rifle, Moving, $(2d4+4)]
      - ["Coming to relieve a post, and late for it.", rifle, Moving, $(2d4+4)]
      - ["Beating the undergrowth for a shot-down airman.", rifle, Moving, $(2d4+4)]
      - ["Wading a stream with the gun held overhead.", gun, Moving, $(2d4+4)]
      - ["Creeping forward, their kit muffled with rags.", assault, Moving, $(2d4+4)]
      - ["Back from a raid, pushing a prisoner ahead of them.", assault, Moving, $(2d4+4)]
      - ["Following your own boot prints, and gaining.", scout, Moving, $(2d4+4)]
      - ["Blazing trees to mark a route for a night attack.", scout, Moving, $(2d4+4)]
      - ["Hauling the gun uphill in pieces, stopping often.", machine-gun, Moving, $(2d4+4)]
      - ["Looking for a clearing to fire from.", mortar, Moving, $(2d4+4)]
      - ["Going round the outposts behind a nervous guide.", hq, Moving, $(2d4+4)]
      - ["Bringing up ammunition, two men to a box.", carriers, Moving, $(2d4+4)]
      - ["Dragging a laden mule that will not cross a ditch.", carriers, Moving, $(2d4+4)]

      - ["Cooking in a hollow. The smoke hangs under the trees.", rifle, Off guard, $(2d6)]
      - ["Asleep after a night march. So is the sentry.", rifle, Off guard, $(2d6)]
      - ["Digging in, with their rifles stacked ten paces off.", rifle, Off guard, $(2d6)]
      - ["The gun is in pieces on a groundsheet, being oiled.", gun, Off guard, $(2d6)]
      - ["Filling water bottles and arguing in whispers.", scout, Off guard, $(2d6)]
      - ["Drying wet ammunition in a patch of sun.", machine-gun, Off guard, $(2d6)]
      - ["Unpacking bombs and counting them aloud.", mortar, Off guard, $(2d6)]
      - ["Kneeling round a map, and plainly lost.", hq, Off guard, $(2d6)]
      - ["Throwing an aerial over a branch for the third time.", hq, Off guard, $(2d6)]
      - ["Breaking open a supply drop that was meant for you.", carriers, Off guard, $(2d6)]
      - ["Burying mines in the track, with their backs to you.", anti-tank, Off guard, $(2d6)]

      - ["What is left of a platoon, falling back by bounds.", rifle, Shaken, $(2d6), $(1d3)]
      - ["Just shelled by their own guns, and still shouting.", rifle, Shaken, $(2d6), $(1d3)]
      - ["Halted in a minefield. Nobody wants to move first.", rifle, Shaken, $(2d6), $(1d3)]
      - ["Firing short bursts at a noise in the other direction.", gun, Shaken, $(2d6), $(1d3)]
      - ["Thrown back once, and being urged to try again.", assault, Shaken, $(2d6), $(1d3)]
      - ["Running from something, and not looking ahead.", scout, Shaken, $(2d6), $(1d3)]
      - ["Scattered round a tube with a dud stuck in it.", mortar, Shaken, $(2d6), $(1d3)]
      - ["Carrying two wounded men on doors, and worn out.", carriers, Shaken, $(2d6), $(1d3)]
      - ["Burning papers. The telephone rings unanswered.", hq, Shaken, $(2d6), $(1d3)]
    revisions:
      2:
        - ["Lying among the dead of yesterday's fight, and not dead.", rifle, In ambush, $(1d6+3)]
        - ["Calling for a medic, in your language, from a thicket.", scout, In ambush, $(1d6+3)]
        - ["Inside a wrecked glider, with a hole cut in its side.", gun, In ambush, $(1d6+3)]
        - ["Behind a waterfall, which drowns every sound they make.", assault, In ambush, $(1d6+3)]
        - ["Above a cutting, with a boulder levered ready to drop.", anti-tank, In ambush, $(1d6+3)]
        - ["Between the graves of a hill cemetery, a man to a stone.", rifle, Dug in, $(1d6+6)]
        - ["Under a burnt-out tank, firing between its wheels.", machine-gun, Dug in, $(1d6+6)]
        - ["In a cave mouth walled up with sacks of their own flour.", gun, Dug in, $(1d6+6)]
        - ["On a platform in the treetops, with the ladder pulled up.", scout, Dug in, $(1d6+6)]
        - ["Wheeling bicycles with no tyres. You hear the rims first.", rifle, Moving, $(2d4+4)]
        - ["Poling a raft downstream, disguised as a fallen tree.", assault, Moving, $(2d4+4)]
        - ["Marching the regiment's colours to the rear, in oilcloth.", hq, Moving, $(2d4+4)]
        - ["Driving off a village's pigs, which will not keep quiet.", carriers, Moving, $(2d4+4)]
        - ["Burning leeches off each other with one cigarette.", rifle, Off guard, $(2d6)]
        - ["Lined up for the barber, with the gunner in the lather.", gun, Off guard, $(2d6)]
        - ["Winding a captured gramophone. They have one record.", hq, Off guard, $(2d6)]
        - ["Painting a log to look like a gun, and admiring it.", anti-tank, Off guard, $(2d6)]
        - ["Flailing at wild bees, which a stray round has stirred up.", rifle, Shaken, $(2d6), $(1d3)]
        - ["Beating out a grass fire that their own tracer started.", machine-gun, Shaken, $(2d6), $(1d3)]
        - ["Starving, and fighting each other over a tin of milk.", carriers, Shaken, $(2d6), $(1d3)]
